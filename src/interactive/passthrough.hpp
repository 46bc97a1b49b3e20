#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interactive/console.hpp"
#include "interactive/keyboard_modes.hpp"
#include "terminal/terminal.hpp"

namespace castdedup {

/// Sends a live program's output to the user's terminal, and mends what we do there meanwhile.
class Passthrough {
 public:
  /// `program` is a terminal that has been played all output before it is written here.
  Passthrough(Console& console, const Terminal& program) : console_(console), program_(program) {}

  void write(std::string_view output);
  /// Keeps a text on the window's last row, which the program must not use. An empty one takes it away.
  void set_notice(const std::string& text, Size window);
  /// Gives the program its screen and modes back, after a page or a suspension.
  void restore(Snapshot snapshot);

 private:
  void write_under_notice(std::string_view output);
  void pin_again();

  Console& console_;
  const Terminal& program_;
  KeyboardModes keyboard_;
  std::string notice_;
  Size window_;
  /// Reads the output while there is a notice.
  Parser parser_{true};
  /// Pinning takes the terminal's one saved cursor, so it is done only when it must be.
  bool needs_pin_ = false;
};

}  // namespace castdedup
