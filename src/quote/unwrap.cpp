#include "quote/unwrap.hpp"

#include <algorithm>

#include "quote/keep_lines.hpp"
#include "quote/layout.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Programs leave up to this many columns at the right, for padding and a scrollbar.
constexpr int kRightMargin = 4;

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
    return is_full_for(next) && hangs(next) && !last_.is_tabular() && !next.is_tabular() && reads_on_in(next);
  }

  /// What the break has taken the place of.
  std::string_view joint_before(const Layout& next) const {
    const std::string_view word = last_.last_word();
    const bool is_hyphenated = word.size() > 1 && word.ends_with('-') && !word.ends_with("--");
    // A word is cut only if it is longer than a line, and then at the very edge.
    const bool is_cut =
        last_.end + kRightMargin >= cols_ && text_width(word) + text_width(next.first_word()) > last_.end - next.start;
    return is_hyphenated || is_cut || ends_with_ideograph(word) || starts_with_ideograph(next.words) ? "" : " ";
  }

  void add(const Layout& next) {
    last_ = next;
    is_joined_ = true;
  }

 private:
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
    if (first_.lead == Layout::Lead::Symbol && text_width(first_.margin) <= 1) return true;
    if (!first_.is_prose() || (!is_joined_ && open_alike(first_, next))) return false;
    // With no lead and no indent, only a sentence that runs on tells a paragraph from a list of messages.
    const bool is_bare = first_.start == 0 && !is_joined_;
    const char initial = next.words.front();
    const bool runs_on =
        (initial >= 'a' && initial <= 'z' && !next.first_word().ends_with(':')) || (initial & 0x80) != 0;
    return !is_bare || (runs_on && next.is_prose());
  }

  Layout first_;
  Layout last_;
  int cols_;
  bool is_joined_ = false;
};

void append_between(LineBuilder& joined, const Line& line, const char* from, std::string_view words) {
  const char* const start = line.text().data();
  joined.append(slice_bytes(line, static_cast<std::size_t>(from - start),
                            static_cast<std::size_t>(words.data() + words.size() - start)));
}

/// Joins the paragraph that starts at a line into that line, and returns where it ends.
std::size_t join_paragraph(Document& document, std::size_t first, std::size_t limit) {
  const Line& opening = document.lines[first];
  const int cols = cols_at(document, first);
  Paragraph paragraph(opening, cols);
  LineBuilder joined;
  std::size_t end = first + 1;
  for (; end < limit; ++end) {
    const Layout next(document.lines[end]);
    const bool follows = line_number(document, end) == line_number(document, end - 1) + 1;
    if (!follows || !paragraph.goes_on_in(next)) break;
    if (end == first + 1) append_between(joined, opening, opening.text().data(), Layout(opening).words);
    joined.append(Span{paragraph.joint_before(next)});
    append_between(joined, document.lines[end], next.words.data(), next.words);
    paragraph.add(next);
  }
  if (end > first + 1) {
    Line line = joined.build();
    line.shown = opening.shown;
    document.lines[first] = std::move(line);
  }
  return end;
}

}  // namespace

Document unwrapped(Document document) {
  std::vector<bool> kept(document.lines.size());
  for (std::size_t line = 0; line < document.lines.size();) {
    const auto next_section = std::ranges::upper_bound(document.sections, line, {}, &Section::start_line);
    kept[line] = true;
    line = join_paragraph(document, line,
                          next_section == document.sections.end() ? kept.size() : next_section->start_line);
  }
  keep_lines(document, kept);
  // Joining is no dedup, and must not count as such.
  document.raw_lines -= std::min(document.raw_lines, kept.size() - document.lines.size());
  return document;
}

}  // namespace castdedup
