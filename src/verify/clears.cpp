#include "verify/clears.hpp"

#include <utility>

namespace castdedup {
namespace {

/// Nobody reads a screen in this time.
constexpr Time kBlink = std::chrono::milliseconds(300);
/// A script may flash a few screens by, and each of them counts.
constexpr int kScreensOfAnimation = 20;

}  // namespace

void Clears::cleared(const std::vector<Testimony::ScreenRow>& rows, Time now) {
  const Time stood = now - std::exchange(last_clear_, now);
  const bool is_blink = !std::exchange(has_scrolled_, false) && stood < kBlink;
  if (!is_blink) end_run();
  for (const auto& row : rows) held_.push_back({row.text, now, stood < kLongestTick, row.cuts});
  blinks_ += stood > Time{0} ? 1 : 0;
  if (!is_blink) end_run();
  if (blinks_ >= kScreensOfAnimation) held_.clear();
}

void Clears::end_run() {
  for (const HeldRow& row : std::exchange(held_, {}))
    testimony_.owed({.text = row.text, .time = row.time, .is_brief = row.is_brief, .cuts = row.cuts});
  blinks_ = 0;
}

}  // namespace castdedup
