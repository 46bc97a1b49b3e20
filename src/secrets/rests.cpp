#include "secrets/rests.hpp"

#include <algorithm>
#include <utility>

#include "secrets/randomness.hpp"
#include "text/text_run.hpp"

namespace castdedup {

std::vector<std::string_view> find_rests(std::string_view text, std::vector<bool>& found) {
  std::vector<std::string_view> rests;
  bool follows_secret = false;
  bool has_secret = false;
  bool starts_field = true;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view run = token_run(text.substr(at));
    if (run.empty()) {
      if (text[at] == '\n') follows_secret = std::exchange(has_secret, false);
      starts_field |= !is_printable_ascii(text[at]) || text[at] == '|' || text.substr(at).starts_with("  ");
      ++at;
      continue;
    }
    const auto marks = found.begin() + static_cast<std::ptrdiff_t>(at);
    const auto end = marks + std::ssize(run);
    const auto first = std::find(marks, end, false);
    const auto last = std::find(first, end, true);
    const std::string_view unknown =
        run.substr(static_cast<std::size_t>(first - marks), static_cast<std::size_t>(last - first));
    const bool touches = unknown.size() < run.size();
    const bool is_rest = (touches || (follows_secret && starts_field)) && looks_random(unknown);
    if (is_rest) {
      std::fill(first, last, true);
      rests.push_back(unknown);
    }
    has_secret |= touches || is_rest;
    starts_field = false;
    at += run.size();
  }
  return rests;
}

}  // namespace castdedup
