#include "text/pattern.hpp"

#include <re2/re2.h>

#include <mutex>
#include <optional>
#include <stdexcept>

#include "text/unicode.hpp"

namespace castdedup {

struct Pattern::State {
  std::string source;
  std::once_flag once;
  std::optional<RE2> compiled;
};

Pattern::Pattern(std::string source) : state_(std::make_shared<State>()) {
  state_->source = std::move(source);
}

Pattern Pattern::checked(std::string source) {
  Pattern pattern(std::move(source));
  if (!pattern.compiled().ok()) throw std::invalid_argument(pattern.compiled().error());
  return pattern;
}

const std::string& Pattern::source() const {
  return state_->source;
}

const RE2& Pattern::compiled() const {
  std::call_once(state_->once, [this] { state_->compiled.emplace(state_->source, RE2::Quiet); });
  return *state_->compiled;
}

bool Pattern::is_in(std::string_view text) const {
  return RE2::PartialMatch(text, compiled());
}

std::vector<std::string_view> Pattern::find_all(std::string_view text, int group) const {
  std::vector<std::string_view> found;
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(group) + 1);
  for (std::string_view rest = text; !rest.empty() && compiled().Match(text, text.size() - rest.size(), text.size(),
                                                                       RE2::UNANCHORED, groups.data(), group + 1);) {
    const std::string_view match(groups.back().data(), groups.back().size());
    if (match.data()) rest = {match.data() + match.size(), text.data() + text.size()};
    if (!match.empty()) found.push_back(match);
    if (match.empty() && !rest.empty()) take_character(rest);
  }
  return found;
}

}  // namespace castdedup
