#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interactive/console.hpp"
#include "interactive/recorder.hpp"

namespace castdedup {

struct SessionOptions {
  /// Empty for the user's shell.
  std::vector<std::string> command;
  /// Whether the terminal keeps the recorder's size rather than the window's.
  bool fixed_size = false;
  bool records_keys = false;
  /// The name of the key that opens the recorder's menu.
  std::string prefix = "ctrl-]";
  /// The time that the recorder has reached already.
  Time start{};
};

/// `$SHELL`, or else `/bin/sh`.
std::string users_shell();

/// Runs a command between the console and the recorder, and returns its exit status, or that of the signal which
/// ended us. Throws LaunchError and FileError.
int record_session(Console& console, Recorder& recorder, const SessionOptions& options);

}  // namespace castdedup
