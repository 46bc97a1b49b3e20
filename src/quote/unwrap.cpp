#include "quote/unwrap.hpp"

#include <algorithm>
#include <utility>

#include "quote/keep_lines.hpp"
#include "quote/layout.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Programs leave up to this many columns at the right, for padding and a scrollbar.
constexpr int kRightMargin = 4;

/// U+2010, which groff puts where it breaks a word.
constexpr std::string_view kAddedHyphen = "‐";

int cols_at(const Document& document, std::size_t line) {
  const auto later = std::ranges::upper_bound(document.widths, line, {}, &Width::line);
  return later == document.widths.begin() ? document.size.cols : std::prev(later)->cols;
}

/// Chinese and Japanese may be broken anywhere, and have no blanks.
bool is_ideograph(char32_t character) {
  return (character >= 0x2e80 && character < 0xac00) || (character >= 0xff00 && character <= 0xff60);
}

bool starts_with_ideograph(std::string_view text) {
  return is_ideograph(take_character(text));
}

bool ends_with_ideograph(std::string_view text) {
  constexpr std::size_t kIdeographBytes = 3;
  return text.size() >= kIdeographBytes && starts_with_ideograph(text.substr(text.size() - kIdeographBytes));
}

class Paragraph {
 public:
  Paragraph(const Line& first, int cols) : first_(first), last_(first_), cols_(cols) {}

  bool goes_on_in(const Layout& next) const {
    if (last_.words.empty() || next.words.empty() || next.lead != Layout::Lead::None) return false;
    // Short of the edge, a long word may be whole or cut, and a wrong guess would change a command.
    if (may_be_cut_before(next) && last_.end < cols_) return false;
    return is_full_for(next) && hangs(next) && !last_.is_tabular() && !next.is_tabular() && reads_on_in(next);
  }

  /// What the break has taken the place of.
  std::string_view joint_before(const Layout& next) const {
    const std::string_view word = last_.last_word();
    const bool is_hyphenated =
        (word.size() > 1 && word.ends_with('-') && !word.ends_with("--")) || word.ends_with(kAddedHyphen);
    return is_hyphenated || may_be_cut_before(next) || breaks_anywhere(next) ? "" : " ";
  }

  std::string_view last_words() const { return last_.words; }

  void add(const Layout& next) {
    last_ = next;
    is_joined_ = true;
  }

 private:
  bool breaks_anywhere(const Layout& next) const {
    return ends_with_ideograph(last_.words) || starts_with_ideograph(next.words);
  }

  /// A word is cut only if it is longer than a line.
  bool may_be_cut_before(const Layout& next) const {
    return !breaks_anywhere(next) && last_.end + kRightMargin >= cols_ &&
           text_width(last_.last_word()) + text_width(next.first_word()) > last_.end - next.start;
  }

  /// A line that is wider than the terminal was not broken by its program.
  bool is_full_for(const Layout& next) const {
    const int word = starts_with_ideograph(next.words) ? 2 : text_width(next.first_word());
    const bool is_half_full = 2 * last_.end >= cols_;
    return is_half_full && std::max(last_.end, next.end) <= cols_ && last_.end + 1 + word > cols_ - kRightMargin;
  }

  bool hangs(const Layout& next) const {
    if (is_joined_ || first_.lead == Layout::Lead::None) return next.margin == last_.margin;
    if (!next.margin.starts_with(first_.margin)) return false;
    // A command hangs beneath its own start, which may be some way into the message.
    return first_.lead == Layout::Lead::Symbol ? next.start >= first_.start : next.start == first_.start;
  }

  bool reads_on_in(const Layout& next) const {
    // A message may hold anything. An indented symbol heads the lines of a tool's output instead.
    if (first_.lead == Layout::Lead::Symbol && text_width(first_.margin) <= 1)
      return is_joined_ || !next.is_entry() || next.words.starts_with('-');
    if (is_joined_) return !next.is_entry() || last_.words.back() != '.';
    if (!first_.is_prose() || open_alike(first_, next)) return false;
    if (first_.lead != Layout::Lead::None) return true;
    if (!next.is_prose() || next.is_entry() || first_.is_entry()) return false;
    // With no lead and no indent, only a sentence that runs on tells a paragraph from a list of messages.
    const char initial = next.words.front();
    return first_.start > 0 || (initial >= 'a' && initial <= 'z' && !next.first_word().ends_with(':')) ||
           (initial & 0x80) != 0;
  }

  Layout first_;
  Layout last_;
  int cols_;
  bool is_joined_ = false;
};

void append_between(LineBuilder& joined, const Line& line, const char* from, std::string_view words, bool goes_on) {
  if (goes_on && words.ends_with(kAddedHyphen)) words.remove_suffix(kAddedHyphen.size());
  const char* const start = line.text().data();
  joined.append(slice_bytes(line, static_cast<std::size_t>(from - start),
                            static_cast<std::size_t>(words.data() + words.size() - start)));
}

/// The paragraph that starts at a line, as one line, and where it ends.
std::pair<Line, std::size_t> join_paragraph(const Document& document, std::size_t first, std::size_t limit) {
  const Line opening = document.lines[first];
  const int cols = cols_at(document, first);
  Paragraph paragraph(opening, cols);
  LineBuilder joined;
  // The last line of the paragraph so far is appended only when it is known whether another follows.
  const char* from = opening.text().data();
  std::size_t end = first + 1;
  for (; end < limit; ++end) {
    const Layout next(document.lines[end]);
    const bool follows = line_number(document, end) == line_number(document, end - 1) + 1;
    if (!follows || !paragraph.goes_on_in(next)) break;
    append_between(joined, document.lines[end - 1], std::exchange(from, next.words.data()), paragraph.last_words(),
                   true);
    joined.append(Span{paragraph.joint_before(next)});
    paragraph.add(next);
  }
  if (end == first + 1) return {opening, end};
  append_between(joined, document.lines[end - 1], from, paragraph.last_words(), false);
  Line line = joined.build();
  line.shown = opening.shown;
  return {std::move(line), end};
}

}  // namespace

Document unwrapped(Document document) {
  std::vector<bool> kept(document.lines.size());
  Lines paragraphs;
  for (std::size_t line = 0; line < document.lines.size();) {
    const auto next_section = std::ranges::upper_bound(document.sections, line, {}, &Section::start_line);
    kept[line] = true;
    auto [paragraph, end] = join_paragraph(
        document, line, next_section == document.sections.end() ? kept.size() : next_section->start_line);
    paragraphs.push_back(std::move(paragraph));
    line = end;
  }
  renumber_lines(document, kept);
  document.lines = std::move(paragraphs);
  // Joining is no dedup, and must not count as such.
  document.raw_lines -= std::min(document.raw_lines, kept.size() - document.lines.size());
  return document;
}

}  // namespace castdedup
