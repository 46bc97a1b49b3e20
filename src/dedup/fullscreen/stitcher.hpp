#pragma once

#include <optional>

#include "dedup/fullscreen/fit.hpp"
#include "dedup/fullscreen/stitch.hpp"
#include "dedup/options.hpp"
#include "terminal/snapshot.hpp"

namespace castdedup {

/// Joins the frames of one pane into the text that it was a window on. Rows that stay as they are at the top and the
/// bottom are left alone, so headers and footers appear once; the band between them is stitched.
class Stitcher {
 public:
  Stitcher(SupersededLog& superseded, Explain explain) : superseded_(superseded), explain_(std::move(explain)) {}

  void add(const Frame& frame);
  /// The terminal has scrolled a region: up, for a positive count.
  void scroll(Region region, int count);
  /// Replaces the text of the rows in view, when the last frame turns out to have held two panes.
  void narrow(const Frame& pane);
  ShownLines finish() && { return std::move(scroll_).take_lines(); }

 private:
  /// Returns how many rows show again what something had been drawn over.
  int uncover_rows(const Frame& frame);
  bool has_same_shape(const Frame& frame) const;
  LineRange changed_rows(const Frame& frame) const;
  Band changed_band(const Frame& frame);
  void refresh_unchanged(const Frame& frame, const Band& band);
  void settle_above_new_text(const Band& band);
  void drop_animation(Stitch& result, Moment now);

  SupersededLog& superseded_;
  Explain explain_;
  Scroll scroll_;
  Size size_;
  Moment last_frame_;
  /// Rows that the terminal has scrolled since the last frame, and the last entry that left the view by it.
  int scrolled_ = 0;
  std::optional<Scroll::Position> last_departed_;
  bool ever_scrolled_ = false;
  /// The pages in a row that were only glimpsed, and when each came.
  std::vector<std::pair<Moment, Scroll::Positions>> glimpsed_;
  int glimpses_ = 0;
};

}  // namespace castdedup
