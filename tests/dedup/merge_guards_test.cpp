// In each story a rule of the merge would lose text, if it went one step further.
#include <catch2/catch.hpp>

#include "dedup/ledger/ledger.hpp"
#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

const std::string kFailure = "2026-03-01 10:00:00 worker has failed s";

/// Someone enters a line that was pasted, and so is not firm.
Recording& paste(Recording& recording, const std::string& line) {
  return recording.print(line).wait(1s).print("\n");
}

Recording& run(Recording& recording, std::string_view command) {
  return recording.print("$ ").wait(2s).type(command).wait(200ms).print("\n").wait(100ms);
}

}  // namespace

TEST_CASE("a top row that ends in an ellipsis is a copy only of a long start that is known") {
  const auto shows = [](const std::string& top) {
    auto recording = agent(40, 6).print(kFailure + "ince noon\n").wait(2s).clear();
    return times("…", recording.print(top + "…\nsomething else\n")) == 1;
  };
  CHECK_FALSE(shows(kFailure));
  CHECK(shows(fmt::format("{:>39}", "has failed s")));
  CHECK(shows(kFailure + "ince"));
}

TEST_CASE("a line that each run cuts short is no heading") {
  Recording recording(40, 6);
  for (int turn = 0; turn < 2; ++turn) run(recording, "make").clear().print(kFailure + "…\n");
  CHECK(times(kFailure, recording) == 2);
}

TEST_CASE("a command on the top row is no heading") {
  auto recording = agent(40, 6).print(kFailure + "ince noon\n").wait(2s).clear();
  CHECK(times(kFailure, paste(recording, kFailure + "…").print("not found\n")) == 2);

  auto pinned = agent(40, 6).print("$ make the whole thing\n" + joined(plants(0, 9, " tree"))).wait(2s).clear();
  paste(pinned.wait(1s), "$ make the whole thing").print("\x1b[2;6r\x1b[2H" + lines(1, 4)).wait(1s).print(lines(5, 7));
  CHECK(times("$ make the whole thing", pinned) == 2);
}

TEST_CASE("text that comes twice on a page is a replay only if it is history") {
  const std::string first = line_of(30, 'a');
  const std::string old = first + line_of(60, 'b');
  const auto repeats = [&](Recording recording) {
    return times(first, recording.wait(2s).clear().print(first + "news\n" + old));
  };
  CHECK(repeats(agent(80, 2).print(old)) == 1);
  CHECK(repeats(agent(80, 9).print(old)) == 2);
  CHECK(repeats(Recording(80, 2).print(old)) == 2);
}

TEST_CASE("a line that only ends in replayed text stays") {
  const std::string old = line_of(30, 'a') + line_of(30, 'b') + line_of(60, 'c');
  auto recording = agent(80, 2).print(old).wait(2s).clear();
  CHECK(times("he said", recording.print("he said " + line_of(30, 'a') + line_of(30, 'b') + old)) == 1);
}

TEST_CASE("after a resize, a title that comes again beneath the text is said again") {
  const std::string title = line_of(50, 't');
  auto recording = agent(80, 20).print(title + "\n\n" + lines(1, 9)).wait(2s).resize(70, 20);
  CHECK(times(title, recording.clear().print(lines(1, 9) + title)) == 2);
}

TEST_CASE("of two lines that overlap, each stays if it has text of its own") {
  const std::string shared = letters(40, 's');
  const auto text_of_both = [](const std::string& old, const std::string& now) {
    return clean_text(agent(80, 9).print(old + "\n").wait(2s).clear().print(now + "\n"));
  };
  CHECK(text_of_both("a " + shared, shared + " z") == "a " + shared + "\n" + shared + " z\n");
  CHECK(text_of_both(shared + " z", "a " + shared) == shared + " z\na " + shared + "\n");
  const std::string broken = shared.substr(0, 20) + "\n" + shared.substr(20);
  CHECK(text_of_both(shared, "a " + broken) == shared + "\na " + broken + "\n");
  CHECK(text_of_both(shared, broken + " z") == shared + "\n" + broken + " z\n");
}

TEST_CASE("an entered line has no later form, and is no menu") {
  const std::string instead = GENERATE("$ make part 2\n", "");
  auto recording = agent(80, 30).print(lines(1, 32) + "\x1b[16A\x1b[J").wait(2s);
  paste(recording, "$ make part 1").print(lines(33, 40)).wait(2s);
  CHECK(times("$ make part 1", recording.clear().print(lines(1, 16) + instead + lines(33, 40))) == 1);
}

TEST_CASE("a command that is recalled and edited stays as it was entered") {
  auto recording = agent(80, 9).print(lines(1, 12)).wait(2s);
  paste(recording, "$ make all").print("done\n$ ").wait(2s).clear().print(lines(1, 12) + "$ ");
  recording.wait(1s).print("make all").wait(2s);
  CHECK(times("$ make all", recording.print("\r\x1b[K$ ls").wait(2s)) == 1);
}

TEST_CASE("a command that was entered twice stays twice, though a reprint shows it once") {
  auto recording = agent(80, 3).print(lines(1, 16));
  run(recording, "make the whole thing").print("not yet\n");
  run(recording, "make the whole thing").print(lines(17, 30)).wait(2s).clear();
  recording.print(lines(1, 16) + "$ make the whole thing\nnot yet\n" + lines(17, 30));
  CHECK(times("make the whole thing", recording) == 2);
}

TEST_CASE("what is typed is no copy") {
  auto recording = history().clear().print(lines(1, 17)).wait(100ms);
  CHECK(times("line of the text 18", recording.type("line of the text 18")) == 2);
}

TEST_CASE("a command's output is new, unless it is the screen of a program that another shell waits for") {
  const auto runs = [](Recording recording) {
    return times("line of the text 3", run(recording.print(lines(1, 5)), "make").clear().print(lines(1, 5)));
  };
  Recording recording = fullscreen(12);
  SECTION("the same command") {
    run(recording, "make").clear();
  }
  SECTION("plain output") {
    run(recording, "build");
  }
  CHECK(runs(recording) == 2);

  auto unasked = fullscreen(12).print("$ ").wait(2s).print("\x1b[2J\x1b[3H" + lines(1, 5)).wait(2s);
  unasked.type("make").wait(200ms).print("\n").wait(100ms).clear().print(lines(1, 5));
  CHECK(times("line of the text 3", unasked) == 2);
}

TEST_CASE("blank lines do not make a second run look quick") {
  Recording recording(40, 40);
  for (int turn = 0; turn < 2; ++turn) {
    recording.clear();
    for (const std::string& result : plants(0, 3, " has passed\n\n")) recording.print(result).wait(40ms);
    recording.print("The run is done\n").wait(2s);
  }
  CHECK(times("The run is done", recording) == 2);
}

TEST_CASE("a run that reads like the last but one is a further run") {
  const Time pace = GENERATE(0ms, 20ms, 30ms, 50ms);
  Recording recording(80, 40);
  for (const char* verdict : {"PASS", "FAIL", "PASS"}) {
    recording.clear().print("\n> app test\n> watching the tests\n\n");
    for (const std::string& name : plants(0, 3, ".test.js\n"))
      recording.print(fmt::format("{} tests/{}", name.starts_with("banana") ? verdict : "PASS", name)).wait(pace);
    recording.print("\nTests: 3 total\n\nWatching for changes...\n").wait(2s);
  }
  CHECK(times("PASS tests/banana", recording) == 2);
}

TEST_CASE("one slow return to a view does not make a run of each later one") {
  const std::string other = joined(grove(0, 9));
  auto recording = agent(40, 20).print(lines(1, 9)).wait(2s).clear().print(other).wait(2s).clear();
  for (int line = 1; line <= 9; ++line) recording.print(lines(line, line)).wait(100ms);
  for (int turn = 0; turn < 3; ++turn) recording.wait(2s).clear().print(other).wait(2s).clear().print(lines(1, 9));
  CHECK(times(other, recording) == 1);
  CHECK(times(lines(1, 9), recording) == 2);
}

TEST_CASE("a page that is scrolled back to comes before the last, unless it goes on from there") {
  const auto go_back = [](const std::string& more) {
    auto recording = editor(4).print(paint(plants(4, 4, ""))).wait(2s);
    return clean_text(recording.print("\x1b[H\x1bM" + paint(plants(0, 4, ""))).wait(2s).print(more));
  };
  CHECK(go_back("") == joined(plants(0, 8, "")));
  CHECK(go_back("\nkiwi") == joined(plants(4, 4, "")) + joined(plants(0, 4, "")) + "kiwi\n");
}

TEST_CASE("the ledger owes a line that it is told to renew with other text") {
  const auto line = [](std::string_view text) {
    dedup::ShownLines one;
    one.push_back({.line = Line(text)});
    return one;
  };
  dedup::Debts debts(true);
  dedup::Ledger ledger(debts);
  ledger.insert(0, line("old words"));
  dedup::ShownLines page = line("new text");
  ledger.renew(0, page, 1);
  const auto listed = std::move(debts).settle(ledger.lines());
  REQUIRE(listed.size() == 1);
  CHECK(listed[0].superseded.lines[0].text() == "old words");
}

TEST_CASE("the open last line of a run lies over no text of the last run") {
  auto recording = Recording(40, 12).print(lines(5, 9)).wait(2s).print(lines(10, 12)).wait(2s);
  CHECK(times("summary", recording.clear().print("heading\n" + lines(5, 10) + "summary")) == 1);
}

TEST_CASE("text that a command prints again is no report, whose redraw would be a further run") {
  auto recording = agent(40, 16).print(joined(grove(0, 12)) + "$ ").wait(2s).type("top").wait(200ms).print("\n");
  recording.wait(100ms).clear().print(joined(grove(0, 6))).wait(2s).clear().print(joined(grove(0, 12)));
  CHECK(times("apple", recording) == 2);
  CHECK(times("lemon", recording) == 1);
}

}  // namespace castdedup::testing
