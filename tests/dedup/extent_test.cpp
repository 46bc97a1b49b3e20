// A story on each side of each threshold of rows and of length.
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

Rows stacked(Rows above, const Rows& beneath) {
  above.insert(above.end(), beneath.begin(), beneath.end());
  return above;
}

/// Text with a key of this length, of which no part comes twice.
std::string letters(std::size_t length) {
  std::string text;
  for (int number = 100; text.size() < length; ++number) text += fmt::format("w{}", number);
  return text.substr(0, length);
}

/// Twenty lines that took time to appear, with some more in their middle.
Recording history(const std::string& middle = "") {
  return Recording(300, 3).print(lines(1, 16)).wait(2s).print(middle + lines(17, 20)).wait(2s);
}

}  // namespace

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
    auto recording = fullscreen(16);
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
    auto recording = fullscreen(3, 300).print(paint({"first", letters(moved), std::string(lost, 'x')})).wait(2s);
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
    auto recording = Recording(300, 3).print(lines(1, 20) + start).wait(2s).print("end\n").wait(2s).clear();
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
        Recording(40, 12).print(lines(1, 16)).wait(2s).print("Allow it?\n").wait(2s).clear().print(lines(8, 16));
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
    auto recording = Recording(300, 30).print(lines(1, 12) + "all is well\n" + lines(13, 24)).wait(2s).clear();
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

TEST_CASE("a drawn box that cuts into a word is a popup if it has three rows between its corners") {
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

}  // namespace castdedup::testing
