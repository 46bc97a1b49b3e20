#pragma once

#include <deque>

#include "secrets/dye.hpp"
#include "secrets/wraps.hpp"
#include "terminal/terminal.hpp"

namespace castdedup {

/// Looks at the rows that have changed after each event, and before any are cleared or scroll away.
class ScreenLookout final : public TerminalObserver {
 public:
  /// If it is traced, it also passes on guesses.
  ScreenLookout(Size size, bool is_traced, const Glimpses& next)
      : is_traced_(is_traced), next_(next), terminal_(size, this) {}

  void play(const Event& event);

 private:
  void scrolled_out(const Row& row, const Margins& area, bool of_alternate) override;
  void erased(const Erasure& erasure) override;
  void primary_frame_finished() override { look(false); }
  void alternate_frame_finished(Moment /*moment*/) override { look(false); }
  void alternate_entered(Moment /*moment*/) override { switched(); }
  void alternate_left(Moment /*moment*/) override { switched(); }

  void switched();
  void look(bool at_all_rows);
  void read(const RowContent& row, SeenRow& seen) const;
  /// With the rows that have scrolled out, where they left.
  void pass_on(std::span<SeenRow> screen);

  bool is_traced_;
  const Glimpses& next_;
  Terminal terminal_;
  OffsetDyer dyer_;
  std::vector<SeenRow> screen_;
  /// The latest rows to scroll out, and the row at which they did.
  std::deque<SeenRow> gone_;
  std::size_t top_ = 0;
  std::vector<const SeenRow*> rows_;
  /// Since the last look.
  bool has_scrolled_ = false;
  Glimpse glimpse_;
  Glimpse guess_{.is_guess = true};
};

}  // namespace castdedup
