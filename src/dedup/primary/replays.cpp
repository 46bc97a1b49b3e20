#include "dedup/primary/replays.hpp"

#include <algorithm>
#include <vector>

#include "dedup/matching/alignment.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

/// Short enough to fit any row, so that it does not depend on the wrapping.
std::string opening_of(std::string_view text) {
  return key_of(text).substr(0, 2 * thresholds::kShortestMatch);
}

/// Marks the lines just before `copy` that it shows again.
void mark_repeated_end(const Stretch& stretch, LineRange copy, std::vector<bool>& removed, SupersededLog& superseded) {
  const ShownLines& lines = stretch.lines;
  std::vector<std::size_t> earlier;
  const std::size_t reach = 2 * copy.size();
  for (std::size_t line = copy.begin; line-- > 0 && earlier.size() < reach;) {
    if (!removed[line]) earlier.push_back(line);
  }
  std::reverse(earlier.begin(), earlier.end());
  Texts texts;
  for (const std::size_t line : earlier) texts.push_back(lines[line].text());

  const Alignment alignment = align(texts, texts_of(lines, copy.begin, copy.end));
  const std::size_t first = alignment.gaps.front().old_lines.end;
  const LineRange left_out = alignment.gaps.back().old_lines;
  std::size_t total = 0;
  for (std::size_t i = first; i < earlier.size(); ++i) total += alignment.fates[i].key_length;
  const auto keyed_left_out =
      std::count_if(texts.begin() + static_cast<std::ptrdiff_t>(left_out.begin), texts.end(), has_key);
  const bool repeats_to_end =
      alignment.gaps.front().new_lines.empty() && static_cast<std::size_t>(keyed_left_out) <= thresholds::kEditedLines;
  // A copy that was made for another width can be cut off at the margin, so the two need not agree everywhere.
  if (!repeats_to_end ||
      static_cast<double>(alignment.matched) < thresholds::kRefreshAnywhere * static_cast<double>(total))
    return;
  for (std::size_t i = first; i < earlier.size(); ++i) {
    const Alignment::Fate& fate = alignment.fates[i];
    removed[earlier[i]] = i < left_out.begin || fate.key_length == 0;
    if (removed[earlier[i]] && !fate.copied()) superseded.add(lines[earlier[i]].line, stretch.opening->moment.time);
  }
}

}  // namespace

void Replays::remember(const Stretch& stretch) {
  if (!stretch.opening || stretch.opening->kind != Erasure::Kind::Clear) return;
  const auto first = std::find_if(stretch.lines.begin(), stretch.lines.end(),
                                  [](const ShownLine& line) { return has_key(line.text()); });
  if (first != stretch.lines.end()) openings_.insert(opening_of(first->text()));
}

std::size_t Replays::remove_from(Stretch& stretch, std::size_t begin, std::size_t end,
                                 SupersededLog& superseded) const {
  std::vector<std::size_t> starts;
  for (std::size_t line = std::max<std::size_t>(begin, 1); line < end && !openings_.empty(); ++line) {
    if (openings_.contains(opening_of(stretch.lines[line].text()))) starts.push_back(line);
  }
  if (starts.empty()) return 0;
  starts.push_back(end);
  std::vector<bool> removed(end);
  for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
    const LineRange copy{starts[i], starts[i + 1]};
    const Time first_half =
        stretch.lines[copy.begin + copy.size() / 2].line.shown.time - stretch.lines[copy.begin].line.shown.time;
    if (copy.size() >= thresholds::kReplayLines &&
        first_half <= thresholds::kStroke + thresholds::kReplayLineTime * copy.size() / 2) {
      mark_repeated_end(stretch, copy, removed, superseded);
    }
  }
  std::size_t line = 0;
  return std::erase_if(stretch.lines, [&](const ShownLine& /*line*/) { return line < end && removed[line++]; });
}

}  // namespace castdedup
