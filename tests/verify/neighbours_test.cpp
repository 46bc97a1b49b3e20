// In each story the deleted line stands elsewhere in the document, so only its neighbours can miss it.
#include <catch2/catch.hpp>

#include "support/programs.hpp"
#include "support/repeated.hpp"
#include "verify/checking.hpp"

namespace castdedup::testing {

TEST_CASE("verify misses a line that the next page starts with, unless it may be a prompt") {
  const auto missing = [](const std::string& line) {
    const std::string before = line + "\none\n" + line + "\ntwo\nthree\nfour\n";
    const std::string after = line + " ls\nfive\n";
    return missing_from(document_with(before + after),
                        Recording(20, 8).print(before + line).wait(2s).clear().print(after));
  };
  CHECK(missing("me$").empty());
  CHECK(missing("me❯").empty());
  CHECK(missing("passed") == "passed\n");
  CHECK(missing("passé") == "passé\n");
}

TEST_CASE("verify misses a line between neighbours that touch elsewhere") {
  const std::string first = "a\nb\nc\nd\ne\nx\n";
  const auto recording = Recording(10, 3).print(first + "f\nb\nc\nx\nd\ne\n");
  CHECK(missing_from(document_with(first + "f\nb\nc\nx\nd\ne\n"), recording).empty());
  CHECK(missing_from(document_with(first + "f\nb\nc\nd\ne\n"), recording) == "x\n");
}

TEST_CASE("verify counts a run of equal lines") {
  const auto recording = Recording(10, 3).print("a\nx\nx\nx\nx\nx\nx\nx\nx\nx\nb\n");
  CHECK(missing_from(document_with("a\nx\nx\nx\nx\nx\nx\nx\nx\nb\n"), recording) == "x\n");
}

TEST_CASE("verify misses a short line that is part of a longer one") {
  const auto echo = [](const std::string& word) {
    return missing_from(document_with("$ echo " + word + "\n$ exit\n"),
                        Recording(30, 4).print("$ echo " + word + "\n" + word + "\n$ exit\n"));
  };
  CHECK(echo(std::string(19, 'a')) == std::string(19, 'a') + "\n");
  CHECK(echo(std::string(20, 'a')).empty());
}

TEST_CASE("three lines on one side of a gap are enough for verify, once the screen is painted") {
  const auto show = [](const Rows& rows, Time time) {
    return Recording(10, 6).print("\x1b[?1049h" + paint(rows)).wait(time).print(paint({"x"})).wait(1s);
  };
  CHECK(missing_from(document_with("a\nb\nc\nd\nx\n"), show({"a", "b", "c", "x", "d"}, 50ms)) == "x\n");
  CHECK(missing_from(document_with("a\nb\nc\nd\nx\n"), show({"a", "b", "c", "x", "d"}, 40ms)).empty());
  CHECK(missing_from(document_with("z\na\nb\nc\nd\nx\n"), show({"a", "x", "b", "c", "d"}, 50ms)) == "x\n");
  CHECK(missing_from(document_with("z\nb\nc\nd\nx\n"), show({"b", "c", "x", "d"}, 50ms)).empty());
}

TEST_CASE("verify does not accuse a line whose own copy follows the lines before it") {
  const auto recording = Recording(10, 8).print("one\nby\nat\nx\nd\ne\n").wait(1s);
  CHECK(missing_from(document_with("one\nby\nat\nx\ntwo\nby\nat\nd\ne\n"), recording).empty());
}

TEST_CASE("a line that ends one page and starts the next may be there once or twice") {
  const std::string first = repeated("wait\nretry\n", 6) + "wait\n";
  const auto recording = Recording(10, 8).print(first).wait(1ms).clear().wait(2s).print("wait\nretry\nwait\n");
  CHECK(missing_from(document_with(first + "wait\nretry\nwait\n"), recording).empty());
  CHECK(missing_from(document_with(first + "retry\nwait\n"), recording).empty());
}

TEST_CASE("verify misses the first line of a rerun after a clear") {
  const auto recording = Recording(10, 6).print("run\na\nb\nc\n").wait(1s).clear().print("run\nd\ne\nf\n");
  CHECK(missing_from(document_with("run\na\nb\nc\nrun\nd\ne\nf\n"), recording).empty());
  CHECK(missing_from(document_with("run\na\nb\nc\nd\ne\nf\n"), recording) == "run\n");
}

TEST_CASE("verify lets a footer be kept once, but misses one of several") {
  auto recording = Recording(10, 6).print("a\nb\nc\nfoot").wait(1s).clear();
  recording.print("d\ne\nf\nfoot").wait(1s).clear().print("g\nh\ni\nfoot").wait(1s);
  CHECK(missing_from(document_with("a\nb\nc\nfoot\nd\ne\nf\ng\nh\ni\n"), recording).empty());
  CHECK(missing_from(document_with("a\nb\nc\nfoot\nd\ne\nf\ng\nh\ni\nfoot\n"), recording) == "foot\n");
}

TEST_CASE("verify lets a clock at the head of each screen tick") {
  const auto recording = Recording(10, 6).print("at 1\na\nb\nc\n").wait(1s).clear().print("at 2\nd\ne\nf\n").wait(1s);
  CHECK(missing_from(document_with("at 1\na\nb\nc\nd\ne\nf\n"), Recording(recording).clear()).empty());
}

TEST_CASE("for verify, to be superseded is not enough in the midst of text") {
  const auto print = [](const std::string& text) { return Recording(10, 9).print(text); };
  CHECK(missing_from(document_with("a\nb\nc\nd\ne\nf\n", "x\n"), print("a\nb\nc\nx\nd\ne\nf\n")) == "x\n");
  CHECK(missing_from(document_with("a\nb\nc\nd\n", "x\n"), print("a\nb\nc\nx\nd\n")).empty());
}

TEST_CASE("verify reads on from one fullscreen visit to the next, past the shell's old rows") {
  auto recording = Recording(10, 6).print("$ ask\n");
  for (const char* page : {"title\na\nb\nc", "title\nd\ne\nf"})
    recording.print("\x1b[?1049h\x1b[H").print(page).wait(1s).print("\x1b[?1049l");
  CHECK(missing_from(document_with("$ ask\ntitle\na\nb\nc\ntitle\nd\ne\nf\n"), recording).empty());
  CHECK(missing_from(document_with("$ ask\ntitle\na\nb\nc\nd\ne\nf\n"), recording) == "title\n");
}

TEST_CASE("verify lets the line at the cursor change, until it has ended") {
  auto recording = Recording(10, 9).print("a\nb\nc\n\nd\ne\nf\x1b[4Hq").wait(200ms);
  CHECK(missing_from(document_with("a\nb\nc\nd\ne\nf\n"), Recording(recording).print("\b \b").wait(1s)).empty());
  CHECK(missing_from(document_with("a\nb\nc\nd\ne\nf\n"), Recording(recording).print("\b\x1b[J").wait(1s)).empty());
  CHECK(missing_from(document_with("a\nb\nc\nd\ne\nf\n"), recording.wait(200ms).clear()) == "q\n");
}

TEST_CASE("for verify, a sweep turns the page") {
  auto recording = Recording(10, 4).print("\x1b[?1049h");
  for (const char* page : {"a\nb\nc\nfoot", "d\ne\nf\nfoot"}) recording.print("\x1b[4S\x1b[H").print(page).wait(1s);
  CHECK(missing_from(document_with("a\nb\nc\nd\ne\nf\nfoot\n"), recording).empty());
  CHECK(missing_from(document_with("a\nc\nd\ne\nf\nfoot\n"), recording) == "b\n");
}

TEST_CASE("verify asks for a command as often as it was typed, though its window comes back") {
  const auto session = [](bool is_typed_again, const std::string& screen = "\x1b[?1049h") {
    auto recording =
        Recording(10, 6).print(screen + "$ ").type("ed").wait(1s).print("\n").clear().print("a\nb\nc\nd").wait(1s);
    recording.clear();
    return (is_typed_again ? recording.print("$ ").type("ed").wait(1s) : recording.print("$ ed"))
        .print("\ndone\n")
        .wait(1s);
  };
  CHECK(missing_from(document_with("$ ed\na\nb\nc\nd\ndone\n"), session(false)).empty());
  CHECK(missing_from(document_with("$ ed\na\nb\nc\nd\ndone\n"), session(true)) == "$ ed\n");
  CHECK(missing_from(document_with("$ ed\na\nb\nc\nd\ndone\n"), session(false, "")) == "$ ed\n");
}

TEST_CASE("for verify, a status line or a pane's title may be superseded in the midst of text") {
  const auto missing = [](const std::string& row, const std::string& shade = "", const char* screen = "\x1b[?1049h") {
    const auto recording = Recording(20, 9).print(screen).print("a\nb\nc\n" + shade + row + "\x1b[m\nd\ne\nf\n");
    return missing_from(document_with("a\nb\nc\nd\ne\nf\n", row + "\n"), recording);
  };
  CHECK(missing("x", "\x1b[7m").empty());
  CHECK(missing("x", "\x1b[44m").empty());
  CHECK(missing("x", "\x1b[34m") == "x\n");
  CHECK(missing("x", "\x1b[7m", "") == "x\n");
  CHECK(missing("┌ x ────┐").empty());
  CHECK(missing("┌ x ───┐") == "┌ x ───┐\n");
  CHECK(missing(" ┌ x ────┐") == " ┌ x ────┐\n");
}

TEST_CASE("verify takes a status line for listed if it is listed with other figures") {
  auto recording = Recording(20, 9).print("a\nb\nc\nat 1\nd\n").wait(1s);
  recording.print("\x1b[4Hat 2\x1b[6H").wait(1s);
  CHECK(missing_from(document_with("a\nb\nc\nd\n", "at 2\n"), recording).empty());
  CHECK(missing_from(document_with("at 2\na\nb\nc\nd\n"), recording).starts_with("at 1\n"));
}

TEST_CASE("verify follows each side of a wall") {
  Recording recording(20, 8);
  for (const char* row : {"a        │h", "b        │i", "c        │j", "x        │y", "d        │k", "x        │y"})
    recording.print(row).print("\n");
  CHECK(missing_from(document_with("a\nb\nc\nx\nd\nx\nh\ni\nj\ny\nk\ny\n"), recording).empty());
  CHECK(missing_from(document_with("a\nb\nc\nd\nx\nh\ni\nj\ny\nk\ny\n"), recording) == "x        │y\n");
  CHECK(missing_from(document_with("a\nb\nc\nx\nd\nx\nh\ni\nj\nk\ny\n"), recording) == "x        │y\n");
}

TEST_CASE("verify follows text that scrolls beneath a header") {
  const auto recording = Recording(10, 3).print("head\x1b[2;3r\x1b[2Hx\na\nb\nc\nx\nd");
  CHECK(missing_from(document_with("head\nx\na\nb\nc\nx\nd\n"), recording).empty());
  CHECK(missing_from(document_with("head\nx\na\nb\nc\nd\n"), recording) == "x\n");
}

}  // namespace castdedup::testing
