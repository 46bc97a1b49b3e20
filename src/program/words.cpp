#include "program/words.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <span>

#include "commands/rec_command.hpp"

namespace castdedup {
namespace {

/// No command has such a name.
bool is_path(const std::string& word) {
  return word.find_first_of("./") != std::string::npos;
}

bool takes_value(const CLI::App& command, const std::string& name) {
  const CLI::Option* const option = command.get_option_no_throw(name);
  return option != nullptr && option->get_items_expected_min() > 0;
}

/// Copies options with their values, up to the next positional argument or `--`.
void copy_options(const CLI::App& command, std::span<const std::string>& rest, std::vector<std::string>& words) {
  while (!rest.empty() && rest.front().size() > 1 && rest.front().starts_with('-') && rest.front() != "--") {
    const std::string& word = rest.front();
    const std::string name = word.substr(0, word.find('='));
    const bool names_mode = rest.size() > 1 && (rest[1] == "auto" || rest[1] == "always" || rest[1] == "never");
    if (word == "--color" && command.get_name() == "grep" && !names_mode) {
      // As in grep, it then means `auto`.
      rest = rest.subspan(1);
      continue;
    }
    const std::size_t count = std::min<std::size_t>(name == word && takes_value(command, name) ? 2 : 1, rest.size());
    if (word == name + "=" && takes_value(command, name)) {
      words.insert(words.end(), {name, ""});
    } else {
      words.insert(words.end(), rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(count));
    }
    rest = rest.subspan(count);
  }
}

/// Copies `rec`'s own arguments, and ends them with `--` where its command begins.
void copy_recorders_words(const CLI::App& rec, std::span<const std::string>& rest, std::vector<std::string>& words) {
  copy_options(rec, rest, words);
  if (rest.empty()) return;
  if (rest.front() == "--") {
    if (rest.size() > 1) refuse_command_as_output(rest[1], rest.size() > 2);
    return;
  }
  const std::string& output = rest.front();
  words.push_back(output);
  rest = rest.subspan(1);
  copy_options(rec, rest, words);
  if (!rest.empty() && rest.front() == "--") return;
  refuse_command_as_output(output, !rest.empty());
  if (!rest.empty()) words.emplace_back("--");
}

/// Letters that are added, dropped, changed or swapped with the next.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& least = slips[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      least =
          std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) least = std::min(least, slips[i - 2][j - 2] + 1);
    }
  }
  return slips[a.size()][b.size()];
}

}  // namespace

std::vector<std::string> unambiguous_words(const CLI::App& app, const std::vector<std::string>& words) {
  std::vector<std::string> result;
  std::span<const std::string> rest = words;
  const CLI::App* command = &app;
  for (copy_options(app, rest, result); !rest.empty() && rest.front() != "--"; copy_options(*command, rest, result)) {
    const std::string& word = result.emplace_back(rest.front());
    rest = rest.subspan(1);
    if (command == &app && command_named(app, word)) command = command_named(app, word);
    if (command->get_name() != "rec") continue;
    copy_recorders_words(*command, rest, result);
    break;
  }
  result.insert(result.end(), rest.begin(), rest.end());
  return result;
}

bool is_one_path(const CLI::App& app, std::span<const std::string> words) {
  std::vector<std::string> options;
  copy_options(app, words, options);
  if (words.empty() || !is_path(words.front())) return false;
  words = words.subspan(1);
  copy_options(app, words, options);
  return words.empty();
}

const CLI::App* command_named(const CLI::App& app, const std::string& name) {
  const auto found = app.get_subcommands([&](const CLI::App* command) { return command->get_name() == name; });
  return found.empty() ? nullptr : found.front();
}

std::string command_like(const CLI::App& app, const std::string& word) {
  if (is_path(word)) return {};
  std::string best;
  // A slip for every three letters.
  std::size_t fewest = word.size() / 3 + 1;
  for (const CLI::App* command : app.get_subcommands({})) {
    const std::string& name = command->get_name();
    const bool is_longer_form = word.starts_with(name) || word.ends_with(name);
    const std::size_t slips = is_longer_form ? 1 : slips_between(word, name);
    if (slips >= fewest) continue;
    best = name;
    fewest = slips;
  }
  return best;
}

}  // namespace castdedup
