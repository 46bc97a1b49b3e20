#pragma once

#include <string>
#include <vector>

#include "verify/witness.hpp"

namespace castdedup {

/// Owes each screen that is cleared away, unless it is a frame of an animation.
class Clears {
 public:
  explicit Clears(Testimony& testimony) : testimony_(testimony) {}

  void scrolled() { has_scrolled_ = true; }
  void cleared(const std::vector<Testimony::ScreenRow>& rows, Time now);
  /// No more blinks follow.
  void end_run();

 private:
  struct HeldRow {
    std::string text;
    Time time{};
    bool is_brief = false;
    CutEnds cuts;
  };

  Testimony& testimony_;
  /// Screens that stood for a blink wait here, until it is known whether dozens follow.
  std::vector<HeldRow> held_;
  int blinks_ = 0;
  Time last_clear_{};
  bool has_scrolled_ = false;
};

}  // namespace castdedup
