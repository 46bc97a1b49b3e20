#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace castdedup {

/// One line on standard error, if that is a terminal and the work turns out to be long. It is gone afterwards.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  bool wanted() const { return wanted_; }
  /// Whether it is time to `draw` again.
  bool due() const { return wanted_ && std::chrono::steady_clock::now() >= next_draw_; }
  /// Without a total there is no bar, only the note.
  void draw(std::uint64_t done, std::optional<std::uint64_t> total, std::string_view note);
  /// Takes any bar off the screen, to make room for a message.
  static void erase();

 private:
  bool wanted_;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace castdedup
