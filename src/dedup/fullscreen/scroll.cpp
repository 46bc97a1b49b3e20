#include "dedup/fullscreen/scroll.hpp"

#include <algorithm>
#include <utility>

#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

std::size_t landmark_of(std::string_view text) {
  return std::hash<std::string_view>()(text);
}

/// An empty row, or one with only a border or a tilde.
bool is_filler(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.empty() || (!has_key(text) && text_width(text) == 1);
}

}  // namespace

Scroll::Position Scroll::insert(Position before, Entry entry) {
  const auto position = entries_.insert(before, std::move(entry));
  if (position->text().size() >= thresholds::kShortestMatch) landmarks_[landmark_of(position->text())] = position;
  return position;
}

void Scroll::remove(Position position) {
  const auto landmark = landmarks_.find(landmark_of(position->text()));
  if (landmark != landmarks_.end() && landmark->second == position) landmarks_.erase(landmark);
  const auto covered = position->covered_at ? covered_.find(*position->covered_at) : covered_.end();
  if (covered != covered_.end() && covered->second == position) covered_.erase(covered);
  entries_.erase(position);
}

void Scroll::cover(Position position) {
  if (!position->place) return;
  const std::size_t row = *std::exchange(position->place, std::nullopt);
  position->covered_at = row;
  covered_[row] = position;
}

std::optional<Scroll::Position> Scroll::uncover(std::size_t row, std::string_view text) {
  const auto found = covered_.find(row);
  if (found == covered_.end() || found->second->text() != text) return std::nullopt;
  const auto position = found->second;
  // Rows may have been put in since, so it moves to its row's place, with what is still covered beneath it.
  for (auto each = found; each != covered_.end(); ++each) entries_.splice(*view[row], entries_, each->second);
  covered_.erase(found);
  position->place = std::exchange(position->covered_at, std::nullopt);
  return position;
}

Scroll::Positions Scroll::hidden_before(Position position, std::size_t count) {
  Positions hidden;
  while (hidden.size() < count && position != entries_.begin() && !(--position)->place) hidden.push_back(position);
  std::reverse(hidden.begin(), hidden.end());
  return hidden;
}

Scroll::Positions Scroll::hidden_after(Position position, std::size_t count) {
  Positions hidden;
  while (hidden.size() < count && ++position != entries_.end() && !position->place) hidden.push_back(position);
  return hidden;
}

std::optional<Scroll::Position> Scroll::find(const Texts& rows) const {
  std::optional<Position> longest;
  std::size_t known = 0;
  std::size_t total = 0;
  for (const std::string_view row : rows) {
    if (row.size() < thresholds::kShortestMatch) continue;
    total += row.size();
    const auto landmark = landmarks_.find(landmark_of(row));
    if (landmark == landmarks_.end() || landmark->second->place) continue;
    known += row.size();
    if (!longest || row.size() > (*longest)->text().size()) longest = landmark->second;
  }
  return known * 2 > total ? longest : std::nullopt;
}

ShownLines Scroll::take_lines() && {
  landmarks_.clear();
  ShownLines lines;
  LineBuilder text;
  for (bool starts_line = true; !entries_.empty(); entries_.pop_front()) {
    const FrameRow& row = entries_.front().row;
    const bool repeats = lines.empty() ? row.line.empty() : lines.back().text() == row.text();
    if (starts_line && (entries_.front().is_copy || (repeats && is_filler(row.text())))) continue;
    if (starts_line) lines.push_back({row.line});
    text.append(row.line);
    text.append_blanks(row.wrap_blanks.value_or(0));
    starts_line = !row.wrap_blanks || entries_.size() == 1;
    if (!starts_line) continue;
    const Moment shown = lines.back().line.shown;
    lines.back().line = text.build_trimmed();
    lines.back().line.shown = shown;
    text.clear();
  }
  while (!lines.empty() && lines.back().line.empty()) lines.pop_back();
  return lines;
}

}  // namespace castdedup
