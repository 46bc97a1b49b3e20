// What must be settled before CLI11 reads the arguments.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace CLI {
class App;
}  // namespace CLI

namespace castdedup {

/// The same arguments in a form that CLI11 cannot misread: it would take the word after `--title=` for the title,
/// and the options of the command that `rec` runs for ours. Throws UsageError if `rec` seems to lack its file.
std::vector<std::string> unambiguous_words(const CLI::App& app, const std::vector<std::string>& words);

/// Whether the words are a path and options, and so name no command.
bool is_one_path(const CLI::App& app, std::span<const std::string> words);

/// Null if there is none.
const CLI::App* command_named(const CLI::App& app, const std::string& name);

/// The command that a word is most likely a slip for, or nothing.
std::string command_like(const CLI::App& app, const std::string& word);

}  // namespace castdedup
