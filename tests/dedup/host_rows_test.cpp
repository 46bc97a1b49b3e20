// Which rows at the edges of a screen are a multiplexer's own, and which are text.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

constexpr int kScreenRows = 12;
constexpr int kScreenCols = 40;

Recording screen() {
  return fullscreen(kScreenRows, kScreenCols);
}

/// Rows count from 1, and the cursor stays where it was.
std::string put(int row, std::string_view text) {
  return fmt::format("\x1b{}\x1b[{}H\x1b[K{}\x1b{}", 7, row, text, 8);
}

std::string spanning(std::string_view text) {
  return fmt::format("{:{}}|", text, kScreenCols - 1);
}

std::string shaded(std::string_view text) {
  return "\x1b[7m" + spanning(text) + "\x1b[m";
}

std::string foot(std::string_view text) {
  return put(kScreenRows - 1, text) + put(kScreenRows, text);
}

Recording& run_command(Recording& recording) {
  return recording.wait(2s).type("ls\n").print("milk\n$ ").wait(2s);
}

}  // namespace

TEST_CASE("a row is a pane's again once the bar that stood in it is switched off") {
  const std::string bar = spanning("[main]");
  auto recording = screen().print(paint({bar, bar, "$ "})).wait(2s).type("ls\n");
  recording.print("milk\n$ ").wait(2s).clear().print(paint({bar, "the first line", "the second", "$ "})).wait(2s);
  CHECK(times("the first line\nthe second\n", recording) == 1);
}

TEST_CASE("an editor's title is no multiplexer's bar because the long line beneath it has got shorter") {
  auto recording = screen().print(paint(stacked({spanning("title"), spanning("a long line")}, grove(0, 4))));
  recording.print(go_to(3, 30)).wait(2s).print(put(2, "a short line") + go_to(3)).wait(2s).print("the ");
  CHECK_THAT(clean_text(recording), Catch::StartsWith("title"));
  CHECK(times("a long line", recording) == 0);
}

TEST_CASE("a multiplexer has up to two rows at the foot") {
  const int own = GENERATE(2, 3);
  Rows rows(kScreenRows);
  rows.front() = "$ ";
  std::fill(rows.end() - own, rows.end(), "a row of the host");
  auto recording = screen().print(paint(rows) + "\x1b[1;3H").wait(2s).type("ls\n");
  CHECK(times("a row of the host", recording.print("milk\n$ ").wait(1s)) == (own == 2 ? 0 : 3));
}

TEST_CASE("rows that were taken for a multiplexer's are text again when a shell prints into them") {
  const int count = GENERATE(kScreenRows - 2, kScreenRows + 4);
  auto recording = screen().print(fmt::format("\x1b[{}Hleft\nover\x1b[H$ ", kScreenRows - 1));
  recording.wait(2s).type("show\n").print("\x1b[J" + lines(1, count) + "$ ").wait(1s);
  CHECK(times(lines(1, count), recording) == 1);
}

TEST_CASE("a plain row at the top is a multiplexer's once a shell has scrolled beneath it") {
  auto recording = screen().print(fmt::format("0:sh\x1b[2;{}r\x1b[2H$ ", kScreenRows)).wait(2s);
  recording.type("show\n").print(lines(1, 20) + "$ ").wait(2s);
  for (const std::string command : {"first", "second", "third"})
    recording.print("\x1b[H1:" + command + "\x1b[2H\x1b[J$ ").wait(2s).type(command + "\n").print("done\n$ ").wait(2s);
  CHECK(times("1:", recording) == 0);
  CHECK(times(lines(1, 20), recording) == 1);
}

TEST_CASE("highlighted output in the top row is no status bar") {
  const std::string heading = fmt::format("\x1b[7m{:{}}\x1b[m\n", "Report of the day", kScreenCols);
  auto recording = screen().print("$ ").wait(1s).type("report\n").clear();
  recording.print(heading + lines(1, 3) + "$ ").wait(2s).type("ls\n").print("milk\n$ ").wait(1s);
  CHECK(times("Report of the day\n" + lines(1, 3), recording) == 1);
}

TEST_CASE("above a bar at the foot, the top row is a multiplexer's only if it is a rule") {
  const auto titles = [](const std::string& top) {
    return times("title", run_command(screen().print(put(1, top) + put(kScreenRows, shaded("[main]")) + "\n$ ")));
  };
  CHECK(titles(fmt::format("{:─^{}}", "title", kScreenCols - 2)) == 0);
  CHECK(titles(shaded("title")) == 1);
  CHECK(titles(spanning("title")) == 1);
}

TEST_CASE("a row that spans the top is text if it wraps") {
  const auto titles = [](const std::string& text) {
    return times("title", run_command(screen().print(text + "\n$ ")));
  };
  CHECK(titles(spanning("title")) == 0);
  CHECK(titles(spanning("title") + " and more") == 1);
}

TEST_CASE("one row at the foot is taken off, unless it is shaded as any program's may be") {
  const auto bars = [](const std::string& bar) {
    return times("[main]", run_command(screen().print(put(kScreenRows, bar) + "$ ")));
  };
  CHECK(bars("[main]") == 0);
  CHECK(bars(shaded("[main]")) == 1);
}

TEST_CASE("a multiplexer's rows at the foot are those of the first screen with text that stands") {
  const auto bars = [](Time alone) {
    return times("[main]", run_command(screen().print("\x1b[2J").wait(2s).print("Loading").wait(alone).clear().print(
                               foot("[main]") + "$ ")));
  };
  CHECK(bars(49ms) == 0);
  CHECK(bars(50ms) == 2);
}

TEST_CASE("a bar on the top row stays a multiplexer's while a program shades the last row") {
  auto recording = screen().print(shaded("[main]") + "\n$ ").wait(2s).print(put(kScreenRows, shaded("help"))).wait(2s);
  CHECK(times("[main]", run_command(recording.print(put(kScreenRows, "")))) == 0);
}

TEST_CASE("a small dialog between two long bars is no edit of the screen") {
  const std::string bars = put(1, shaded(letters(38, 't'))) + put(kScreenRows, shaded(letters(38, 'f')));
  auto recording = screen().print(kHideCursor).print(bars + put(5, "delete the plum")).wait(2s);
  CHECK(times("delete the plum", recording.print(put(5, "") + put(2, "done")).wait(2s)) == 1);
}

TEST_CASE("output that comes into an empty top row is text, though it looks like a bar") {
  auto recording = screen().print("\n$ ").wait(2s).type("test\n").clear().print(shaded("3 have failed") + "\n\n$ ");
  CHECK(times("3 have failed", run_command(recording)) == 1);
}

TEST_CASE("a bar stays a multiplexer's while a hidden cursor paints it") {
  auto recording = screen().print(spanning("[main]") + "\n$ ").wait(2s).print(kHideCursor).print("\x1b[H[main] 1");
  CHECK(times("[main]", run_command(recording.wait(60ms).print("\x1b[2;3H\x1b[?25h"))) == 0);
}

TEST_CASE("to erase from the top margin down is to clear a pane, however short the row above it is") {
  auto recording = screen().print(fmt::format("0:sh\x1b[2;{}r\x1b[2H$ ", kScreenRows)).wait(2s).type("watch\n");
  for (const std::string verdict : {"error in parser\n", "warning of lexer\n", "all good now\n"})
    recording.print("\x1b[2H\x1b[Jchecking the sources\nlint has run on all files\n" + verdict).wait(2s);
  CHECK(times("warning of lexer", recording.print("$ ")) == 1);
}

TEST_CASE("the first views wait a second for a shell to show whose the rows are") {
  const auto bars = [](Time greeted) {
    auto recording = screen().print(foot("[main]") + "Welcome\n").wait(greeted).print("$ ");
    return times("[main]", run_command(recording));
  };
  CHECK(bars(999ms) == 0);
  CHECK(bars(1s) == 2);
}

TEST_CASE("a program that hides the cursor keeps the rows around its empty body") {
  const auto titles = [](std::string_view modes) {
    return times("title", screen().print(modes).print(spanning("title") + "\n").wait(2s).print("milk"));
  };
  CHECK(titles("") == 0);
  CHECK(titles(kHideCursor) == 1);
}

TEST_CASE("rows at the foot that have once scrolled, or been empty, are text from then on") {
  const std::string change = GENERATE(fmt::format("\x1b[{}H\nmore", kScreenRows), "\x1b[2J\x1b[Hmore");
  auto recording = screen().print(paint(plants(0, kScreenRows, " is ripe")) + "\x1b[H").wait(2s).print(change).wait(2s);
  CHECK(times("the last words", run_command(recording.clear().print(foot("the last words") + "$ "))) == 2);
}

TEST_CASE("rows at the foot are not proven by a shell while they are empty") {
  auto recording = screen().print(paint(plants(0, kScreenRows, " is ripe")) + "\x1b[H").wait(2s).clear();
  recording.print("$ ").wait(30ms).clear().print("\x1b[?25l" + foot("the last words")).wait(2s);
  CHECK(times("the last words", recording) == 2);
}

TEST_CASE("the top row is a pane's once the cursor has stood in it, and not if that only passes") {
  const auto titles = [](Time at_home) {
    auto recording = screen().print(spanning("title") + "\n$ ").wait(2s).print("l\x1b[H").wait(at_home);
    return times("title", recording.clear().print(kHideCursor).print(spanning("title") + "\nmilk").wait(2s));
  };
  CHECK(titles(49ms) == 0);
  CHECK(titles(50ms) > 0);
}

}  // namespace castdedup::testing
