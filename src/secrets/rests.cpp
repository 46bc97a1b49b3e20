#include "secrets/rests.hpp"

#include <algorithm>
#include <utility>

#include "secrets/randomness.hpp"
#include "secrets/stretches.hpp"
#include "text/text_run.hpp"

namespace castdedup {
namespace {

class RestFinder {
 public:
  RestFinder(const Glimpse& glimpse, std::vector<bool>& found)
      : text_(glimpse.text), is_guess_(glimpse.is_guess), found_(found) {}

  std::vector<std::string_view> find() && {
    for (std::size_t at = 0; at < text_.size();) {
      const std::string_view run = token_run(text_.substr(at));
      run.empty() ? pass(text_.substr(at)) : take(run, found_.begin() + static_cast<std::ptrdiff_t>(at));
      at += std::max<std::size_t>(run.size(), 1);
    }
    return std::move(rests_);
  }

 private:
  /// The first byte is of no token.
  void pass(std::string_view text) {
    const bool is_border = !is_printable_ascii(text.front()) || text.front() == '|';
    if (text.front() == '\n') above_ = std::exchange(in_line_, {});
    if (is_border || text.starts_with("  ")) starts_field_ = true;
    if (is_border || text.front() == ' ') in_word_ = {};
  }

  void take(std::string_view run, std::vector<bool>::iterator marks) {
    const auto end = marks + std::ssize(run);
    const auto first = std::find(marks, end, false);
    const auto last = std::find(first, end, true);
    const auto start = static_cast<std::size_t>(first - marks);
    const std::string_view unknown = run.substr(start, static_cast<std::size_t>(last - first));
    const std::string_view known = start > 0 ? run.substr(0, start) : run.substr(unknown.size());
    const bool is_token = looks_random(known);
    if (is_token) in_line_ = in_word_ = known;
    const std::string_view head = in_word_.empty() && starts_field_ ? above_ : in_word_;
    // A field that slides shows a key more at a time. A guess makes any two rows touch.
    const bool is_next_keys = is_token && !is_guess_ && !unknown.empty() && unknown.size() < kStretchBytes;
    if (is_next_keys || (!head.empty() && may_go_on_in(head, unknown))) {
      std::fill(first, last, true);
      rests_.push_back(in_line_ = in_word_ = is_next_keys ? run : unknown);
    }
    starts_field_ = false;
  }

  std::string_view text_;
  bool is_guess_;
  std::vector<bool>& found_;
  std::vector<std::string_view> rests_;
  /// The last part of a token in the line above, in this one, and in this word.
  std::string_view above_;
  std::string_view in_line_;
  std::string_view in_word_;
  bool starts_field_ = true;
};

}  // namespace

std::vector<std::string_view> find_rests(const Glimpse& glimpse, std::vector<bool>& found) {
  return RestFinder(glimpse, found).find();
}

}  // namespace castdedup
