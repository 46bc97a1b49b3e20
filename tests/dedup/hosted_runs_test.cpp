// Watchers and live areas, by themselves and inside a multiplexer, whose status bar and way to clear must not matter.
#include <catch2/catch.hpp>

#include <fmt/core.h>

#include "support/programs.hpp"
#include "support/recording.hpp"
#include "verify/verify.hpp"

namespace castdedup::testing {
namespace {

/// Its rows, and its way to clear a pane.
struct Host {
  enum Way { None, Sweeps, ErasesRows, ErasesAtOnce, ErasesFirstRowLast };
  Way way = None;
  int above = 0;
  int below = 0;
  bool is_shaded = true;
};

/// A program with 15 rows.
class Hosted {
 public:
  explicit Hosted(Host host) : host_(host), recording_(50, host.above + kRows + host.below) {
    if (host.way == Host::None) return;
    print(fmt::format("\x1b[?1049h\x1b[{0};{1}r\x1b[{0}H", top_, top_ + kRows - 1)).tick();
    // Only one shaded bar at the foot is known without having been seen around an empty pane.
    if (host.below != 1 || !host.is_shaded) pause(100ms);
  }

  Hosted& print(const std::string& text) {
    recording_.print(text);
    return *this;
  }
  Hosted& pause(Time time) {
    recording_.wait(time);
    return *this;
  }
  /// The clock ticks meanwhile.
  Hosted& rest(int seconds) {
    for (; seconds > 0; --seconds) pause(700ms).tick().pause(300ms);
    return *this;
  }
  Hosted& clear() {
    switch (host_.way) {
      case Host::None: return print("\x1b[H\x1b[2J");
      case Host::Sweeps: return print(fmt::format("\x1b[{}S\x1b[{}H", kRows, top_));
      case Host::ErasesAtOnce: return print(fmt::format("\x1b[{}H\x1b[J", top_));
      case Host::ErasesFirstRowLast: return print(fmt::format("\x1b[{}H\x1b[J\x1b[A\x1b[K", top_ + 1));
      case Host::ErasesRows: break;
    }
    print(fmt::format("\x1b[{}H\x1b[K", top_));
    for (int row = 1; row < kRows; ++row) print("\n\x1b[K");
    return print(fmt::format("\x1b[{}H", top_));
  }
  /// Without blank lines and the bar. All of it must have been seen by `verify` too.
  std::string text() const {
    std::string text;
    const Document document = clean_document(recording_);
    CastReader reader = read_cast(recording_.cast());
    CHECK(verify(reader, document).invented.empty());
    for (const Line& line : document.lines) {
      if (!line.empty() && !line.text().starts_with("[0] main")) text.append(line.text()) += '\n';
    }
    return text;
  }

 private:
  static constexpr int kRows = 15;

  Hosted& tick() {
    ++seconds_;
    for (int row = 1; row <= recording_.size().rows; ++row) {
      if (row >= top_ && row < top_ + kRows) continue;
      print(fmt::format("\x1b{}\x1b[{}H\x1b[{}m[0] main {:41}\x1b{}", 7, row, host_.is_shaded ? 42 : 0, seconds_, 8));
    }
    return *this;
  }

  Host host_;
  int top_ = host_.above + 1;
  Recording recording_;
  int seconds_ = 0;
};

std::string without_blanks(std::string text) {
  for (std::size_t gap = 0; (gap = text.find("\n\n")) != std::string::npos;) text.erase(gap, 1);
  return text.substr(text.find_first_not_of('\n'));
}

constexpr const char* kCounts = "Suites that have run: 0 of 3\nSnapshots that were taken: 0\nTime so far: 0 s";
constexpr const char* kTakeDownCounts = "\r\x1b[K\x1b[A\x1b[K\x1b[A\x1b[K";

/// Prints each result above a live area, which a report with some of the same rows then replaces. Returns the text.
std::string run_suites(Hosted& program, const Rows& results, const std::string& verdict, int notes) {
  program.print(kCounts);
  for (const std::string& result : results) program.pause(200ms).print(kTakeDownCounts + result + "\n" + kCounts);
  const std::string report = verdict + "\nSnapshots that were taken: 0\nTime so far: 2 s\nAll suites have been run.\n" +
                             numbered("note", 1, notes);
  program.pause(200ms).print(kTakeDownCounts + report);
  return joined(results) + report;
}

Host any_host() {
  using enum Host::Way;
  return GENERATE(Host{}, Host{Sweeps, 0, 1}, Host{Sweeps, 0, 1, false}, Host{Sweeps, 0, 2}, Host{ErasesRows, 0, 1},
                  Host{ErasesRows, 0, 2, false}, Host{ErasesRows, 1, 0}, Host{ErasesAtOnce, 1, 0, false},
                  Host{ErasesAtOnce, 2, 0}, Host{ErasesFirstRowLast, 1, 0}, Host{ErasesFirstRowLast, 0, 0});
}

}  // namespace

TEST_CASE("a live area that ends as a report keeps it, in each run of a watcher") {
  const Host host = any_host();
  const int results = GENERATE(3, 9, 20);
  const int notes = GENERATE(0, 8);
  CAPTURE(host.way, host.above, host.below, results, notes);
  Hosted program(host);
  std::string wanted;
  for (const std::string verdict : {"passed", "FAILED", "passed", "FAILED"}) {
    Rows lines;
    for (char name = 'a'; name < 'a' + results; ++name) lines.push_back(fmt::format("{} {}", name, verdict));
    wanted += run_suites(program.clear(), lines, "The last suite has " + verdict, notes);
    program.print("Press w for more").rest(6);
  }
  std::string text = program.text();
  // The line at the cursor may be the program's own.
  for (std::size_t hint = 0; (hint = text.find("Press w for more\n")) != std::string::npos;) text.erase(hint, 17);
  CHECK(text == wanted);
}

TEST_CASE("a live area that has sunk with the cursor is written over, however much of the screen it is") {
  Hosted program(any_host());
  program.print(kCounts).pause(400ms).print(kTakeDownCounts + std::string("one is done\n") + kCounts).pause(400ms);
  CHECK(program.print(kTakeDownCounts + std::string("That was all.\n")).rest(2).text() ==
        "one is done\nThat was all.\n");
}

TEST_CASE("lines that sink as an editor scrolls back are no live area") {
  const auto [modes, cursor] = GENERATE(std::pair("", 2), std::pair("\x1b[?2004h", 3));
  const Rows file = {"the first line of the old file", "and the second line of it", "and a third"};
  auto recording = Recording(50, 8).print(fmt::format("\x1b[?1049h{}{}\x1b[{}H", modes, paint(file), cursor)).wait(2s);
  recording.print(paint({"top", file[0], file[1], file[2]}) + fmt::format("\x1b[{}H", cursor + 1)).wait(2s);
  recording.print(paint({"top", "another file has come", "", file[2]}) + "\x1b[2H").wait(2s);
  CHECK_THAT(clean_text(recording), Catch::Contains(file[0]));
}

TEST_CASE("quick runs that begin and end alike are each kept whole") {
  const Host host = any_host();
  CAPTURE(host.way, host.above, host.below);
  Hosted program(host);
  std::string wanted;
  for (const std::string error : {"", "error: the sum is off by 4\n", "", "error: the sum is off by 5\n", ""}) {
    const std::string run = "Checking the sources\n\n" + error + "lint has run on all files\n\nWaiting for changes\n";
    program.clear().print(run).rest(6);
    wanted += run;
  }
  CHECK(program.text() == without_blanks(wanted));
}

TEST_CASE("a short run is kept between two long ones, though the cursor is hidden") {
  const Host host = any_host();
  CAPTURE(host.way, host.above, host.below);
  Hosted program(host);
  program.print("\x1b[?25l");
  std::string wanted;
  for (const int failures : {0, 7, 0, 8, 0}) {
    const std::string run = fmt::format("\n  {} passing ({}ms)\n\n", 9 - failures, wanted.size()) +
                            numbered(fmt::format("in round {}, broken test", wanted.size()), 1, failures) +
                            "waiting for changes...\n";
    program.clear().print(run).rest(6);
    wanted += run;
  }
  CHECK(program.text() == without_blanks(wanted));
}

TEST_CASE("an error that is cleared away at once is kept, though it is the last line above a status bar") {
  const Host host = any_host();
  const Time stood = GENERATE(0ms, 60ms, 3000ms);
  CAPTURE(host.way, host.above, host.below, stood.count());
  Hosted program(host);
  std::string wanted;
  for (const std::string step : {"ERROR: cannot write to the folder\n", "downloading the packages\n", "all done\n"}) {
    program.clear().print("Installer\n" + step).pause(stood);
    wanted += "Installer\n" + step;
  }
  CHECK(program.rest(2).text() == wanted);
}

TEST_CASE("a viewer that clears, and prints text that has slid between a title and a hint, has each line once") {
  Hosted program(any_host());
  for (int first = 1; first < 14; first += 3)
    program.clear()
        .print("The viewer\n" + numbered("a line of the file, number", first, first + 11) + "j and k scroll\n")
        .rest(2);
  CHECK(program.text() == "The viewer\n" + numbered("a line of the file, number", 1, 24) + "j and k scroll\n");
}

TEST_CASE("a program that erases all its rows before it paints has not cleared the screen") {
  auto recording = Recording(30, 6).print("\x1b[?1049h\x1b[?25l");
  for (const Rows& menu : {Rows{"> apples", "  pears", "  plums"}, Rows{"  apples", "> pears", "  plums"}})
    recording.print(paint(Rows(6)) + paint(menu) + "\x1b[6Hq quits").wait(2s);
  CHECK(without_blanks(clean_text(recording)) == "  apples\n> pears\n  plums\nq quits\n");
}

TEST_CASE("a screen that is erased row by row twice over is cleared once") {
  Hosted program({Host::ErasesRows, 0, 1});
  const std::string run = numbered("a test that has passed, number", 1, 6);
  program.print(run + "FAILED\n").rest(6).clear().clear().print(run + "passed\n").rest(6);
  CHECK(program.text() == run + "FAILED\n" + run + "passed\n");
}

TEST_CASE("a program that erases its frame from the bottom up has not cleared the screen") {
  Hosted program(GENERATE(Host{Host::ErasesRows, 0, 1}, Host{Host::ErasesAtOnce, 1, 0}));
  const std::string list = numbered("an item of the list, number", 1, 14);
  program.print(list + "first choice").rest(2);
  for (int row = 1; row < 15; ++row) program.print("\r\x1b[K\x1b[A");
  CHECK(program.print("\x1b[K" + list + "second choice").rest(2).text() == list + "second choice\n");
}

TEST_CASE("a later run that is cut into two pages does not write over a tall one that has finished") {
  const Host host = any_host();
  CAPTURE(host.way, host.above, host.below);
  Hosted program(host);
  const auto failure = [](int value) {
    return numbered("a line of the trace, number", 1, 5) + fmt::format("\nexpected {}\n", value) +
           numbered("and of the source, number", 1, 5);
  };
  const std::string start = numbered("a test that has passed, number", 1, 12) + "\n";
  program.print("starting\n")
      .rest(2)
      .clear()
      .print(start + failure(4) + "Press w")
      .rest(6)
      .clear()
      .print("all is well\n")
      .rest(6);
  program.clear().print(numbered("quite another first page, line", 1, 12)).rest(2);
  program.print("\x1b[H");
  std::string painted;
  for (const char byte : failure(5) + "\n") painted += byte == '\n' ? "\x1b[K\n" : std::string(1, byte);
  CHECK_THAT(program.print(painted).rest(2).text(), Catch::Contains("expected 4") && Catch::Contains("expected 5"));
}

}  // namespace castdedup::testing
