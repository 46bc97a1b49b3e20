// The lines that util-linux's `script` writes around its log, and those of its timing file.
#pragma once

#include <optional>
#include <string_view>

#include "cast/event.hpp"
#include "cast/header.hpp"

namespace castdedup {

/// `Script started on 2026-03-01 14:02:00+01:00 [COMMAND="make" TERM="xterm" COLUMNS="80" LINES="24"]`
struct ScriptStart {
  Header header;
  bool has_size = false;
};

std::optional<ScriptStart> parse_script_start(std::string_view line);

/// Of `Script done on 2026-03-01 14:03:00+01:00 [COMMAND_EXIT_CODE="0"]`: the exit status, which may be empty.
std::optional<std::string_view> parse_script_end(std::string_view line);

/// `0.25 12` in the classic format; `O 0.25 12`, `I 0.25 1`, `S 0.25 SIGWINCH ROWS=24 COLS=80` or `H 0.0 NAME value`.
struct TimingEntry {
  enum class Kind { Output, Input, Signal, Fact };

  Kind kind = Kind::Output;
  Time pause{};
  /// Of output and input: how many bytes of the log it takes.
  std::size_t length = 0;
  /// Of a signal or a fact.
  std::string_view name;
  std::string_view value;
};

std::optional<TimingEntry> parse_timing_entry(std::string_view line);

/// Of `ROWS=24 COLS=80`.
std::optional<Size> parse_window_change(std::string_view value);

}  // namespace castdedup
