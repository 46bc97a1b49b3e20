#include <memory>

#include "commands/grep_command.hpp"
#include "program/command_line.hpp"
#include "program/options.hpp"

namespace castdedup {
namespace {

void add_matching_options(CLI::App& command, SearchOptions& search) {
  const auto add_pattern = [&search](const std::string& pattern) { search.patterns.push_back(pattern); };
  add_repeated(command, "-e,--regexp", add_pattern, "A pattern, in the place of PATTERN; may be repeated")
      ->type_name("REGEX");
  command.add_flag("-i,--ignore-case", search.ignores_case, "Take capital and small letters as equal");
  command.add_flag("-F,--fixed-strings", search.is_fixed, "Take the pattern as plain text");
  command.add_flag("-w,--word-regexp", search.whole_words, "Match only whole words");
  command.add_flag("-x,--line-regexp", search.whole_lines, "Match only whole lines");
  command.add_flag("-v,--invert-match", search.inverts, "Find the lines that do not match");
  command.add_flag("--superseded", search.superseded, "Also search menus, status lines and earlier forms of lines");
  command.add_flag("-E,-H,-n,-r")->description("Change nothing: they are always so");
}

void add_showing_options(CLI::App& command, SearchOptions& search, SearchStyle& style) {
  using Shows = SearchStyle::Shows;
  const auto add_count = [&](const std::string& name, const std::function<void(std::size_t)>& set,
                             const std::string& description) {
    command.add_option_function<std::size_t>(name, set, description)
        ->type_name("N")
        ->check(CLI::NonNegativeNumber.description(""));
  };
  add_count(
      "-C,--context", [&search](std::size_t count) { search.before = search.after = count; },
      "Print lines around each");
  add_count(
      "-B,--before-context", [&search](std::size_t count) { search.before = count; }, "Print lines before each");
  add_count(
      "-A,--after-context", [&search](std::size_t count) { search.after = count; }, "Print lines after each");
  add_count(
      "-m,--max-count", [&search](std::size_t count) { search.most = count; }, "Find at most so many lines in a file");
  // As in grep, a later one of these outweighs an earlier, in whatever order they are given.
  const auto add_shows = [&](const std::string& name, Shows shows, const std::string& description) {
    command.add_flag_callback(
        name, [&style, shows] { style.shows = shows; }, description);
  };
  add_shows("-o,--only-matching", Shows::Matches, "Print only what matches");
  add_shows("-c,--count", Shows::Count, "Print how many lines each file has that match");
  add_shows("-L,--files-without-match", Shows::FileIfNotFound, "Print the names of the files with no match");
  add_shows("-l,--files-with-matches", Shows::FileIfFound, "Print the names of the files with a match");
  add_shows("-q,--quiet", Shows::Nothing, "Print nothing, and stop at the first match");
  command.add_flag("--json", style.json, "Print a JSON object for each line");
}

}  // namespace

void add_grep(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] =
      add_command(app, chosen, "grep", "Search the clean text, and say when each line was shown", run_grep, kTrouble);
  // To grep, `-h` means something else, and the help's status would say "found".
  command.set_help_flag("--help", "Print this help message and exit");
  // CLI11 would read an empty word as no value.
  const auto set_pattern = [&arguments = arguments](const std::string& pattern) { arguments.pattern = pattern; };
  command.add_option_function<std::string>("PATTERN", set_pattern, "A regular expression, in RE2's syntax")
      ->type_name("");
  add_words(command, "PATH", arguments.paths, "Recordings, JSON documents, or folders of them");
  add_matching_options(command, arguments.search);
  add_showing_options(command, arguments.search, arguments.style);
  add_color_option(command, arguments.color);
  add_unwrap_option(command, arguments.unwraps);
  add_jobs_option(command, arguments.workers);
  add_read_options(command, arguments.read);
  command.footer(
      "Prints FILE:TIME:[SECTION]:LINE:TEXT. Exits 0 if a line is found, 1 if none is and 2 on trouble.\n\n"
      "Examples:\n"
      "  castdedup grep -i 'segmentation fault' casts\n"
      "  castdedup grep -C 2 --json FAIL session.cast");
}

}  // namespace castdedup
