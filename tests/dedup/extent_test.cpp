// A story on each side of each threshold of rows and of length.
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {

TEST_CASE("a title is known for a header once it has come on three pages") {
  const auto turn = [](int pages) {
    auto recording = fullscreen(6);
    for (int page = 0; page < pages; ++page)
      recording.print(paint(stacked({"the index"}, plants(5 * page, 5, " grows here")))).wait(2s);
    return times("the index", recording);
  };
  CHECK(turn(3) == 1);
  CHECK(turn(2) == 2);
}

TEST_CASE("up to three rows that stand above a scroll are a header") {
  const auto page = [](int height) {
    auto recording = fullscreen(height + 5);
    for (const int first : {1, 2, 3, 4, 40})
      recording.print(paint(stacked(plants(0, height, ""), window(first)))).wait(2s);
    return times("apple", recording);
  };
  CHECK(page(3) == 1);
  CHECK(page(4) == 2);
}

TEST_CASE("a bar is a status line in the last three rows") {
  const auto show = [](int beneath) {
    const Rows rows = stacked(window(1, {"\x1b[7mnotes.txt\x1b[m"}), Rows(static_cast<std::size_t>(beneath)));
    return times("notes.txt", fullscreen(6 + beneath).print(paint(rows)).wait(2s).clear().print("next"));
  };
  CHECK(show(2) == 0);
  CHECK(show(3) == 1);
}

TEST_CASE("an input line that is printed again has five rows of hints beneath it at most") {
  const auto send = [](int hints) {
    auto recording =
        fullscreen(14).print(paint(stacked(window(1, {"ask"}), plants(0, hints, ""))) + "\x1b[6;5H").wait(1s);
    recording.type("why is it red")
        .wait(1s)
        .print(paint(stacked({"you ask why is it red"}, plants(3, 13, " has ripened"))))
        .wait(2s);
    return times("why is it red", recording);
  };
  CHECK(send(5) == 1);
  CHECK(send(6) == 2);
}

TEST_CASE("a footer that has stayed amid text is taken out if it is too long for chance") {
  const auto show = [](std::size_t length) {
    const std::string footer = std::string("press any key to leave us").substr(0, length);
    auto recording = fullscreen(16).print("\x1b[?25l");
    for (int first = 1; first < 6; ++first) recording.print("\x1b[H" + lines(first, first + 14) + footer).wait(2s);
    recording.clear()
        .print(joined(stacked({"one", "two", "three", footer}, plants(0, 11, ""))))
        .wait(2s)
        .clear()
        .print("bye");
    return times(footer, recording);
  };
  CHECK(show(20) == 0);
  CHECK(show(19) == 1);
}

TEST_CASE("more rows than a footer has do not sink: they have been scrolled back") {
  const auto sink = [](int rows) {
    auto recording = fullscreen(14).print(joined(plants(1, rows, " tree"))).wait(2s);
    return clean_document(recording.print(paint(plants(0, rows + 1, " tree"))).wait(2s)).raw_lines;
  };
  CHECK(sink(10) == 11);
  CHECK(sink(11) == 11 + 12);
}

TEST_CASE("a painted scroll must explain thrice what it loses, or a few lines") {
  const auto is_scroll = [](std::size_t moved, std::size_t lost) {
    auto recording = fullscreen(3, 300).print(kHideCursor);
    recording.print(paint({"first", letters(moved), std::string(lost, 'x')})).wait(2s);
    return clean_document(recording.print(paint({letters(moved), "second", "third"})).wait(2s)).lines[0].text() ==
           "first";
  };
  CHECK(is_scroll(30, 10));
  CHECK_FALSE(is_scroll(30, 11));
  CHECK(is_scroll(200, 100));
  CHECK_FALSE(is_scroll(199, 100));
}

TEST_CASE("a few lines that took time and come again at the end of a redraw are a replay") {
  const auto replay = [](std::size_t length) {
    const std::string start = letters(length - 3) + "\n";
    auto recording = agent(300, 3).print(lines(1, 20) + start).wait(2s).print("end\n").wait(2s).clear();
    return times(start, recording.print(lines(1, 20) + start + "end\n" + start + "end\n"));
  };
  CHECK(replay(200) == 1);
  CHECK(replay(199) == 2);
}

TEST_CASE("after a resize, a copy of the live area beneath it is a remnant if it is twice too long for chance") {
  const auto redraw = [](std::size_t length) {
    const std::string live = letters(length) + "\n";
    auto recording = Recording(80, 30).print(lines(1, 16)).wait(2s).print(live).wait(2s).resize(70, 30).clear();
    return times(live, recording.print(lines(1, 16) + live + live));
  };
  CHECK(redraw(40) == 1);
  CHECK(redraw(39) == 2);
}

TEST_CASE("up to three lines amid a redraw may have changed a little") {
  const auto edit = [](int count) {
    auto recording = history(joined(plants(0, count, " is growing")));
    return times("growing",
                 recording.clear().print(lines(1, 16) + joined(plants(0, count, " is grown")) + lines(17, 20)));
  };
  CHECK(edit(3) == 0);
  CHECK(edit(4) == 4);
}

TEST_CASE("a line that a redraw has once, and the old text twice, goes unless it is only a word or so") {
  const auto redraw = [](std::size_t length) {
    const std::string line = letters(length) + "\n";
    return times(line, history(line + line).clear().print(lines(1, 16) + line + lines(17, 20)));
  };
  CHECK(redraw(10) == 1);
  CHECK(redraw(9) == 2);
}

TEST_CASE("a redraw has gone past a loose line once it has added a few words") {
  const auto go_on = [](std::size_t length) {
    auto recording =
        agent(40, 12).print(lines(1, 16)).wait(2s).print("Allow it?\n").wait(2s).clear().print(lines(8, 16));
    return times("Allow it?", recording.wait(1s).print(letters(length) + "\n"));
  };
  CHECK(go_on(20) == 0);
  CHECK(go_on(19) == 1);
}

TEST_CASE("a repaint may start within a word, if what it repeats of that line is too long for chance") {
  const auto repaint = [](std::size_t length) {
    auto recording =
        history(letters(50) + "x\n").clear().print(letters(50).substr(51 - length) + "x\n" + lines(17, 20));
    return times("w1x", recording);
  };
  CHECK(repaint(20) == 1);
  CHECK(repaint(19) == 2);
}

TEST_CASE("two reports begin together, but for a line or two") {
  const auto report = [](std::size_t lead) {
    auto recording = agent(300, 30).print(lines(1, 12) + "all is well\n" + lines(13, 24)).wait(2s).clear();
    return times(lines(1, 12), recording.print(letters(lead) + "\n" + lines(1, 12) + "FAILED\n" + lines(13, 24)));
  };
  CHECK(report(100) == 2);
  CHECK(report(101) == 1);
}

TEST_CASE("beside a popup, three rows may change as hints do") {
  const auto open = [](std::size_t hints) {
    Rows covered = plants(0, 12, "");
    for (std::string& row : covered) row = fmt::format("{:8}grows in the orchard", row);
    const Rows text = covered;
    for (std::size_t row = 1; row < 4; ++row) covered[row] = fmt::format("{:.10}│MENU", covered[row]);
    std::fill_n(covered.rbegin(), hints, "hint");
    auto recording = fullscreen(12).print(paint(text)).wait(1s).print(paint(covered)).wait(2s).print(paint(text));
    return clean_document(recording.wait(1s), {.dedup = false}).lines.size();
  };
  CHECK(open(3) == 12);
  CHECK(open(4) > 12);
}

TEST_CASE("a drawn box that cuts into a word is a popup if it has three rows beneath its top") {
  const auto open = [](std::size_t height) {
    Rows covered = plants(0, 8, "");
    for (std::string& row : covered) row = fmt::format("{:8}grows in the orchard", row);
    const Rows text = covered;
    for (std::size_t row = 0; row <= height; ++row)
      covered[row + 1] = fmt::format("{:.10}{}", covered[row + 1], row == 0 ? "┌────┐" : "│MENU│");
    return times("MENU", fullscreen(8)
                             .print(paint(text))
                             .wait(1s)
                             .print(paint(covered))
                             .wait(2s)
                             .print(paint(text))
                             .clear()
                             .print(paint(covered))
                             .wait(2s));
  };
  CHECK(open(3) == 0);
  CHECK(open(2) > 0);
}

TEST_CASE("a region that leaves out three rows at most is scrolled back, and a smaller one makes room") {
  const auto insert = [](int height) {
    auto recording =
        fullscreen(10).print(lines(2, 5)).wait(2s).print(fmt::format("\x1b[1;{}r\x1b[H\x1bM", height) + lines(1, 1));
    return clean_document(recording).raw_lines;
  };
  CHECK(insert(7) == 4 + 5);
  CHECK(insert(6) == 5);
}

TEST_CASE("a sweep that spares three rows at most is a clear") {
  const auto sweep = [](int bottom) {
    auto recording = fullscreen(12).print(lines(1, 6)).wait(2s);
    return times(lines(2, 6), recording.print(fmt::format("\x1b[2;{0}r\x1b[{0}S\x1b[r\x1b[K", bottom) + lines(1, 6)));
  };
  CHECK(sweep(9) == 1);
  CHECK(sweep(8) == 2);
}

TEST_CASE("where all times are equal, a program has dozens of frames to catch up with a resize") {
  const auto redraw = [](int frames) {
    auto recording =
        Recording(40, 20).print(lines(1, 6) + "there is room for 40 columns\n" + lines(7, 12)).wait(2s).resize(35, 20);
    for (int frame = 0; frame < frames; ++frame)
      recording.print("\x1b[?2026h\r" + std::string(1, "-/"[frame % 2]) + "\x1b[?2026l");
    return times(lines(1, 6), recording.clear().print(lines(1, 6) + "there is room for 35 columns\n" + lines(7, 12)));
  };
  CHECK(redraw(22) == 1);
  CHECK(redraw(23) == 2);
}

TEST_CASE("a popup stays one while three rows have its edge") {
  Rows text = plants(0, 8, "");
  for (std::string& row : text) row = fmt::format("{:8}grows in the orchard", row);
  const auto covered = [&](std::size_t height, const char* item) {
    Rows rows = text;
    for (std::size_t row = 1; row <= height; ++row) rows[row] = fmt::format("{:.10}│{}", rows[row], item);
    return paint(rows);
  };
  const auto shrink = [&](std::size_t height) {
    auto recording =
        fullscreen(8).print(paint(text)).wait(1s).print(covered(4, "MENU")).wait(1s).print(covered(height, "ITEM"));
    return clean_document(recording.wait(1s).print(paint(text))).raw_lines;
  };
  CHECK(shrink(3) == 8);
  CHECK(shrink(2) > 8);
}

TEST_CASE("tildes are an editor's filler only if they reach nearly to the foot of the screen") {
  const auto fill = [](int rows, int beneath) {
    return times("~", fullscreen(rows).print("text\n~\n~\n~\n~\n" + joined(plants(0, beneath, ""))));
  };
  CHECK(fill(11, 3) == 1);
  CHECK(fill(12, 3) == 4);
  CHECK(fill(11, 4) == 4);
}

TEST_CASE("an input line is printed again within three pages") {
  const auto send = [](int pages) {
    auto recording =
        fullscreen(7).print(paint(window(1, {"ask", "hint"})) + "\x1b[6;5H").wait(1s).type("why is it red").wait(1s);
    for (int page = 1; page <= pages; ++page) {
      const auto letter = static_cast<char>('a' + page);
      recording.print(paint({letters(30, letter), page == pages ? "you ask why is it red" : "", "", "", "", "", ""}))
          .wait(2s);
    }
    return times("why is it red", recording);
  };
  CHECK(send(3) == 1);
  CHECK(send(4) == 2);
}

TEST_CASE("a footer has ten rows at most, and five above a menu") {
  const auto show = [](int beneath, int menu) {
    auto recording = fullscreen(30).print("\x1b[?2004h");
    for (int first = 1; first < 6; ++first)
      recording.print("\x1b[H" + lines(first, first + 28) + "press a key").wait(2s);
    recording.clear().print("one\ntwo\nthree\npress a key\n" + joined(plants(0, beneath - 1, "")) + "> ").wait(2s);
    if (menu > 0)
      recording
          .print(fmt::format("/\x1b"
                             "7\n{}\x1b"
                             "8",
                             numbered("item", 1, menu)))
          .wait(2s);
    return times("press a key", recording.clear().print("bye"));
  };
  CHECK(show(9, 0) == 0);
  CHECK(show(10, 0) == 1);
  CHECK(show(4, 12) == 0);
  CHECK(show(5, 12) == 1);
}

TEST_CASE("a row that stays at the foot as text arrives is a footer if it is among the last ten") {
  const auto chat = [](int beneath) {
    auto recording = fullscreen(24);
    const std::string footer = "press any key to go on with it\n";
    for (int last = 4; last < 9; ++last)
      recording
          .print("\x1b[?25l" + paint(Rows(24)) + "\x1b[H" + lines(1, last) + footer + joined(plants(0, beneath, "")))
          .wait(2s);
    return times(footer, recording.clear().print("bye"));
  };
  CHECK(chat(9) == 0);
  CHECK(chat(10) == 1);
}

TEST_CASE("text that sinks beneath more than a header has only made room") {
  const auto sink = [](int standing) {
    const Rows above = plants(0, standing, "");
    auto recording =
        fullscreen(20).print(joined(above) + lines(2, 13)).wait(2s).print("\x1b[H" + joined(above) + lines(1, 13));
    return clean_document(recording).raw_lines > 13 + above.size();
  };
  CHECK(sink(3));
  CHECK_FALSE(sink(4));
}

TEST_CASE("a row that is taken out beneath a header has scrolled, and one further down is deleted") {
  const auto take_out = [](int standing) {
    const Rows above = plants(0, standing, "");
    auto recording =
        fullscreen(12).print(kAskForPastes).print(paint(stacked(above, window(1, {"the last row"})))).wait(2s);
    return times("text 1",
                 recording.print(paint(stacked(above, {"line of the text 2", "line of the text 3", "line of the text 4",
                                                       "line of the text 5", "the last row", ""}))));
  };
  CHECK(take_out(3) == 1);
  CHECK(take_out(4) == 0);
}

TEST_CASE("the three rows that a flood leaves at the top are text, which no edit writes over") {
  const auto write_over = [](int row) {
    auto recording =
        Recording(40, 16).print(lines(1, 45)).wait(2s).print(fmt::format("\x1b[{}Hnews\x1b[K\x1b[16H", row));
    return times(lines(30 + row, 30 + row), recording);
  };
  CHECK(write_over(3) == 1);
  CHECK(write_over(4) == 0);
}

TEST_CASE("a region that is scrolled to save bytes lies beneath a header") {
  const auto turn = [](int top) {
    auto recording = fullscreen(13).print(lines(1, 12)).wait(2s);
    recording.print(fmt::format("\x1b[9;11r\x1b[S\x1b[{};7r\x1b[S\x1b[r", top) + paint(plants(0, 13, " tree")));
    return times(lines(top, top), recording);
  };
  CHECK(turn(5) == 1);
  CHECK(turn(4) == 2);
}

TEST_CASE("three rows that come above a key are a menu, and fewer are output") {
  const auto open = [](int rows) {
    auto recording = fullscreen(8)
                         .print("\x1b[7H> ")
                         .wait(2s)
                         .print(
                             "/\x1b"
                             "7\x1b[4H" +
                             joined(plants(0, rows, "")) +
                             "\x1b"
                             "8");
    return times("apple", recording.wait(2s).clear().print("bye"));
  };
  CHECK(open(3) == 0);
  CHECK(open(2) == 1);
}

TEST_CASE("a dashboard may sort three rows anew for each whose figures change") {
  const auto watch = [](int sorted) {
    Recording recording(30, 10);
    Rows rows = plants(0, sorted, "");
    for (int run = 1; run < 5; ++run) {
      std::rotate(rows.begin(), rows.begin() + 1, rows.end());
      recording.clear().print(fmt::format("load {}\n", run) + joined(rows)).wait(2s);
    }
    return times("load", recording);
  };
  CHECK(watch(3) == 1);
  CHECK(watch(4) > 1);
}

TEST_CASE("a command that loses its hint may move up over three rows of its prompt") {
  const auto enter = [](int rows) {
    auto recording = Recording(40, 12)
                         .print(lines(1, 3) + joined(plants(0, rows, "")) +
                                "$ \x1b"
                                "7\x1b[30Gready at noon, 12\x1b"
                                "8")
                         .wait(1s)
                         .type("make");
    recording.wait(1s).print(fmt::format("\x1b[{}A\r\x1b[J$ make\n", rows)).wait(100ms).clear().print(lines(1, 3));
    return times(lines(1, 3), recording);
  };
  CHECK(enter(3) == 2);
  CHECK(enter(4) == 1);
}

TEST_CASE("most rows must sink for a scroll back, not counting three at each edge that stand") {
  const auto sink = [](int beneath) {
    const std::string header = "one\ntwo\nthree\n";
    const Rows footer = plants(0, beneath, "");
    auto recording =
        fullscreen(15 + beneath).print(paint(stacked(Rows(15), footer)) + "\x1b[H" + header + lines(12, 22)).wait(2s);
    return clean_document(recording.print("\x1b[H" + header + lines(11, 22))).raw_lines > 15 + footer.size();
  };
  CHECK(sink(13));
  CHECK_FALSE(sink(14));
}

TEST_CASE("a row is pushed off the top if three rows rise, and it stood just beneath a header at most") {
  const auto push = [](int header, int rising) {
    const auto frame = [&](int first) {
      return paint(stacked(stacked(plants(0, header, ""), plants(first, rising + 1, " tree")), Rows(8, letters(39))));
    };
    return times("elder", fullscreen(header + rising + 9).print(frame(4)).wait(2s).print(frame(5)));
  };
  CHECK(push(3, 3) == 1);
  CHECK(push(3, 2) == 0);
  CHECK(push(4, 3) == 0);
}

}  // namespace castdedup::testing
