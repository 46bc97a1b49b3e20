// The sections of real recordings, against what was entered in them.
#include <catch2/catch.hpp>
#include <sstream>

#include "dedup/key.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

namespace castdedup::testing {
namespace {

/// What follows `mark` in each line that has it.
Rows lines_after(std::string_view mark, const std::string& text) {
  Rows found;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (const std::size_t start = line.find(mark); start != std::string::npos)
      found.push_back(line.substr(start + mark.size()));
  }
  return found;
}

/// Each takes a section that it labels. Returns those that found none.
Rows without_section(const Rows& commands, std::vector<Section> sections) {
  Rows missed;
  for (const std::string& command : commands) {
    const auto own = std::ranges::find_if(sections, [&](const Section& section) {
      return section.command && section.command->text == command && section.label.starts_with(command.substr(0, 70));
    });
    own == sections.end() ? missed.push_back(command) : void(sections.erase(own));
  }
  return missed;
}

}  // namespace

TEST_CASE("prompts to agents label their own sections, and few other sections come between") {
  std::size_t prompts = 0;
  std::size_t sections = 0;
  Rows missed;
  for (const auto& path : recordings_in("talks")) {
    const Rows entered = lines_after("\t", read_file(answer_of(path, ".prompts")));
    const Document document = convert_fixture(path);
    prompts += entered.size();
    sections += document.sections.size();
    std::ranges::move(without_section(entered, document.sections), std::back_inserter(missed));
  }
  REQUIRE(prompts == 159);
  CHECK_THAT(missed, Catch::Equals(Rows{}));
  CHECK(sections - (prompts - missed.size()) <= prompts / 2);
}

TEST_CASE("each prompt to other versions of the agents starts a section") {
  const auto name = GENERATE(as<std::string>(), "claude-1.0.128", "claude-2.1.358", "codex-0.58.0", "gemini-0.72.0");
  const Document document = convert_fixture(fixture("programs/" + name + ".cast.zst"));
  INFO(name);
  CHECK(std::ranges::count_if(document.sections, [](const Section& section) {
          return section.command && section.label.starts_with("zq");
        }) == 10);
}

TEST_CASE("every command in everyday programs labels a section, and nothing else is a command") {
  const auto folder = GENERATE(from_range(everyday_folders()));
  std::size_t count = 0;
  for (const auto& path : recordings_in(folder)) {
    INFO(path);
    const std::string bounds = read_file(answer_of(path, ".bounds"));
    const std::size_t optional = bounds.find("=== also");
    Rows entered = lines_after("$ ", bounds.substr(0, optional));
    // There a command is one word, and other text follows it.
    for (const std::string& rest : lines_after("$ ", bounds.substr(optional)))
      entered.push_back(rest.substr(0, rest.find(' ')));
    const Document document = convert_fixture(path);
    CHECK_THAT(without_section(entered, document.sections), Catch::Equals(Rows{}));
    CHECK(std::ranges::count_if(document.sections, [](const Section& section) {
            return section.command.has_value();
          }) == std::ssize(entered));
    count += entered.size();
  }
  CHECK(count == 42);
}

TEST_CASE("a shell with a prompt on each side, completion and a search gives its commands alone") {
  Rows labels;
  for (const Section& section : convert_fixture(fixture("examples/zsh-sections.cast.zst")).sections)
    labels.push_back(section.label);
  // `git che` was given up with Ctrl-C, which this shell shows just as it shows an Enter.
  CHECK(labels == Rows{"echo hello world", "./runtests", "echo hello world", "ls alpine.log", "git che", "./runtests",
                       "./runtests", "printf nonewline",
                       "echo a long command line that pushes the right prompt away and wraps around the…", "exit"});
}

TEST_CASE("under 1% of lines are dated before the prompt above them") {
  const auto folder = GENERATE(as<std::string>(), "talks", "programs");
  std::size_t lines = 0;
  std::size_t early = 0;
  for (const auto& path : recordings_in(folder)) {
    const Document document = convert_fixture(path);
    Time prompted{};
    for (const Section& section : document.sections) {
      bool is_at_prompt = section.command.has_value();
      for (std::size_t number = section.start_line; number < section.end_line; ++number) {
        const Line& line = document.lines[number];
        if (dedup::has_words(line.text()) && std::exchange(is_at_prompt, false)) prompted = line.shown.time;
        lines += line.text().empty() ? 0 : 1;
        early += !line.text().empty() && line.shown.time < prompted ? 1 : 0;
      }
    }
  }
  CAPTURE(folder, early, lines);
  CHECK(100 * early < lines);
}

}  // namespace castdedup::testing
