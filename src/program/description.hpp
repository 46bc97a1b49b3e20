// The command line as plain values, for what is written from it.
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

Manual describe_program();

}  // namespace castdedup
