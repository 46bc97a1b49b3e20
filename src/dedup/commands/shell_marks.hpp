#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dedup/commands/entry.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::dedup {

/// Reads OSC 133 and 633: `A` a prompt starts, `B` input starts, `E` tells the command, `C` it runs, `D` it has ended.
/// Marks with no input between them give no entry, so a program may mark each of its messages.
class ShellMarks {
 public:
  ShellMarks(Terminal& terminal, Marks& marks) : terminal_(terminal), marks_(marks) {}

  /// What follows the number, such as `D;1`.
  void read(std::string_view mark);

 private:
  const Row& row_at(int row);
  void start_input();
  void run();
  std::string read_input();
  void end(std::string_view code);

  Terminal& terminal_;
  Marks& marks_;
  /// What is known of the next command.
  Entry entry_;
  std::optional<Outcome> outcome_;
  bool marks_starts_ = false;
};

}  // namespace castdedup::dedup
