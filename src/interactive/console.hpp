#pragma once

#include <poll.h>
#include <termios.h>

#include <csignal>
#include <optional>
#include <string>
#include <string_view>

#include "base/moment.hpp"
#include "io/descriptor.hpp"
#include "text/size.hpp"

namespace castdedup {

/// Ends any half-read sequence and undoes the modes that a program may have set. The cursor stays where it is.
/// tmux drops a sequence of over 64 bytes.
constexpr std::string_view kPlainModes =
    "\x18\x1b[0m\x1b]8;;\x1b\\\x1b(B\x1b)B\x0f\x1b[4;20l\x1b>\x1b[?7;25h"
    "\x1b[?1;9;1000;1002;1003;1004;1005;1006;1015;1016l\x1b[?69;2004;2026;2031;2048l\0337\x1b[r\0338";

/// The user's keyboard and screen, either of which may be a pipe or a file. While it lives, a keyboard is raw and
/// signals wait for `wait`, so that every way out gives the terminal back: even a crash. There is one at a time.
class Console {
 public:
  Console(int input, int output);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  /// Whether both ends are a terminal.
  bool interactive() const { return settings_ && has_screen_; }
  /// The keyboard's settings as they were found.
  const std::optional<termios>& settings() const { return settings_; }
  std::optional<Size> size() const;

  /// A screen that has gone away counts as a hang-up.
  void write(std::string_view bytes);
  /// Says which screen the writes so far have left showing.
  void note_alternate(bool on);
  bool on_alternate() const { return on_alternate_ != 0; }
  /// Back to the primary screen, in plain modes and with a plain keyboard.
  void reset_screen();

  /// Waits for input, a signal, `other` or the timeout. Returns whether input or a signal came.
  bool wait(std::optional<Time> timeout, pollfd other = {-1, 0, 0}, bool wants_input = true);
  /// Input that nobody has taken yet.
  std::string& typed() { return typed_; }
  bool input_ended() const { return input_ended_; }
  /// The signal that asks us to end, or 0.
  int ending_signal() const { return ending_signal_; }
  /// Whether we were stopped and continued since the last call, so that the screen must be set up again.
  bool take_resumed();

 private:
  static void on_crash(int signal);
  void make_raw() const;
  void give_back();
  void suspend();
  void read_input();
  void read_signal();

  int input_;
  int output_;
  bool has_screen_;
  std::optional<termios> settings_;
  sigset_t old_mask_{};
  Descriptor signals_;
  volatile std::sig_atomic_t on_alternate_ = 0;
  std::string typed_;
  bool input_ended_ = false;
  int ending_signal_ = 0;
  bool resumed_ = false;
};

/// The exit status by which shells tell of a signal.
constexpr int status_for_signal(int signal) {
  return 128 + signal;
}

}  // namespace castdedup
