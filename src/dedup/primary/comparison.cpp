#include "dedup/primary/comparison.hpp"

#include <algorithm>

#include "dedup/matching/likeness.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

using Outcome = Comparison::Outcome;

std::size_t bytes_in(const ShownLines& lines, std::size_t end) {
  std::size_t bytes = 0;
  for (std::size_t i = 0; i < end; ++i) bytes += lines[i].text().size() + 1;
  return bytes;
}

/// A redraw ends near the transcript's end, so it starts within a few times its own length of the live area.
std::size_t window_start(const ShownLines& transcript, std::size_t last_start, std::size_t burst_bytes,
                         int screen_rows) {
  constexpr std::size_t kRedrawLengths = 2;
  constexpr std::size_t kLengthsToLastStart = 8;
  std::size_t line = transcript.size();
  while (line > 0 && (transcript[line - 1].provisional || transcript[line - 1].line.empty())) --line;
  line -= std::min(line, 2 * static_cast<std::size_t>(screen_rows));
  std::size_t window = line;
  for (std::size_t bytes = 0; line > 0 && bytes < kLengthsToLastStart * burst_bytes;) {
    bytes += transcript[--line].text().size() + 1;
    if (bytes <= kRedrawLengths * burst_bytes || line == last_start) window = line;
  }
  return window;
}

/// Lines that equal the last redraw's are taken as they stand only if they reach nearly to the end: else they may
/// be a later copy of the same text.
std::size_t count_equal_lines(const ShownLines& transcript, std::size_t start, const Stretch& stretch,
                              std::size_t burst) {
  const auto first = transcript.begin() + static_cast<std::ptrdiff_t>(start);
  const auto end = std::mismatch(first, transcript.end(), stretch.lines.begin(),
                                 stretch.lines.begin() + static_cast<std::ptrdiff_t>(burst),
                                 [](const ShownLine& a, const ShownLine& b) { return a.text() == b.text(); })
                       .first;
  if (2 * (transcript.end() - end) > end - first) return 0;
  // The last few are aligned after all, so that the lines after them have a match to lean on.
  constexpr std::ptrdiff_t kAnchorLines = 8;
  return static_cast<std::size_t>(std::max(end - first - kAnchorLines, std::ptrdiff_t{0}));
}

class Judge {
 public:
  Judge(const ShownLines& transcript, const Stretch& stretch, Comparison& comparison)
      : transcript_(transcript), stretch_(stretch), result_(comparison), alignment_(comparison.alignment) {}

  void judge() {
    for (const Alignment::Fate& fate : alignment_.fates) {
      result_.outcomes.push_back(fate.copied() ? Outcome::Copied : Outcome::Edited);
    }
    judge_leading_gap(alignment_.gaps.front());
    for (std::size_t i = 1; i < alignment_.gaps.size(); ++i)
      judge_gap(alignment_.gaps[i], i + 1 < alignment_.gaps.size());
  }

 private:
  const ShownLine& old_line(std::size_t index) const { return transcript_[result_.window + index]; }
  Texts old_texts(LineRange range) const {
    return texts_of(transcript_, result_.window + range.begin, result_.window + range.end);
  }
  Texts new_texts(LineRange range) const {
    return texts_of(stretch_.lines, result_.equal_lines + range.begin, result_.equal_lines + range.end);
  }

  /// A redraw's first lines may be edits of the lines just before its first match.
  void judge_leading_gap(const Alignment::Gap& gap) {
    std::fill_n(result_.outcomes.begin(), gap.old_lines.end, Outcome::Earlier);
    if (alignment_.matched == 0) return;
    const LineRange facing{gap.old_lines.end - std::min(gap.old_lines.size(), gap.new_lines.size()), gap.old_lines.end};
    const auto forms = later_forms(old_texts(facing), new_texts(gap.new_lines));
    for (std::size_t line = facing.end; line-- > facing.begin;) {
      const auto form = forms[line - facing.begin];
      if (old_line(line).entered || (!form && has_key(old_line(line).text()))) break;
      if (form) edit(line, *form);
    }
  }

  void judge_gap(const Alignment::Gap& gap, bool between_matches) {
    const Texts olds = old_texts(gap.old_lines);
    const Texts news = new_texts(gap.new_lines);
    const auto keyed = static_cast<std::size_t>(std::count_if(olds.begin(), olds.end(), has_key));
    const auto replacement = std::find_if(news.begin(), news.end(), has_key);
    const bool small_edit = between_matches && replacement != news.end() && keyed <= thresholds::kEditedLines &&
                            KeyText(olds).chars().size() < alignment_.matched + result_.equal_lines;
    // Real text is full of lines that are alike, so only a gap that is mostly edits has any.
    const auto forms = later_forms(olds, news);
    const auto edits = std::count_if(forms.begin(), forms.end(), [](const auto& form) { return form.has_value(); });
    const bool all_edits = static_cast<double>(edits) >= thresholds::kRefreshAnywhere * static_cast<double>(keyed);

    for (std::size_t i = 0; i < olds.size(); ++i) {
      const std::size_t line = gap.old_lines.begin + i;
      result_.outcomes[line] = Outcome::Dismissed;
      if (!has_key(olds[i])) continue;
      const bool live = is_live(line);
      if (forms[i] && (all_edits || live) && !old_line(line).entered) {
        edit(line, gap.new_lines.begin + *forms[i]);
      } else if (small_edit && !live && !old_line(line).entered) {
        edit(line, gap.new_lines.begin + static_cast<std::size_t>(replacement - news.begin()));
      } else if (!live) {
        // Blank lines and rules stay if they lie among lines that do.
        for (std::size_t j = i; j-- > 0 && !has_key(olds[j]);)
          result_.outcomes[gap.old_lines.begin + j] = Outcome::Omitted;
        result_.outcomes[line] = Outcome::Omitted;
      }
    }
  }

  bool is_live(std::size_t index) const {
    const bool on_last_screens = alignment_.fates.size() - index <= 2 * static_cast<std::size_t>(stretch_.screen_rows);
    const ShownLine& line = old_line(index);
    return line.provisional || (on_last_screens && !line.entered && stretch_.echo.contains(line.text()));
  }

  void edit(std::size_t old_index, std::size_t new_index) {
    result_.outcomes[old_index] = Outcome::Edited;
    if (!alignment_.origins[new_index]) alignment_.origins[new_index] = old_index;
  }

  const ShownLines& transcript_;
  const Stretch& stretch_;
  Comparison& result_;
  Alignment& alignment_;
};

}  // namespace

Comparison compare(const ShownLines& transcript, std::size_t last_start, const Stretch& stretch) {
  Comparison comparison{.start = last_start, .burst_length = stretch.burst_length()};
  comparison.equal_lines = count_equal_lines(transcript, last_start, stretch, comparison.burst_length);
  if (comparison.equal_lines > 0) {
    comparison.window = last_start + comparison.equal_lines;
  } else {
    const std::size_t bytes = bytes_in(stretch.lines, comparison.burst_length);
    comparison.start = comparison.window = window_start(transcript, last_start, bytes, stretch.screen_rows);
  }
  comparison.alignment = align(texts_of(transcript, comparison.window, transcript.size()),
                               texts_of(stretch.lines, comparison.equal_lines, comparison.burst_length));
  Judge(transcript, stretch, comparison).judge();
  return comparison;
}

}  // namespace castdedup
