// A story on each side of each threshold of time.
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

/// Prints the first half of its rows, and the rest after a pause.
Recording& print_in_halves(Recording& recording, const Rows& rows, Time pause) {
  const auto middle = rows.begin() + std::ssize(rows) / 2;
  return recording.print(joined({rows.begin(), middle})).wait(pause).print(joined({middle, rows.end()}));
}

Rows harvest(int first, int count) {
  return plants(first, count, " was picked this year");
}

}  // namespace

TEST_CASE("a program has a glimpse to catch up with a resize") {
  const auto redraw = [](Time delay) {
    auto recording =
        Recording(40, 10).print("$ run\n").wait(1s).print("the first row of the live area\nthe second row\n");
    recording.wait(1s).resize(16, 10).wait(delay);
    return times("first row",
                 recording.print("\x1b[2K\x1b[A\x1b[2K\x1b[A\x1b[2Kthe first row\nof the live area\nthe second row\n"));
  };
  CHECK(redraw(299ms) == 1);
  CHECK(redraw(300ms) == 2);
}

TEST_CASE("a wall that is drawn a stroke before its sides cuts no old row") {
  const auto divide = [](Time pause) {
    const auto frame = [](const Rows& left) {
      Rows rows;
      for (const std::string& row : left) rows.push_back(fmt::format("{:14.14}│beside {}", row, rows.size()));
      return paint(rows);
    };
    auto recording = fullscreen(6).print(paint(harvest(0, 6))).wait(2s).print(frame(harvest(0, 6))).wait(pause);
    for (int first = 6; first < 10; ++first) recording.print(frame(plants(first, 6, " tree"))).wait(1s);
    return clean_document(recording, {.dedup = false}).lines.size();
  };
  CHECK(divide(49ms) + 6 == divide(50ms));
}

TEST_CASE("a line is entered if the cursor has waited behind it for as long as a person takes") {
  const auto rerun = [](Time wait) {
    auto recording = Recording(40, 12).print(lines(1, 9)).wait(2s).print("once more").wait(wait).print("\n");
    return times(lines(1, 9), recording.wait(100ms).clear().print(lines(1, 9)));
  };
  CHECK(rerun(60ms) == 2);
  CHECK(rerun(59ms) == 1);
}

TEST_CASE("a command that comes with a redraw is old, and a later one is entered anew") {
  const auto redraw = [](Time delay) {
    auto recording = Recording(40, 12).print(lines(1, 4)).wait(2s).print("$ make").wait(2s).clear().print(lines(1, 4));
    return times("$ make", recording.wait(delay).print("$ make").wait(1s).print("\ndone\n"));
  };
  CHECK(redraw(499ms) == 1);
  CHECK(redraw(500ms) == 2);
}

TEST_CASE("a menu may take a glimpse to answer a key, and a later one starts a page") {
  const auto complete = [](Time delay) {
    auto recording =
        fullscreen(8).print(lines(1, 3)).wait(2s).print(lines(4, 6) + "> ").wait(2s).type("/he").wait(delay);
    recording
        .print(
            "\x1b"
            "7\x1b[4Hhelp\x1b[K\nhello\x1b[K\nherd\x1b[K\x1b"
            "8")
        .wait(2s);
    return clean_document(recording.print("\x1b[4H" + lines(4, 6) + "> /he").wait(2s)).raw_lines;
  };
  CHECK(complete(299ms) == 7);
  CHECK(complete(300ms) > 7);
}

TEST_CASE("a list that came within a second of its input line is filtered, and a later one is text under a menu") {
  const auto filter = [](Time delay) {
    auto recording =
        fullscreen(8).print("\x1b[7H> ").wait(delay).print("\x1b[H" + joined(harvest(0, 6)) + "\x1b[7;3H").wait(2s);
    recording.print("\x1b[Hfig tree\x1b[K\n\x1b[K\n\x1b[K\n\x1b[K\n\x1b[K\n\x1b[K\n> f").wait(2s);
    return times("banana", recording);
  };
  CHECK(filter(999ms) == 0);
  CHECK(filter(1s) == 1);
}

TEST_CASE("a row that takes the place of a spinner is live for a glimpse") {
  const auto replace = [](Time stay) {
    auto recording =
        Recording(40, 8).print("$ build\nwaited 1 s\n").wait(100ms).print("\x1b[Awaited 2 s\n").wait(100ms);
    return times("linking",
                 recording.print("\x1b[Alinking the program\n").wait(stay).print("\x1b[Afinished\x1b[K\n").wait(2s));
  };
  CHECK(replace(299ms) == 0);
  CHECK(replace(300ms) == 1);
}

TEST_CASE("a dialog that came with a redraw is loose, however tall, and one that came later is text") {
  const auto ask = [](Time delay) {
    auto recording = agent(40, 3).print(lines(1, 4)).wait(2s).print(lines(5, 16)).wait(2s).clear().print(lines(1, 16));
    recording.wait(delay).print(joined(harvest(0, 6))).wait(8s).clear().print(lines(1, 16));
    return times("apple", recording);
  };
  CHECK(ask(499ms) == 0);
  CHECK(ask(500ms) == 1);
}

TEST_CASE("lines that are cleared within a stroke of their coming are loose") {
  const auto flash = [](Time stay) {
    auto recording =
        Recording(40, 3).print(lines(1, 4)).wait(2s).print(lines(5, 16)).wait(2s).print(joined(harvest(0, 6)));
    return times("apple", recording.wait(stay).clear().print(lines(1, 16)));
  };
  CHECK(flash(49ms) == 0);
  CHECK(flash(50ms) == 1);
}

TEST_CASE("a row that ends in padding goes on in the next only if both were painted at one stroke") {
  const auto wrap = [](Time pause) {
    return clean_text(Recording(10, 4).print("one       ").wait(pause).print("two\n"));
  };
  CHECK(wrap(49ms) == "one       two\n");
  CHECK(wrap(50ms) == "one\ntwo\n");
}

TEST_CASE("text that took a second to appear is history, whatever comes after it") {
  const auto rewind = [](Time took) {
    auto recording = agent(40, 3);
    print_in_halves(recording, harvest(0, 12), took).wait(2s).print(lines(1, 20)).wait(2s).clear();
    return times("banana", recording.print(joined(harvest(1, 11)) + numbered("another way to go on", 1, 20)));
  };
  CHECK(rewind(1s) == 1);
  CHECK(rewind(999ms) == 2);
}

TEST_CASE("history that comes twice at the start of a redraw is one, and later it is new") {
  const auto replay = [](Time delay) {
    auto recording = agent(40, 3);
    print_in_halves(recording, harvest(0, 12), 2s).wait(2s).clear().print(joined(harvest(0, 12)) + lines(1, 1));
    return times("banana", recording.wait(delay).print(joined(harvest(0, 12))));
  };
  CHECK(replay(499ms) == 1);
  CHECK(replay(500ms) == 2);
}

TEST_CASE("a redraw may start late only if its text took a second the first time") {
  const auto redraw = [](Time took) {
    Recording recording(40, 3);
    return times(
        "banana",
        print_in_halves(recording, harvest(0, 6), took).wait(2s).clear().wait(1s).print(joined(harvest(0, 6))));
  };
  CHECK(redraw(1s) == 1);
  CHECK(redraw(999ms) == 2);
}

TEST_CASE("the halves of a redraw are a stroke apart at most if it first came at once, and never over five seconds") {
  const auto redraw = [](Time first, Time second) {
    Recording recording(40, 20);
    print_in_halves(recording, harvest(0, 6), first).wait(2s).clear();
    return times("banana", print_in_halves(recording, harvest(0, 6), second));
  };
  CHECK(redraw(0s, 50ms) == 1);
  CHECK(redraw(0s, 51ms) == 2);
  CHECK(redraw(60s, 5s) == 1);
  CHECK(redraw(60s, 5001ms) == 2);
}

TEST_CASE("a like page is a second report if the first has stood for a second") {
  const auto report = [](Time stood) {
    auto recording = Recording(40, 20).print(lines(1, 6) + "all is well\n" + lines(7, 12)).wait(stood).clear();
    return times(lines(1, 6), recording.print(lines(1, 6) + "FAILED\n" + lines(7, 12)));
  };
  CHECK(report(1s) == 2);
  CHECK(report(999ms) == 1);
}

TEST_CASE("a report that took a second to appear is no twin, but has been edited") {
  const auto report = [](Time took) {
    auto recording = agent(40, 20).print(lines(1, 6)).wait(took).print("all is well\n" + lines(7, 12)).wait(2s).clear();
    return times(lines(1, 6), recording.print(lines(1, 6) + "FAILED\n" + lines(7, 12)));
  };
  CHECK(report(1s) == 1);
  CHECK(report(999ms) == 2);
}

TEST_CASE("lines that come again at the end of a redraw are a replay only if they took a second") {
  const auto replay = [](Time took) {
    const std::string start = line_of(200, 's');
    auto recording = agent(300, 3)
                         .print(lines(1, 10))
                         .wait(2s)
                         .print(lines(11, 20) + start)
                         .wait(took)
                         .print("end\n")
                         .wait(2s)
                         .clear();
    return times(start, recording.print(lines(1, 20) + start + "end\n" + start + "end\n"));
  };
  CHECK(replay(1s) == 1);
  CHECK(replay(999ms) == 2);
}

TEST_CASE("a page that fills half the screen within a glimpse is no second run") {
  const auto redraw = [](Time pause) {
    auto recording = Recording(40, 8).print(joined(harvest(0, 6))).wait(2s).clear();
    return times("banana", print_in_halves(recording, harvest(0, 6), pause));
  };
  CHECK(redraw(299ms) == 1);
  CHECK(redraw(300ms) == 2);
}

TEST_CASE("a redraw has gone past a loose line if it adds words a stroke later") {
  const auto go_on = [](Time delay) {
    auto recording =
        agent(40, 12).print(lines(1, 16)).wait(2s).print("Allow it?\n").wait(2s).clear().print(lines(8, 16));
    return times("Allow it?", recording.wait(delay).print(line_of(20, 'n')));
  };
  CHECK(go_on(50ms) == 0);
  CHECK(go_on(49ms) == 1);
}

TEST_CASE("a redraw that overflows the screen at once is complete, and what it leaves out is gone") {
  const auto redraw = [](Time delay) {
    auto recording =
        agent(40, 8).print(lines(1, 10)).wait(20s).print(lines(11, 16)).wait(2s).print("Allow it?\n").wait(2s);
    return times("Allow it?", recording.clear().print(lines(1, 2)).wait(delay).print(lines(3, 16)));
  };
  CHECK(redraw(499ms) == 0);
  CHECK(redraw(500ms) == 1);
}

TEST_CASE("lines are loose at a clear only if they came with the last stroke") {
  const auto flash = [](Time pause) {
    auto recording = Recording(40, 3).print(lines(1, 4)).wait(2s).print(lines(5, 16)).wait(2s);
    return times("apple", print_in_halves(recording, harvest(0, 6), pause).wait(20ms).clear().print(lines(1, 16)));
  };
  CHECK(flash(50ms) == 0);
  CHECK(flash(51ms) == 1);
}

TEST_CASE("rows above the screen can be erased only if they came with the last stroke") {
  const auto erase = [](Time pause) {
    auto recording = Recording(40, 3).print("$ ask\n").wait(1s);
    return times("apple", print_in_halves(recording, harvest(0, 6), pause).wait(2s).print("\x1b[6A\x1b[Jdone\n"));
  };
  CHECK(erase(50ms) == 0);
  CHECK(erase(51ms) == 1);
}

TEST_CASE("a line is the echo of a command if the clear follows within a glimpse") {
  const auto rerun = [](Time delay) {
    auto recording = Recording(40, 14).print(lines(1, 9) + "$ ").wait(2s).type("!!").wait(200ms).print("\nmake\n");
    return times(lines(1, 9), recording.wait(delay).clear().print(lines(1, 9)));
  };
  CHECK(rerun(299ms) == 2);
  CHECK(rerun(300ms) == 1);
}

TEST_CASE("two rows that change after a second, or most figures after five, are another page") {
  const auto change = [](const Rows& rows, Time stood) {
    const Rows first = {"sums", "apple costs 1", "and", "banana weighs 2", ""};
    return times("apple costs 1", fullscreen(9).print(paint(first)).wait(stood).print(paint(rows)));
  };
  const Rows reworded = {"sums", "apple cost 1", "and", "banana weigh 2", ""};
  CHECK(change(reworded, 999ms) == 0);
  CHECK(change(reworded, 1s) == 1);
  const Rows recounted = {"sums", "apple costs 3", "and", "banana weighs 4", ""};
  CHECK(change(recounted, 4999ms) == 0);
  CHECK(change(recounted, 5s) == 1);
}

TEST_CASE("a dashboard's rows come with its clear") {
  const auto watch = [](Time delay) {
    Recording recording(30, 10);
    for (int run = 1; run < 5; ++run)
      recording.clear().wait(delay).print(fmt::format("load {0}\nusers {0}\nfree {0}\n", run)).wait(2s);
    return times("users", recording);
  };
  CHECK(watch(499ms) == 1);
  CHECK(watch(500ms) == 4);
}

TEST_CASE("a mark on a dashboard is listed if it stood for a second") {
  const auto watch = [](Time stood) {
    Recording recording(30, 10);
    for (int run = 1; run < 5; ++run)
      recording.clear()
          .print(fmt::format("{1} database\nusers {0}\nfree {0}\n", run, run == 2 ? "✗" : "✓"))
          .wait(run == 2 ? stood : 2s);
    return superseded_text(clean_document(recording));
  };
  CHECK(watch(1s) == "✗ database\n");
  CHECK(watch(999ms).empty());
}

TEST_CASE("ticks are counted as one run unless over a second lies between them") {
  const auto tick = [](Time gap) {
    auto recording =
        Recording(30, 10).print("waited 1 s\n").wait(1s).print("\x1b[Hwaited 2 s\n").wait(gap).print("news\n").wait(1s);
    return clean_document(recording.print("\x1b[Hwaited 3 s\n")).superseded.size();
  };
  CHECK(tick(1s) == 1);
  CHECK(tick(1001ms) == 2);
}

TEST_CASE("a screen that a resize has garbled is left out if known text follows it within two strokes") {
  const auto is_kept = [](Time stay, std::size_t known, const std::string& garbled) {
    const Rows text = {"title", letters(known), "apple", "banana", "cherry", ""};
    auto recording = fullscreen(6, 60).print(paint(text)).wait(2s).resize(50, 6);
    recording.print(paint({"", garbled, "", "", "", ""})).wait(stay);
    return times(garbled, clean_text(recording.print(paint(text)), {.dedup = false})) > 0;
  };
  CHECK_FALSE(is_kept(99ms, 20, "a torn row"));
  CHECK(is_kept(100ms, 20, "a torn row"));
  CHECK(is_kept(99ms, 19, "a torn row"));
  // One that stays for longer must only have rows that start as known ones do, and be gone within a glimpse.
  CHECK_FALSE(is_kept(299ms, 30, letters(20) + " is torn to pieces"));
  CHECK(is_kept(299ms, 30, letters(19) + " is torn to pieces"));
  CHECK(is_kept(300ms, 30, letters(20) + " is torn to pieces"));
}

}  // namespace castdedup::testing
