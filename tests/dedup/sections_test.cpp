#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "support/programs.hpp"

namespace castdedup::testing {
namespace {

/// `label:first-end` for each section, with `#` before a marker's.
std::string outline(const Recording& recording) {
  std::string text;
  for (const Section& section : clean_document(recording).sections) {
    text += fmt::format("{}{}{}:{}-{}", text.empty() ? "" : " ", section.type == SectionType::Marker ? "#" : "",
                        section.label, section.start_line, section.end_line);
  }
  return text;
}

}  // namespace

TEST_CASE("a marker inside an epoch starts a section at the next line") {
  const auto recording = Recording(20, 3).print("a\nb\n").wait(1s).marker("Build").wait(1s).print("c\n");
  CHECK(outline(recording) == "a:0-2 #Build:2-3");
  const Section section = clean_document(recording).sections[1];
  CHECK(std::tuple(section.start_event, section.end_event, section.start_time, section.end_time) ==
        std::tuple(1U, 3U, 1s, 2s));
}

TEST_CASE("a redraw never moves old text into a later section") {
  auto recording = Recording(20, 3).marker("One").print("a\nb\n").wait(2s).marker("Two").print("c\n").wait(2s);
  CHECK(outline(recording.clear().print("a\nb\nc\nd\n").wait(1s).marker("Three").print("e\n")) ==
        "#One:0-2 #Two:2-4 #Three:4-5");
}

TEST_CASE("a marker exactly on a clear starts at the first new line of that epoch") {
  auto recording = Recording(20, 3).print("a\nb\n").wait(2s);
  SECTION("before it") {
    recording.marker("M").clear();
  }
  SECTION("after it") {
    recording.clear().marker("M");
  }
  CHECK(outline(recording.print("a\nb\nc\n")) == "a:0-2 #M:2-3");
}

TEST_CASE("markers around empty epochs give empty sections") {
  auto recording = Recording(20, 3).print("a\n").wait(1s).marker("M").clear().wait(1s).marker("N").clear().wait(1s);
  CHECK(outline(recording.print("b\n").marker("End")) == "a:0-1 #M:1-1 #N:1-2 #End:2-2");
}

TEST_CASE("a clear that is no redraw starts a section") {
  CHECK(outline(Recording(20, 3).print("a\n").wait(1s).clear().print("b\n")) == "a:0-1 b:1-2");
}

TEST_CASE("a command starts a section, if it was typed or has a prompt mark") {
  auto recording = Recording(20, 9).print("hello\n$ ").type("ls\n").wait(9s).print("one\ntwo\nthree\n");
  CHECK(outline(recording.print("\x1b]133;A\a$ pwd\nhere\n")) == "hello:0-1 ls:1-5 pwd:5-7");
}

TEST_CASE("a label is the command alone, on one line and cut to 80 columns") {
  const std::string prompt = std::string(90, 'p') + "$ ";
  CHECK(outline(Recording(200, 9).print(prompt).type("if  a\n").print("> ").type("fi\n")) == "if a fi:0-2");
  CHECK(outline(Recording(200, 9).print("$ ").type(std::string(81, 'x') + "\n")) == std::string(80, 'x') + "…:0-1");
}

TEST_CASE("a pause of over five seconds starts a section, unless that would be tiny") {
  const auto pause = [](Time time, const char* after) {
    return outline(Recording(20, 9).print("a\nb\nc\n").wait(time).print(after));
  };
  CHECK(pause(5100ms, "d\ne\nf\n") == "a:0-3 d:3-6");
  CHECK(pause(4900ms, "d\ne\nf\n") == "a:0-6");
  CHECK(pause(5100ms, "d\ne\n") == "a:0-5");
}

TEST_CASE("a pause starts no section where commands are known") {
  auto recording = Recording(20, 9).print("$ ").type("make\n").print("a\nb\nc\n").wait(9s).print("D\ne\nf\n");
  CHECK(outline(recording) == "make:0-7");
}

TEST_CASE("a pause starts no section in mid-paragraph") {
  const auto pause = [](const std::string& before, const std::string& after) {
    return outline(Recording(60, 9).print("a\nb\n" + before + "\n").wait(9s).print(after + "\ne\nf\n"));
  };
  CHECK(pause("Reading", "  ⎿ Done") == "a:0-6");
  CHECK(pause("A sentence that is too long for its row goes", "on here") == "a:0-6");
  CHECK(pause("A sentence that is too long for its row ends.", "Next") == "a:0-3 Next:3-6");
}

TEST_CASE("a pause starts no section in mid-screen") {
  auto recording = Recording(20, 9).print("one\ntwo\nthree\n\nfive\nsix\nseven\n");
  CHECK(outline(recording.wait(9s).print("\x1b[4HFour\x1b[8H")) == "one:0-7");
}

TEST_CASE("a program that marks every message is not split at each") {
  Recording recording(20, 9);
  for (const char* message : {"Hello", "Reading a file", "Done"})
    recording.wait(1s).print(fmt::format("\x1b]133;A\a{}\n\x1b]133;B\a\x1b]133;C\a", message));
  CHECK(outline(recording) == "Hello:0-3");
}

TEST_CASE("a label is the first telling line, without its border") {
  CHECK(outline(Recording(20, 9).print("╭──────╮\n│  Hi   there │\n")) == "Hi there:0-2");
}

TEST_CASE("an empty recording has no sections") {
  CHECK(outline(Recording(20, 3)).empty());
}

TEST_CASE("a pause starts a section before the first command") {
  auto recording = Recording(40, 20).print("one\ntwo\nthree\n\n").wait(9s).print("four\nfive\nsix\n$ ").wait(1s);
  CHECK(clean_document(recording.type("ls").wait(200ms).print("\nnotes\n")).sections.size() == 3);
}

}  // namespace castdedup::testing
