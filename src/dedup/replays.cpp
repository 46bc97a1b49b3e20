#include "dedup/replays.hpp"

#include <algorithm>
#include <vector>

#include "dedup/alignment.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

/// Short enough to fit any row, so that it does not depend on the wrapping.
std::string opening_of(std::string_view text) {
  return key_of(text).substr(0, 2 * thresholds::kShortestMatch);
}

/// Marks the lines just before `copy` that it shows again.
void mark_repeated_end(const ShownLines& lines, LineRange copy, std::vector<bool>& removed) {
  std::vector<std::size_t> earlier;
  const std::size_t reach = 2 * copy.size();
  for (std::size_t line = copy.begin; line-- > 0 && earlier.size() < reach;) {
    if (!removed[line]) earlier.push_back(line);
  }
  std::reverse(earlier.begin(), earlier.end());
  Texts texts;
  for (const std::size_t line : earlier) texts.push_back(lines[line].text());

  const Alignment alignment = align(texts, texts_of(lines, copy.begin, copy.end));
  const auto first = static_cast<std::ptrdiff_t>(alignment.gaps.front().old_lines.end);
  const auto left_out = std::count_if(alignment.fates.begin() + first, alignment.fates.end(),
                                      [](const Alignment::Fate& fate) { return fate.key_length > 0 && !fate.successor; });
  if (!alignment.gaps.front().new_lines.empty() || static_cast<std::size_t>(left_out) > thresholds::kEditedLines) return;
  for (auto i = static_cast<std::size_t>(first); i < earlier.size(); ++i) {
    removed[earlier[i]] = alignment.fates[i].shown == alignment.fates[i].key_length;
  }
}

}  // namespace

void Replays::remember(const Stretch& stretch) {
  if (!stretch.opening || stretch.opening->kind != Erasure::Kind::Clear) return;
  const auto first = std::find_if(stretch.lines.begin(), stretch.lines.end(), [](const ShownLine& line) { return has_key(line.text()); });
  if (first != stretch.lines.end()) openings_.insert(opening_of(first->text()));
}

std::size_t Replays::remove_from(Stretch& stretch, std::size_t begin, std::size_t end) const {
  std::vector<std::size_t> starts;
  for (std::size_t line = std::max<std::size_t>(begin, 1); line < end && !openings_.empty(); ++line) {
    if (openings_.contains(opening_of(stretch.lines[line].text()))) starts.push_back(line);
  }
  if (starts.empty()) return 0;
  starts.push_back(end);
  std::vector<bool> removed(end);
  for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
    if (starts[i + 1] - starts[i] >= thresholds::kReplayLines) mark_repeated_end(stretch.lines, {starts[i], starts[i + 1]}, removed);
  }
  std::size_t line = 0;
  return std::erase_if(stretch.lines, [&](const ShownLine& /*line*/) { return line < end && removed[line++]; });
}

}  // namespace castdedup
