#include "dedup/commands/prompts.hpp"

#include <algorithm>

#include "dedup/key.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

constexpr std::string_view kHardBlank = "\u00a0";

std::string_view without_end_blanks(std::string_view text) {
  for (text = trimmed(text); text.ends_with(kHardBlank);)
    text = trimmed(text.substr(0, text.size() - kHardBlank.size()));
  return text;
}

}  // namespace

bool is_usual_prompt(std::string_view text) {
  const std::string_view sign = without_end_blanks(text);
  if (sign.empty()) return false;
  if (sign.back() == '%') return sign.size() == 1 || !is_digit(sign[sign.size() - 2]);
  if (sign.back() == ')') return sign.front() == '(' && sign.find(' ') == std::string_view::npos && sign != text;
  // A bar of `#` or `=>` grows behind the cursor too.
  const bool is_in_brackets = sign.find('[') != std::string_view::npos && sign.find(']') == std::string_view::npos;
  if (is_in_brackets || sign.ends_with("##") || sign.ends_with("==>")) return false;
  return std::u32string_view(U"$#>❯›»➜λ").find(last_character(sign)) != std::u32string_view::npos;
}

bool leads_with_arrow(std::string_view text) {
  return text.starts_with("➜") || text.starts_with("→");
}

bool may_be_prompt(std::string_view text) {
  const std::string_view sign = without_end_blanks(text);
  if (sign == text || sign.empty()) return is_usual_prompt(text);
  if (leads_with_arrow(sign)) return true;
  const char32_t last = last_character(sign);
  return last >= 0x80
             ? !is_letter_or_digit(last)
             : std::string_view("$#%>:)]?!*").find(sign.back()) != std::string_view::npos || sign.ends_with("...");
}

bool is_continuation_prompt(std::string_view text) {
  const std::string key = key_of(text);
  return key == ">" || key.starts_with("...");
}

std::string_view leading_prompt(std::string_view line) {
  for (std::size_t blank = line.find(' '); blank != std::string_view::npos;
       blank = line.find(' ', line.find_first_not_of(' ', blank))) {
    if (is_usual_prompt(line.substr(0, blank + 1))) return line.substr(0, blank + 1);
  }
  return {};
}

std::string_view bare_input(std::string_view text, bool reaches_margin) {
  text = trimmed(text);
  std::size_t end = text.size();
  std::size_t widest = 1;
  for (std::size_t gap = text.find("  "); reaches_margin && gap != std::string_view::npos;) {
    const std::size_t after = text.find_first_not_of(' ', gap);
    if (after - gap > widest) end = gap;
    widest = std::max(widest, after - gap);
    gap = text.find("  ", after);
  }
  text = text.substr(0, end);
  while (end > 0 && !has_key(last_of(text.substr(0, end)))) end -= last_of(text.substr(0, end)).size();
  if (end == 0) return {};
  // Elsewhere `|` is a border, but here it may be a pipe.
  const std::size_t bar = text.substr(end).starts_with(" |") ? end + 1 : end;
  text = text.substr(0, text.substr(bar).starts_with('|') ? text.find_first_not_of('|', bar) : end);
  for (std::string_view rest = text;; text = rest) {
    take_character(rest);
    if (has_key(text.substr(0, text.size() - rest.size()))) return text;
  }
}

}  // namespace castdedup::dedup
