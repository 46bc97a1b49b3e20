#include "dedup/pages/frames.hpp"

#include <algorithm>
#include <unordered_set>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// A dashboard is no taller, and longer pages are not worth comparing.
constexpr std::size_t kMostFrameLines = 256;

/// Hashes of a line's words, and of their shape.
struct Wording {
  explicit Wording(const Counted<RowText>& text) {
    is_empty = text->words().empty();
    words = text->words_hash();
    shape = is_empty ? 0 : text->shape_hash();
  }

  bool is_empty = true;
  std::size_t words = 0;
  std::size_t shape = 0;
};

std::vector<Wording> wordings_of(const Page& page, std::size_t count) {
  std::vector<Wording> wordings;
  wordings.reserve(count);
  std::for_each_n(page.lines.begin(), count,
                  [&](const ShownLine& line) { wordings.emplace_back(RowText::of(line.line, page.is_renumbered)); });
  return wordings;
}

std::size_t first_stroke(const Page& page) {
  const auto is_later = [&](const ShownLine& line) {
    return line.born() - page.began.time >= thresholds::kRedrawDelay;
  };
  return static_cast<std::size_t>(std::find_if(page.lines.begin(), page.lines.end(), is_later) - page.lines.begin());
}

/// Whether a page stood for a blink, and gave way to quite another.
bool is_glimpse(const Page& page, const Page& next) {
  // Equal times prove nothing: an editor may have flattened them.
  const Time stood = page.ended - page.began.time;
  if (page.is_first || page.has_scrolled || stood == Time{0} || stood >= thresholds::kGlimpse) return false;
  std::unordered_set<std::string_view> coming;
  std::for_each_n(next.lines.begin(), std::min(next.lines.size(), kMostFrameLines),
                  [&](const ShownLine& line) { coming.insert(lasting_text(line, next.is_renumbered)); });
  std::ptrdiff_t staying = 0;
  for (const ShownLine& line : page.lines) {
    if (!line.line.empty()) staying += coming.contains(lasting_text(line, next.is_renumbered)) ? 1 : -1;
  }
  return staying < 0;
}

/// Whether two adjacent rows from the lower third of one page are in the upper third of another, as when an editor
/// turns it.
bool overlaps(const std::vector<Wording>& upper, const std::vector<Wording>& lower) {
  const auto is_same = [](const Wording& a, const Wording& b) { return !a.is_empty && a.words == b.words; };
  const auto top_end = nth(lower, lower.size() / 3);
  for (auto row = nth(upper, upper.size() - upper.size() / 3); upper.end() - row >= 2; ++row) {
    const bool is_first = std::search(upper.begin(), row, row, row + 2, is_same) == row;
    if (is_first && std::search(lower.begin(), top_end, row, row + 2, is_same) != top_end) return true;
  }
  return false;
}

/// Whether the next page shows this one again, changed mostly in its figures, before it could be read.
bool is_refresh(const Page& page, const Page& next, bool follows_refresh) {
  if (page.lines.size() > kMostFrameLines || next.follows_resize || page.ended - page.began.time >= thresholds::kRead ||
      page.ended == page.began.time || std::ranges::any_of(page.lines, &ShownLine::entered))
    return false;
  // The lines of a log have one shape, and those of a dashboard have labels.
  const std::vector<Wording> shown = wordings_of(page, page.lines.size());
  const std::vector<Wording> coming = wordings_of(next, std::min(first_stroke(next), 2 * shown.size()));
  if (overlaps(shown, coming) || overlaps(coming, shown)) return false;
  int worded = 0;
  int figures = 0;
  int steady = 0;
  int moved = 0;
  int other = 0;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const Wording& line = shown[i];
    if (line.is_empty) continue;
    ++worded;
    if (std::ranges::count(coming, line.words, &Wording::words) > 0) {
      moved += i < coming.size() && coming[i].words == line.words ? 0 : 1;
    } else if (const auto alike = std::ranges::count(coming, line.shape, &Wording::shape);
               alike > 0 && alike < thresholds::kSeveral) {
      ++figures;
      steady += static_cast<int>(std::ranges::count(shown, line.shape, &Wording::shape) == alike);
    } else {
      ++other;
    }
  }
  // A dashboard has each label as often as before, however it is sorted. The next page of a table only has some again.
  if (steady < thresholds::kAlike * figures) return false;
  // Text that has scrolled is no refresh, whatever its clock says.
  if (moved > figures * (other > 0 ? 1 : thresholds::kSeveral)) return false;
  return (figures > 0 || follows_refresh) && (figures > other || other == 0) && thresholds::kSeveral * other < worded;
}

}  // namespace

void Frames::add(Page&& page) {
  if (page.lines.empty()) return;
  if (!held_.empty()) {
    refreshes_ = is_refresh(held_.back(), page, refreshes_ > 0) ? refreshes_ + 1 : 0;
    glimpses_ = is_glimpse(held_.back(), page) ? glimpses_ + 1 : 0;
  }
  held_.push_back(std::move(page));
  const bool is_dashboard = refreshes_ + 1 >= thresholds::kSeveral;
  const bool is_animation = glimpses_ >= thresholds::kDozens;
  const std::size_t run = is_animation ? glimpses_ : is_dashboard ? refreshes_ : std::max(refreshes_, glimpses_);
  for (; held_.size() > run + 1; held_.pop_front()) next_(std::move(held_.front()));
  while ((is_animation || is_dashboard) && held_.size() > 1) drop_front(!is_animation);
}

void Frames::finish() {
  for (; !held_.empty(); held_.pop_front()) next_(std::move(held_.front()));
}

void Frames::drop_front(bool is_dashboard) {
  const Page& page = held_[0];
  Page& next = held_[1];
  for (const ShownLine& line : page.lines) {
    if (is_dashboard) debts_.owe_framed(line, page.ended);
  }
  debts_.count_frame(page.began, page.ended);
  next.command = page.command;
  held_.pop_front();
}

}  // namespace castdedup::dedup
