#pragma once

#include <sys/types.h>
#include <termios.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "io/descriptor.hpp"
#include "text/size.hpp"

namespace castdedup {

/// A command could not be started.
class LaunchError : public std::runtime_error {
 public:
  LaunchError(const std::string& command, int error);

  /// As a shell gives it: 127 if the command was not found, else 126.
  int status;
};

/// A command in a session of its own, on a pseudo-terminal. Nothing here blocks. Destroying it hangs up.
class Pty {
 public:
  /// Throws LaunchError.
  Pty(std::vector<std::string> command, Size size, const std::optional<termios>& settings);

  int fd() const { return master_.get(); }
  /// Output that is waiting, valid until the next call.
  std::string_view read();
  /// Returns how many bytes there was room for.
  std::size_t write(std::string_view input) const;
  /// The same for input that nobody types. A terminal drops what passes 4,095 bytes of a line, so a longer one is
  /// handed over in parts.
  std::size_t write_piped(std::string_view input);
  /// Presses Ctrl-D, unless earlier input is still unread.
  void end_input() const;
  void resize(Size size) const;
  /// The command's exit status, once it has ended.
  std::optional<int> status();

 private:
  Descriptor master_;
  /// Held open, so that the command's end is known by its status, whatever it leaves running.
  Descriptor slave_;
  pid_t child_ = 0;
  std::optional<int> status_;
  std::string block_;
  /// Of the piped line that the terminal is collecting.
  std::size_t line_bytes_ = 0;
};

}  // namespace castdedup
