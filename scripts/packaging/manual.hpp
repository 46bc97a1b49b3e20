// The man page and the shell completions are written from the program's own definition of its command line,
// so they cannot go stale.
#pragma once

#include <string>
#include <vector>

namespace castdedup {

struct OptionHelp {
  /// `-o` and `--output`, or `FILE` for a positional argument.
  std::vector<std::string> names;
  /// What its value is called. Empty for a flag.
  std::string value;
  std::vector<std::string> choices;
  std::string description;
  bool required = false;
  bool repeats = false;

  bool takes_folder() const { return value == "DIR"; }
  bool takes_file() const { return value == "FILE" || value == "OUT"; }
};

struct CommandHelp {
  /// Empty for the main job.
  std::string name;
  std::string description;
  std::vector<OptionHelp> positionals;
  std::vector<OptionHelp> options;
  std::string footer;
};

/// The main job comes first.
using Manual = std::vector<CommandHelp>;

std::string man_page(const Manual& manual);
std::string bash_completion(const Manual& manual);
std::string zsh_completion(const Manual& manual);

}  // namespace castdedup
