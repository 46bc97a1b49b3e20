#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

/// What is listed once a row, beneath some text, has been written over.
std::string listed_after(const std::string& first, Time stood, const std::string& second) {
  auto recording = Recording(60, 8).print(lines(1, 3)).wait(1s).print(first).wait(stood);
  return superseded_text(clean_document(recording.print("\r\x1b[K" + second + "\n").wait(1s)));
}

}  // namespace

TEST_CASE("a row that is written over is listed if it stood for a second") {
  CHECK(listed_after("asking the server", 1s, "done") == "asking the server\n");
  CHECK(listed_after("asking the server", 700ms, "done").empty());
}

TEST_CASE("a row whose figures change is a tick, unless it stood for five seconds") {
  CHECK(listed_after("copied 3 files", 4700ms, "copied 4 files").empty());
  CHECK(listed_after("copied 3 files", 5s, "copied 4 files") == "copied 3 files\n");
}

TEST_CASE("a mark that stood for a second is no spinner") {
  CHECK(listed_after("✗ database", 1s, "✓ database") == "✗ database\n");
  CHECK(listed_after("✗ database", 700ms, "✓ database").empty());
  CHECK(listed_after("⠋ database", 1s, "⠙ database").empty());
}

TEST_CASE("a short row is no tick of a line that only ends in its words") {
  CHECK(listed_after("main.c:", 2s, "you have read main.c") == "main.c:\n");
  CHECK(listed_after("main.c", 2s, "you have read main.c").empty());
}

TEST_CASE("a part of a longer word or number is no copy") {
  CHECK(listed_after("ERROR", 9s, "ERRORS: 0") == "ERROR\n");
  CHECK(listed_after("ERROR", 9s, "ERROR: none").empty());
  CHECK(listed_after("the tests that failed: 1", 9s, "the tests that failed: 12") == "the tests that failed: 1\n");
  CHECK(listed_after("the tests that failed: 1", 9s, "the tests that failed: 1 of 2").empty());
}

TEST_CASE("nor is the end of a word or of a number, or a number without its sign") {
  const auto [first, second] = GENERATE(table<std::string, std::string>({{"0 left", "10 left"},
                                                                         {"1 left", "-1 left"},
                                                                         {"5 left", "2.5 left"},
                                                                         {"safe", "unsafe"},
                                                                         {"верно", "неверно"},
                                                                         {"ok", "not_ok"},
                                                                         {"5 left", "−5 left"},
                                                                         {"30 left", "1:30 left"},
                                                                         {"234 left", "1 234 left"}}));
  const std::string more = GENERATE("", " in the last of the modules");
  CHECK(listed_after(first + more, 9s, second + more) == first + more + "\n");
  CHECK(listed_after(first + more, 9s, "- " + first + more).empty());
}

TEST_CASE("a number is not the whole part of one with decimals, but may end a sentence") {
  const std::string more = GENERATE("", " in the last of the modules");
  CHECK(listed_after("took" + more + " 2", 9s, "took" + more + " 2.5") == "took" + more + " 2\n");
  CHECK(listed_after("took" + more + " 2", 9s, "took" + more + " 2.").empty());
}

TEST_CASE("a number is not the first group of a longer one") {
  CHECK(listed_after("the size of all the files: 1", 9s, "the size of all the files: 1 234") ==
        "the size of all the files: 1\n");
}

TEST_CASE("a row of wide letters is found wherever a longer one has it") {
  CHECK(listed_after("分歧的时刻表", 9s, "不会再出现分歧的时刻表").empty());
}

TEST_CASE("a long row that is streamed on in the midst of a word has only grown") {
  CHECK(listed_after("the answer comes in little pie", 9s, "the answer comes in little pieces").empty());
}

TEST_CASE("a line that has scrolled away is listed if a reprint has it only as a part of a longer word") {
  const auto [first, second] =
      GENERATE(table<std::string, std::string>({{"0 errors\n", "10 errors\n"}, {"FAIL\n", "FAILED\n"}}));
  auto recording = Recording(60, 8).print(lines(1, 20) + first + lines(21, 60)).wait(100ms).clear();
  CHECK(superseded_text(clean_document(recording.print(lines(1, 20) + second + lines(21, 62)).wait(1s))) == first);
}

TEST_CASE("a row that a wrap has cut from a word is found in its line") {
  auto recording = Recording(20, 8).print(lines(1, 3) + std::string(19, '-') + " " + std::string(19, '=') +
                                          "understanding it takes a while\n");
  CHECK(superseded_text(clean_document(recording.wait(9s).clear().print("done\n").wait(1s))).empty());
}

}  // namespace castdedup::testing
