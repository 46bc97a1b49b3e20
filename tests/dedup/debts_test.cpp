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

}  // namespace castdedup::testing
