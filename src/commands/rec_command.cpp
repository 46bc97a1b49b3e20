#include "commands/rec_command.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <sstream>

#include "batch/inputs.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "interactive/pty.hpp"
#include "interactive/session.hpp"
#include "text/ascii.hpp"

namespace castdedup {
namespace {

void check_output(const RecArguments& arguments) {
  std::error_code ignored;
  if (is_stream(arguments.output) && arguments.keep) throw UsageError("--keep needs a file to save into, not a pipe");
  if (!is_stream(arguments.output) && !arguments.force && std::filesystem::exists(arguments.output, ignored)) {
    throw FileError(arguments.output, "the file exists; --force replaces it");
  }
}

bool is_program(const std::string& name) {
  const auto can_run = [](const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::is_regular_file(file, missing) && ::access(file.c_str(), X_OK) == 0;
  };
  const char* const search_path = std::getenv("PATH");
  std::istringstream folders(search_path && name.find('/') == std::string::npos ? search_path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (can_run(std::filesystem::path(folder) / name)) return true;
  }
  return can_run(name);
}

/// As it would be typed into a shell.
std::string shell_word(const std::string& word) {
  const auto is_plain = [](char byte) { return is_alphanumeric(byte) || std::strchr("%+,-./:=@_", byte) != nullptr; };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return word;
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
  return quoted + "'";
}

Header header_for(const RecArguments& arguments, Size size) {
  Header header{
      .version = arguments.v2 ? 2 : 3, .size = size, .title = arguments.title, .timestamp = std::time(nullptr)};
  for (const std::string& word : arguments.command)
    header.command += (header.command.empty() ? "" : " ") + shell_word(word);
  return header;
}

int record(const RecArguments& arguments, int screen, std::string& warning) {
  Console console(STDIN_FILENO, screen);
  const Size size = arguments.size.value_or(console.size().value_or(Size{}));
  const char* const type = std::getenv("TERM");
  Recorder recorder(arguments.output, header_for(arguments, size), {arguments.keep, arguments.memory_mib << 20U},
                    {users_shell(), type ? type : ""});
  const int status = record_session(
      console, recorder,
      {arguments.command, arguments.size.has_value(), arguments.records_keys, "ctrl-" + arguments.prefix});
  warning = recorder.parting_warning();
  return status;
}

}  // namespace

void refuse_command_as_output(const std::string& output, bool has_command) {
  if (!recording_suffix(output).empty() || is_stream(output)) return;
  if (!is_program(output) && (!has_command || output.find_first_of("./") != std::string::npos)) return;
  throw UsageError(
      fmt::format("{0} looks like a command, but the file comes first: castdedup rec OUT.cast -- {0}{1}; "
                  "to record into a file of that name, put -- after it",
                  shell_word(output), has_command ? " ..." : ""));
}

int run_rec(const RecArguments& arguments) {
  check_output(arguments);
  const bool to_stdout = descriptor_named(arguments.output) == STDOUT_FILENO;
  const std::string name = to_stdout ? "standard output" : arguments.output;
  const int screen = to_stdout ? STDERR_FILENO : STDOUT_FILENO;
  if (::isatty(STDIN_FILENO) == 1 && ::isatty(screen) == 1) {
    log_summary(fmt::format("Recording into {}. Ctrl-{} opens the menu; {} ends it.", name, arguments.prefix,
                            arguments.command.empty() ? "exit" : "the command's exit"));
  }
  try {
    std::string warning;
    const int status = record(arguments, screen, warning);
    log_summary("Recorded into " + name);
    if (!warning.empty()) log_warning(warning);
    return status;
  } catch (const LaunchError& error) {
    log_error(error.what());
    return error.status;
  }
}

}  // namespace castdedup
