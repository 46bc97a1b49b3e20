#pragma once

#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "document/document.hpp"

namespace castdedup {

struct ListedCommand {
  std::string file;
  /// From 1.
  std::size_t section = 0;
  /// Of its Enter: in the recording, and in seconds since 1970.
  Time time{};
  std::optional<std::int64_t> timestamp;
  Command command;
};

/// In the order in which they were entered, which across panes is not that of the sections.
std::vector<ListedCommand> list_commands(const std::string& file, const Document& document);

void write_command_table(std::ostream& out, std::span<const ListedCommand> commands);
/// One object on each line.
void write_command_json(std::ostream& out, std::span<const ListedCommand> commands);

}  // namespace castdedup
