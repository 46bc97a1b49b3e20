#include "dedup/sections.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/line_range.hpp"
#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using Cause = Boundary::Cause;

constexpr int kLabelColumns = 80;

bool always_stands(const Boundary& boundary) {
  return boundary.cause >= Cause::VisitStart;
}

/// The text without the borders and runs of blanks in it, cut to a label's length.
std::string tidy(std::string_view text) {
  std::string label;
  for (int columns = 0; !text.empty() && columns < kLabelColumns;) {
    const char32_t character = take_character(text);
    const bool is_blank = is_border(character) || character == ' ' || character == '\n' || character == U'\u00a0';
    if (is_blank && (label.empty() || label.ends_with(' '))) continue;
    append_character(label, is_blank ? U' ' : character);
    columns += character_width(character);
  }
  if (label.ends_with(' ')) label.pop_back();
  return printable(has_words(text) ? label + "…" : label);
}

template <typename Iterator>
std::string first_telling_line(Iterator first, Iterator last) {
  auto line = std::find_if(first, last, [](const auto& each) { return has_words(each.text()); });
  if (line == last) line = std::find_if(first, last, [](const auto& each) { return !each.text().empty(); });
  return line == last ? std::string() : tidy(line->text());
}

/// Counts a section's lines with words, up to as many as it needs. As the section grows, no line is read twice.
class TellingLines {
 public:
  explicit TellingLines(const ShownLines& lines) : lines_(lines) {}

  std::size_t count(std::size_t begin, std::size_t end) {
    if (begin != read_.begin || end < read_.end) {
      read_ = {begin, begin};
      count_ = 0;
    }
    for (; read_.end < end && count_ < thresholds::kSectionLines; ++read_.end)
      count_ += has_words(lines_[read_.end].text()) ? 1 : 0;
    return count_;
  }
  bool are_few(std::size_t begin, std::size_t end) { return count(begin, end) < thresholds::kSectionLines; }

 private:
  const ShownLines& lines_;
  LineRange read_;
  std::size_t count_ = 0;
};

/// Whether a line carries on the paragraph above it: it hangs beneath that, or finishes a long sentence.
bool runs_on(std::string_view above, std::string_view line) {
  if (!has_key(above)) return false;
  return line.starts_with(' ') ||
         (std::ssize(above) >= 2 * std::ptrdiff_t{thresholds::kChance} && is_small_letter(line.front()) &&
          (is_small_letter(above.back()) || above.back() == ','));
}

/// A pause after a tiny section is no boundary, and nor is anything after a section with nothing to say.
void add_detected(std::vector<Boundary>& kept, Boundary next, TellingLines& telling) {
  Boundary& last = kept.back();
  if (!always_stands(last) && !last.command && telling.count(last.line, next.line) == 0) {
    next.line = last.line;
    if (next.cause >= last.cause || next.command) last = std::move(next);
    return;
  }
  if (telling.are_few(last.line, next.line)) {
    if (next.cause == Cause::Pause) return;
    if (last.cause == Cause::Pause) kept.pop_back();
  }
  kept.push_back(std::move(next));
}

/// Drops the boundaries that would leave a detected section empty or tiny.
std::vector<Boundary> weed(std::vector<Boundary> boundaries, const ShownLines& lines) {
  std::vector<Boundary> kept(1, {.cause = Cause::Clear});
  TellingLines telling(lines);
  bool in_visit = false;
  for (Boundary& next : boundaries) {
    if (next.cause == Cause::VisitStart || next.cause == Cause::VisitEnd) in_visit = next.cause == Cause::VisitStart;
    Boundary& last = kept.back();
    if (next.line == last.line && !always_stands(last)) {
      if (next.cause >= last.cause) last = std::move(next);
    } else if (always_stands(next) || (next.cause == Cause::VisitEnd && next.line < lines.size())) {
      kept.push_back(std::move(next));
    } else if (next.line == last.line) {
      if (next.command) last.command = std::move(next.command);
    } else if (next.line < lines.size() && (next.cause != Cause::Pause || !in_visit)) {
      add_detected(kept, std::move(next), telling);
    }
  }
  if (kept.back().cause == Cause::Pause && telling.are_few(kept.back().line, lines.size())) kept.pop_back();
  return kept;
}

}  // namespace

bool is_break(const ShownLines& lines, std::size_t number) {
  const Time born = lines[number].born();
  if (born - lines[number - 1].born() <= thresholds::kSectionPause ||
      runs_on(lines[number - 1].text(), lines[number].text()))
    return false;
  // In place, any row may be the newest.
  constexpr std::size_t kScreenful = 50;
  const auto is_before = [&](const ShownLine& line) { return line.born() + thresholds::kSectionPause < born; };
  return std::all_of(nth(lines, number - std::min(number, kScreenful)), nth(lines, number), is_before) &&
         std::none_of(nth(lines, number), nth(lines, std::min(number + kScreenful, lines.size())), is_before);
}

std::vector<Section> make_sections(std::vector<Boundary> boundaries, const ShownLines& lines, Moment end) {
  std::stable_sort(boundaries.begin(), boundaries.end(), [](const Boundary& a, const Boundary& b) {
    return std::tuple(a.line, !always_stands(a) && a.cause != Cause::VisitEnd, a.moment) <
           std::tuple(b.line, !always_stands(b) && b.cause != Cause::VisitEnd, b.moment);
  });
  boundaries = weed(std::move(boundaries), lines);
  if (lines.empty() && !always_stands(boundaries.front())) return {};

  std::vector<Section> sections;
  Moment start;
  for (std::size_t i = 0; i < boundaries.size(); ++i) {
    Boundary& boundary = boundaries[i];
    const bool is_last = i + 1 == boundaries.size();
    const Moment stop = is_last ? end : std::max(start, boundaries[i + 1].moment);
    const std::size_t end_line = is_last ? lines.size() : boundaries[i + 1].line;
    const bool is_marker = boundary.cause == Cause::Marker;
    std::string label = printable(boundary.label);
    if (label.empty() && boundary.command) label = tidy(boundary.command->text);
    if (label.empty()) {
      label = first_telling_line(lines.begin() + static_cast<std::ptrdiff_t>(boundary.line),
                                 lines.begin() + static_cast<std::ptrdiff_t>(end_line));
    }
    if (label.empty() && boundary.snapshot)
      label = first_telling_line(boundary.snapshot->lines.begin(), boundary.snapshot->lines.end());
    sections.push_back({is_marker ? SectionType::Marker : SectionType::Detected, std::move(label), start.event,
                        stop.event, start.time, stop.time, boundary.line, end_line, std::move(boundary.snapshot),
                        std::move(boundary.command), boundary.visit_end_line});
    start = stop;
  }
  return sections;
}

}  // namespace castdedup::dedup
