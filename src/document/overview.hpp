#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "document/document.hpp"

namespace castdedup {

/// When a recording was made, what ran in it, and how that ended.
struct Overview {
  std::optional<std::int64_t> timestamp;
  /// The label of the first command that was entered, else the command that was recorded.
  std::string first_command;
  std::size_t commands = 0;
  /// Nothing if no command's exit code is known.
  std::optional<std::size_t> failed_commands;
  std::optional<int> exit_status;

  bool has_failure() const { return failed_commands.value_or(0) > 0 || exit_status.value_or(0) != 0; }
};

inline bool has_failed(const Section& section) {
  return section.command && section.command->exit_code.value_or(0) != 0;
}

inline Overview overview_of(const Document& document) {
  const Source& source = document.source;
  Overview overview{.timestamp = source.timestamp, .first_command = source.command, .exit_status = source.exit_status};
  for (const Section& section : document.sections) {
    if (!section.command) continue;
    if (++overview.commands == 1)
      overview.first_command = section.type == SectionType::Marker ? section.command->text : section.label;
    if (section.command->exit_code)
      overview.failed_commands = overview.failed_commands.value_or(0) + (has_failed(section) ? 1 : 0);
  }
  return overview;
}

}  // namespace castdedup
