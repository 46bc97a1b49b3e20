// A story on each side of each weight by which the merge sets a page against old text.
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {

TEST_CASE("a page turn may overlap the last page by little more than a word") {
  const auto turn = [](std::size_t length) {
    const std::string shared = line_of(length, 's');
    return times(shared,
                 Recording(40, 9).print(lines(1, 5) + shared).wait(2s).clear().print(shared + line_of(30, 'n')));
  };
  CHECK(turn(7) == 1);
  CHECK(turn(6) == 2);
}

TEST_CASE("an overlap that comes twice on its page proves little, unless it is a few lines long") {
  const auto turn = [](std::size_t length) {
    const std::string shared = line_of(length, 's');
    auto recording = agent(300, 2).print(lines(1, 5) + shared + line_of(50, 'o') + "\n\n").wait(2s);
    return times(shared, recording.clear().print(shared + shared + "\n"));
  };
  CHECK(turn(200) == 2);
  CHECK(turn(199) == 3);
}

TEST_CASE("what differs before a repeat counts threefold") {
  const auto redraw = [](std::size_t length) {
    const std::string shared = line_of(length, 's');
    auto recording = agent(80, 9).print("$\n").clear().print(line_of(10, 'o')).wait(2s).print(shared).wait(2s);
    return times(shared, recording.clear().print(line_of(10, 'n') + shared));
  };
  CHECK(redraw(51) == 1);
  CHECK(redraw(50) == 2);
}

TEST_CASE(
    "what differs after a repeat counts threefold, or if it is loose and came later, a third and a few words at most") {
  const auto redraw = [](std::size_t length, std::size_t other, int rows, Time later) {
    const std::string shared = line_of(length, 's');
    auto recording = agent(400, rows).print(lines(1, 2) + shared).wait(later).print(line_of(other, 'o') + "\n\n");
    return times(shared, recording.wait(2s).clear().print(shared + line_of(other, 'n') + "\n"));
  };
  CHECK(redraw(37, 10, 9, 999ms) == 1);
  CHECK(redraw(36, 10, 9, 999ms) == 2);
  CHECK(redraw(37, 10, 3, 1s) == 1);
  CHECK(redraw(36, 10, 3, 1s) == 2);
  CHECK(redraw(17, 30, 9, 1s) == 1);
  CHECK(redraw(16, 30, 9, 1s) == 2);
  CHECK(redraw(27, 300, 9, 1s) == 1);
  CHECK(redraw(26, 300, 9, 1s) == 2);
}

TEST_CASE("once a few lines are repeated, a line or two that differ are an edit") {
  const auto edit = [](std::size_t before, std::size_t other) {
    const std::string start = line_of(before, 's');
    const std::string end = line_of(100, 'e');
    auto recording = agent(300, 3).print(lines(1, 2) + start + line_of(other, 'o') + end + "\n\n").wait(2s).clear();
    return times(end, recording.print(start + line_of(other, 'n') + end + "\n\n"));
  };
  // It costs six to start in mid-text.
  CHECK(edit(206, 99) == 1);
  CHECK(edit(206, 100) == 2);
  CHECK(edit(205, 99) == 2);
}

TEST_CASE("a redraw may leave out any amount, if it repeats a line or two") {
  const auto skip = [](std::size_t length) {
    const std::string end = line_of(length, 'e');
    return times(end, history(numbered("an older turn", 1, 60) + end).clear().print(lines(1, 2) + end + "\n\n"));
  };
  CHECK(skip(73) == 1);
  CHECK(skip(72) == 2);
}

TEST_CASE("a screen that is scrolled back to ends in old text, but for a row of the program's own") {
  const auto go_back = [](std::size_t beneath) {
    const std::string shared = letters(60, 's');
    auto recording = fullscreen(6, 80).print(lines(1, 10) + shared + "\n").wait(2s).print("\x1b[H\x1bM");
    return times(shared,
                 recording.print(paint({letters(40, 'a'), letters(40, 'b'), shared, letters(beneath, 'c'), "", ""})));
  };
  CHECK(go_back(40) == 1);
  CHECK(go_back(41) == 2);
}

TEST_CASE("old text that comes before a whole redraw is a replay, if it is too long for chance") {
  const auto replay = [](std::size_t length, Time delay) {
    const std::string line = line_of(length, 's');
    return times(line, history(line).clear().print(line).wait(delay).print(lines(1, 16) + line + lines(17, 20)));
  };
  CHECK(replay(20, 999ms) == 1);
  CHECK(replay(19, 999ms) == 2);
  CHECK(replay(20, 1s) == 2);
}

TEST_CASE("after a resize, a replay takes other lines with it if three fifths are its own") {
  const auto replay = [](int last) {
    return times("torn", history().resize(290, 3).clear().print(lines(17, last) + "torn\nbits\n" + lines(1, 20)));
  };
  CHECK(replay(19) == 0);
  CHECK(replay(18) == 1);
}

TEST_CASE("with no resize, only a replay of dozens of lines takes others with it") {
  const auto replay = [](int count) {
    auto recording = history().print(lines(21, 60)).wait(2s).clear();
    return times("torn", recording.print(lines(31, 30 + count) + "torn\n" + lines(1, 60)));
  };
  CHECK(replay(24) == 0);
  CHECK(replay(23) == 1);
}

TEST_CASE("after a resize, a copy of a live row amid the redraw is a remnant unless it is only a word or so") {
  const auto redraw = [](std::size_t length) {
    const std::string live = line_of(length, 's');
    auto recording =
        Recording(80, 30).print(lines(1, 16)).wait(2s).print(live + line_of(60, 'e')).wait(2s).resize(70, 30);
    return times(live, recording.clear().print(lines(1, 16) + live + "news\n" + live + "more\n" + line_of(60, 'e')));
  };
  CHECK(redraw(10) == 1);
  CHECK(redraw(9) == 2);
}

TEST_CASE("a line's later form is three lines from its place at most") {
  const auto edit = [](int added) {
    const std::string middle = joined(plants(1, added, "")) + "it is grown\n";
    return times("growing", history("it is growing\n" + line_of(90, 'e'))
                                .clear()
                                .print(lines(1, 16) + middle + line_of(90, 'e') + lines(17, 20)));
  };
  CHECK(edit(3) == 0);
  CHECK(edit(4) == 1);
}

TEST_CASE("a line that a redraw leaves out is a copy if the redraw has it within a few lines") {
  const std::string line = line_of(12, 's');
  const auto redraw = [&](std::size_t distance, bool keeps_first) {
    const std::string between = line_of(distance, 'b');
    const std::string end = line_of(120, 'e') + lines(17, 20);
    auto recording = history(line + between + line + line_of(120, 'e')).clear();
    return times(line, recording.print(lines(1, 16) + (keeps_first ? line + between : between + line) + end));
  };
  const bool keeps_first = GENERATE(false, true);
  CHECK(redraw(200, keeps_first) == 1);
  CHECK(redraw(201, keeps_first) == 2);
}

TEST_CASE("three rows may lie over old text at the foot of a window that is nearly full") {
  const auto scroll = [](int hints, int rows) {
    auto recording = fullscreen(rows).print(kAskForPastes).print(lines(1, 60)).wait(2s).clear();
    return times("apple", recording.print(lines(5, 14) + joined(plants(0, hints, ""))));
  };
  CHECK(scroll(3, 23) == 0);
  CHECK(scroll(4, 23) == 1);
  CHECK(scroll(3, 24) == 1);
}

TEST_CASE("a sticky heading may be cut short after two words, and differ after four") {
  const auto stick = [](const std::string& heading) {
    auto recording = fullscreen(6, 60).print(letters(40) + "\n" + lines(1, 4) + "line of the text 5").wait(2s);
    for (int first = 2; first < 5; ++first) {
      Rows rows = window(first);
      rows.insert(rows.begin(), heading);
      recording.print(paint(rows)).wait(2s);
    }
    return times("w100", recording);
  };
  CHECK(stick(letters(10)) == 1);
  CHECK(stick(letters(9)) == 2);
  CHECK(stick(letters(20) + "zz") == 1);
  CHECK(stick(letters(19) + "zz") == 2);
}

TEST_CASE("a loose line's later form is three lines above its place at most") {
  const auto edit = [](int dropped) {
    const std::string end = line_of(120, 'e');
    auto recording = agent(300, 30)
                         .print(lines(1, 16))
                         .wait(2s)
                         .print(joined(plants(0, dropped, "")) + "it took 1 s\n" + end)
                         .wait(2s);
    return times("took 1", recording.clear().print(lines(1, 16) + "it took 2 s\n" + joined(plants(8, 5, "")) + end));
  };
  CHECK(edit(3) == 0);
  CHECK(edit(4) == 1);
}

TEST_CASE("an overlap that the old page has twice proves nothing of a full page, unless it is a line or two long") {
  const auto turn = [](std::size_t length, std::size_t own, Time later = {}) {
    const std::string shared = line_of(length, 's');
    auto recording = Recording(300, 12).print(lines(1, 2) + shared + lines(3, 5) + shared).wait(2s);
    return times(shared, recording.clear().print(shared).wait(later).print(line_of(own, 'n')));
  };
  CHECK(turn(59, 200) == 3);
  CHECK(turn(60, 200) == 2);
  CHECK(turn(59, 199) == 2);
  CHECK(turn(59, 200, 500ms) == 3);
  CHECK(turn(59, 200, 501ms) == 2);
}

TEST_CASE("a page does not go before the last because it ends as that began, with a refrain") {
  const std::string refrain = "if (!item) return;\n";
  const std::string shared = refrain + "count += item->size;\n";
  const std::string first = shared + lines(1, 3) + refrain + lines(4, 5);
  const std::string second = line_of(200, 'n') + shared;
  CHECK(clean_text(Recording(300, 12).print(first).wait(2s).clear().print(second)) == first + second);
}

TEST_CASE("a page is no turn from the one before the last") {
  const std::string shared = line_of(30, 's');
  auto recording = Recording(80, 9).print(lines(1, 5) + shared).wait(2s).clear().print(line_of(70, 'o')).wait(2s);
  CHECK(times(shared, recording.clear().print(shared + line_of(70, 'n'))) == 2);
}

TEST_CASE("a second run stays beneath a few lines of the first, though no command is seen") {
  const auto rerun = [](std::size_t shown, Time later) {
    const std::string head = line_of(900, 'h');
    const std::string tail = line_of(100, 't') + line_of(shown - 100, 'u');
    auto recording = agent(1000, 3).print(head).wait(2s).print(tail).wait(2s).clear().print(tail);
    return times(head, recording.wait(later).print("again\n" + head + tail));
  };
  CHECK(rerun(206, 501ms) == 2);
  CHECK(rerun(205, 501ms) == 1);
  CHECK(rerun(206, 500ms) == 1);
}

TEST_CASE("after a resize, lines that a log keeps saying are no remnant") {
  const std::string refrain = "no answer came, trying again\n";
  const std::string before = lines(1, 14) + refrain + refrain + lines(15, 16);
  const std::string after = before + lines(17, 18) + refrain + refrain + lines(19, 20);
  CHECK(clean_text(Recording(80, 20).print(before).wait(2s).resize(80, 26).clear().print(after)) == after);
}

TEST_CASE("a line that a resize pushes out beneath a header of up to three rows stays") {
  const auto redraw = [](int header_rows) {
    const std::string header = joined(plants(0, header_rows, " in the title"));
    const std::string first = "what is the question?\n";
    auto recording = fullscreen(20).print(kAskForPastes).print(header + first + lines(1, 14)).wait(2s).resize(40, 19);
    return times(first, recording.clear().print(header + lines(1, 14)));
  };
  CHECK(redraw(3) == 1);
  CHECK(redraw(4) == 0);
}

}  // namespace castdedup::testing
