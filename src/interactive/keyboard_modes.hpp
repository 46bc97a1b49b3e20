// A program can ask the terminal to send keys in another form: with kitty's flags, of which each screen has a stack,
// or with xterm's modifyOtherKeys. Left on, they make a shell unusable.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "terminal/parser.hpp"

namespace castdedup {

/// Ends any half-read sequence, and undoes both on the screen that is showing. The cursor is saved around it, since
/// some terminals take any `CSI … u` for restoring that.
constexpr std::string_view kPlainKeyboard = "\x18\0337\x1b[<99u\x1b[=0u\x1b[>4;0m\0338";

/// Follows what output asks of the keyboard, so that it can be asked for again.
class KeyboardModes {
 public:
  void see(std::string_view output);
  /// For a screen whose keyboard is plain.
  std::string request(bool for_alternate) const;

 private:
  void apply(const Csi& csi);

  Parser parser_{true};
  bool on_alternate_ = false;
  /// For each screen: the flags that it starts with, and then those that were pushed.
  std::array<std::vector<int>, 2> stacks_{{{0}, {0}}};
  int modify_other_keys_ = 0;
};

}  // namespace castdedup
