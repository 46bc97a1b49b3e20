#include "secrets/wraps.hpp"

#include <algorithm>
#include <unordered_set>

#include "secrets/randomness.hpp"
#include "secrets/stretches.hpp"
#include "text/ascii.hpp"
#include "text/text_run.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Boxes pad their text by a column or two, and keep one for the cursor.
constexpr int kMostPadding = 4;
/// A line that parts those which were not neighbours.
constexpr std::string_view kApart = "\x1f\n";
/// Shorter names often have a dot, or are by chance as long as the row above.
constexpr std::size_t kLongName = 16;
/// It bounds the work for one new row.
constexpr std::size_t kMostRows = 64;
/// A secret may start in any row of a chain, but to follow each to the end would take quadratic time. So many bytes
/// are enough for a rule to match.
constexpr std::size_t kMostRepeated = 256;

std::string_view text_of(const SeenRow& row, const Segment& segment) {
  return std::string_view(row.text).substr(segment.begin, segment.end - segment.begin);
}

/// Short cut: how far words of ASCII go on before a border, a wide gap, or the last byte, which may be either.
std::size_t plain_words_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto stops = [](char byte, char next) {
    return !is_printable_ascii(byte) || byte == '|' || (byte == next && byte == ' ');
  };
  return trimmed({text.begin(), std::min(std::ranges::adjacent_find(text, stops), text.end() - 1)}).size();
}

bool has_letter_or_digit(std::string_view word) {
  return std::ranges::any_of(word, is_alphanumeric);
}

/// Nothing, if the word is no assignment. Base64 may end in `=` too.
std::string_view assigned_value(std::string_view word) {
  const std::string_view rest = word.substr(token_run(word).size());
  return rest.starts_with('=') && has_letter_or_digit(rest) ? rest.substr(rest.find_first_not_of("=\"'")) : "";
}

/// Its value makes a name part of one long word, which may be broken anywhere.
bool may_end_in_name(std::string_view text) {
  const std::string_view name = text.substr(text.find_last_of(" &?;(\"'") + 1);
  return !name.empty() && token_run(name) == name && !looks_random(name);
}

/// The first text of the next row that lies in the same pane or box.
const Segment* beneath(const Segment& segment, const SeenRow& next) {
  const auto found =
      std::ranges::find_if(next.segments(), [&](const Segment& each) { return each.limit >= segment.right; });
  return found != next.segments().end() && found->left < segment.right ? &*found : nullptr;
}

std::string_view last_run(std::string_view text) {
  return token_run(text.substr(text.find_last_of(" =:.\"'") + 1));
}

/// A wrapper that knows words breaks a long one after a hyphen, however early that comes. A rule or a banner has
/// hyphens at both ends.
bool is_hyphenated(std::string_view text) {
  return text.ends_with('-') && !(text.starts_with("---") && text.ends_with("---"));
}

/// Whether an edge that no two rows above show may have broken a token. The row beneath is `shorter` by so many
/// columns.
bool may_end_unseen(std::string_view above, std::string_view beneath, int shorter) {
  const std::size_t with_dots = token_run(beneath, true).size();
  if (shorter < 0 || with_dots < kStretchBytes) return false;
  const std::string_view head = token_run(above.substr(above.find_last_of(" =:\"'") + 1), true);
  // With a dot, a short run is more likely a file's name or a version.
  const bool has_dots = head.find_first_of(".~") != std::string_view::npos || with_dots >= kLongName;
  const std::string_view run = token_run(beneath, has_dots);
  const bool has_digit = std::ranges::any_of(run, is_digit);
  const bool is_label = beneath.substr(run.size()).starts_with(':') && !has_digit;
  // A token that has hardly begun fills the next row.
  const bool fits = head.size() >= kStretchBytes || shorter == 0;
  const bool is_full_row = shorter == 0 && run == beneath && run.size() >= (has_digit ? kShortestLeak : kLongName);
  return fits && !head.empty() && !is_label && (is_full_row || may_be_random(head, run));
}

/// `edge` is where the text was broken in the row above, if it was.
const Segment* continuation(const SeenRow& row, const Segment& segment, const SeenRow& next, int edge = -1) {
  const Segment* const rest = beneath(segment, next);
  if (!rest) return nullptr;
  const std::string_view above = text_of(row, segment);
  const std::string_view text = text_of(next, *rest);
  const bool opens_value = above.ends_with('=') && (text.starts_with('"') || text.starts_with('\''));
  const std::string_view run = token_run(text.substr(opens_value ? 1 : 0));
  const bool is_broken = segment.limit - segment.right <= kMostPadding || segment.right == edge || is_hyphenated(above);
  const bool is_part =
      (run.size() >= kStretchBytes && may_go_on_in(last_run(above), run)) || (run == text && is_hyphenated(run));
  if (is_part) return rest;
  const std::string_view word = text.substr(0, text.find(' '));
  const int shorter = segment.right - rest->right;
  if (const std::string_view value = assigned_value(word); !value.empty()) {
    const bool is_key = value.size() >= kLongName && looks_random(token_run(value));
    const bool may_be_broken = is_broken || (shorter == 0 && word == text) || (shorter >= 0 && is_key);
    return may_be_broken && may_end_in_name(above) ? rest : nullptr;
  }
  // A prompt or a bullet starts a line of its own.
  return (is_broken || may_end_unseen(above, text, shorter)) && has_letter_or_digit(word) ? rest : nullptr;
}

bool goes_on(SeenRows rows, std::size_t row) {
  const auto has_rest = [&](const Segment& each) {
    const bool is_flush = row > 0 && std::ranges::count(rows[row - 1]->segments(), each.right, &Segment::right) > 0;
    return continuation(*rows[row], each, *rows[row + 1], is_flush ? each.right : -1) != nullptr;
  };
  return rows[row]->wrapped || std::ranges::any_of(rows[row]->segments(), has_rest);
}

/// A secret runs on through a row only if that is one word. `joined` has the words that earlier chains ran through.
void add_chain(SeenRows rows, const Segment* segment, std::unordered_set<const Segment*>& joined, TracedText& lines) {
  const Segment* rest = continuation(*rows[0], *segment, *rows[1]);
  if (rest) lines.append(*rows[0], segment->begin, segment->end);
  std::size_t repeated = 0;
  for (std::size_t row = 1; rest; ++row) {
    const std::string_view text = text_of(*rows[row], *rest);
    lines.append(*rows[row], rest->begin, rest->end);
    const bool may_go_on = row + 1 < rows.size() && text.find(' ') == std::string_view::npos;
    if (may_go_on && !joined.insert(rest).second) repeated += text.size();
    const int edge = std::exchange(segment, rest)->right;
    rest = may_go_on && repeated < kMostRepeated ? continuation(*rows[row], *segment, *rows[row + 1], edge) : nullptr;
    if (!rest) lines.text += '\n';
  }
}

void add_passage(SeenRows rows, TracedText& lines) {
  for (const SeenRow* row : rows) {
    lines.append(*row, 0, row->wrapped ? row->text.size() : trimmed(row->text).size());
    if (!row->wrapped || row == rows.back()) lines.text += '\n';
  }
  std::unordered_set<const Segment*> joined;
  for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
    for (const Segment& segment : rows[row]->segments()) add_chain(rows.subspan(row), &segment, joined, lines);
  }
}

}  // namespace

const std::vector<Segment>& SeenRow::segments() const {
  if (std::exchange(has_segments_, true)) return segments_;
  int col = 0;
  std::size_t bounded = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t begin = text.size() - rest.size();
    const char32_t character = take_character(rest);
    const int left = std::exchange(col, col + character_width(character));
    if (character == '|' || is_border(character)) {
      for (; bounded < segments_.size(); ++bounded) segments_[bounded].limit = left;
    } else if (character != ' ' && character != U'\u00a0') {
      if (bounded == segments_.size() || left - segments_.back().right > 1)
        segments_.push_back({begin, 0, left, 0, cols});
      const std::size_t plain = plain_words_length(rest);
      rest.remove_prefix(plain);
      col += static_cast<int>(plain);
      segments_.back().end = text.size() - rest.size();
      segments_.back().right = col;
    }
  }
  return segments_;
}

void SeenRow::clear() {
  TracedText::clear();
  segments_.clear();
  has_segments_ = false;
}

void add_new_lines(SeenRows rows, TracedText& lines) {
  std::size_t end = 0;
  for (std::size_t row = 0; row < rows.size(); row = std::max(row + 1, end)) {
    if (!rows[row]->is_new) continue;
    std::size_t begin = row;
    while (begin > end && row - begin < kMostRows && goes_on(rows, begin - 1)) --begin;
    if (begin > end) lines.text += kApart;
    for (end = row + 1; end < rows.size() && (rows[end]->is_new || goes_on(rows, end - 1));) ++end;
    add_passage(rows.subspan(begin, end - begin), lines);
  }
}

void add_any_joins(SeenRows rows, TracedText& lines) {
  for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
    if (!rows[row]->is_new && !rows[row + 1]->is_new) continue;
    for (const Segment& segment : rows[row]->segments()) {
      const Segment* const rest = beneath(segment, *rows[row + 1]);
      if (!rest) continue;
      for (const std::string_view between : {"", "\n"}) {
        lines.append(*rows[row], segment.begin, segment.end);
        lines.text += between;
        lines.append(*rows[row + 1], rest->begin, rest->end);
        lines.text.append("\n").append(kApart);
      }
    }
  }
}

void add_replacement(const SeenRow& old_row, const SeenRow& row, TracedText& lines) {
  for (const SeenRow* each : {&old_row, &row, &old_row}) {
    lines.append(*each, 0, each->text.size());
    lines.text += '\n';
  }
  lines.text += kApart;
}

}  // namespace castdedup
