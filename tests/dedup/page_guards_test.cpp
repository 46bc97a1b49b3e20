// In each story a rule for views or pages would lose or misplace text, if it went one step further.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "support/repeated.hpp"

namespace castdedup::testing {
namespace {

constexpr std::string_view kEraseRow = "\r\x1b[K";

std::string at_row(int row, std::string_view text) {
  return fmt::format("\x1b[{}H{}\x1b[K", row + 1, text);
}

std::string figures(int count) {
  return fmt::format("load {0}\nusers {0}\nfree {0}\n", count);
}

/// Thirty screens, each with a word of its own at its top, and each for a blink.
Recording flicker(int rows_of_text) {
  Recording recording(20, 4);
  for (int frame = 0; frame < 30; ++frame) {
    const std::string word(4, frame % 2 == 0 ? 'o' : 'x');
    recording.clear().print(word + static_cast<char>('A' + frame) + std::string(rows_of_text, '\n')).wait(100ms);
  }
  return recording;
}

}  // namespace

TEST_CASE("a flood leaves from the top of its own area") {
  const std::string flood = numbered("row", 1, 20);
  CHECK(clean_text(Recording(20, 4).print("head\x1b[2;4r\x1b[2H" + flood)) == "head\n" + flood);
  CHECK(clean_text(Recording(20, 4).print("head\x1b[2;4r\x1b[2H" + numbered("row", 1, 9) + "\x1b[r\x1b[4H" +
                                          numbered("row", 10, 20))) == "head\n" + flood);
}

TEST_CASE("a wrapped line goes on after blanks, whatever its next row starts with") {
  CHECK(clean_text(Recording(10, 4).print("one       ✓")) == "one       ✓\n");
}

TEST_CASE("a hint lies only over text that is still on the top row") {
  CHECK(clean_text(Recording(10, 2).print("one").wait(1s).print("  two three four five six")) ==
        "one  two three four five six\n");
  CHECK(clean_text(Recording(10, 2).print("\nfoot\x1b[H│").wait(1s).print("  address")) == "│  address\nfoot\n");
}

TEST_CASE("a line that the terminal has just wrapped may grow, but is not written over") {
  const std::string start = letters(30);
  const auto after_resize = [&](std::string_view bytes) {
    return clean_text(agent(40, 9).print(start).wait(2s).resize(20, 9).wait(100ms).print(bytes));
  };
  CHECK(after_resize(" and more") == start + " and more\n");
  CHECK_THAT(after_resize(std::string(kEraseRow) + "other"), Catch::Contains(start));
}

TEST_CASE("one row above a shell's command is not written over, with its Enter or after it") {
  auto recording = fullscreen(16).print(joined(plants(0, 6, " tree")) + "$ ").wait(2s).print("t\n");
  recording.wait(GENERATE(0ms, 100ms)).print(at_row(4, "another") + "\x1b[14H");
  CHECK(times("elder tree", recording) == 1);
}

TEST_CASE("a row that sinks is a live area's only if the cursor, at or beneath it, sinks as far") {
  const std::string row = "Suites that have run: 0 of 3";
  const auto keeps_row = [&](const std::string& before, const std::string& after, int place) {
    auto recording = Recording(50, 15).print(before).wait(400ms).print(after).wait(400ms);
    return times(row, recording.print(fmt::format("\x1b{}{}\x1b{}", 7, at_row(place, ""), 8))) > 0;
  };
  CHECK_FALSE(keeps_row(row + "\n", paint({"one", row, ""}), 1));
  CHECK(keeps_row(row + "\n\n", paint({"one", row, ""}), 1));
  CHECK(keeps_row("\n" + row + "\n", paint({"one", row + " so far", ""}), 1));
  CHECK(keeps_row("\n\n\n" + row + "\x1b[H", paint({"one", "", "", "", row}) + "\x1b[2H", 4));
}

TEST_CASE("a row that has sunk with the cursor is text once it has scrolled") {
  auto recording = Recording(40, 4).print("\n\nthe result\n").wait(400ms).print("\x1b[Aone\x1b[K\nthe result\n");
  recording.wait(200ms).print("\n").wait(400ms).print("\x1b[2A\x1b[K\x1b[2B");
  CHECK(times("the result", recording) == 1);
}

TEST_CASE("a line that is pushed down from the cursor does not become what takes its place") {
  const std::string old = "the first line of the old file";
  auto recording = agent(50, 8).print(old + "\ns").wait(2s).print(paint({"", old}) + "\x1b[4H").wait(2s);
  CHECK(times(old, recording.print(at_row(1, "another file"))) == 1);
}

TEST_CASE("what is written over a spinner at the very same time is text") {
  auto recording = agent(40, 6).print("title\n\nworking 1 s\n").wait(200ms).print(at_row(2, "working 2 s") + "\n");
  recording.wait(200ms).print("\x1b[?2026h" + at_row(2, "working 3 s") + "\n\x1b[?2026l");
  recording.print("\x1b[?2026h" + at_row(2, "no database was found") + "\n\x1b[?2026l").wait(200ms);
  CHECK(times("no database", recording.print(at_row(2, "bye") + "\n")) == 1);
}

TEST_CASE("what a command prints over its own row is no menu") {
  auto recording = Recording(40, 9).print("$ ").wait(1s).type("ls").wait(100ms).print(paint({"done", "> ok"}));
  CHECK(times("done", recording) == 1);
}

TEST_CASE("a frame that is taller than the screen is owed, and takes back no command") {
  const std::string take_down = "\x1b[5A\x1b[J";
  auto frame = Recording(30, 3).print("an option\n\n\n\n\n").wait(100ms).print(take_down + "done");
  CHECK(superseded_text(clean_document(frame)) == "an option\n");
  auto command = Recording(30, 3).print("$ ").wait(1s).print("choose\n\n\n\n\n").wait(2s).print(take_down + "done");
  CHECK(times("$ choose", command) == 1);
}

TEST_CASE("a run that is soon cleared keeps what came after its first stroke") {
  auto recording = Recording(20, 3).wait(1s).print("\x1b[2Jtitle\n").wait(150ms).print("FAIL\n\n").wait(600ms);
  CHECK(times("FAIL", recording.print("\x1b[2Jtitle\n")) == 1);
}

TEST_CASE("what stands above an entered line is no part of the stroke that is cleared") {
  const std::string reprint = "\x1b[2JExample Agent, version one\n";
  auto recording = Recording(40, 3).print("Example Agent, version").print(reprint + "sure?\ny").wait(250ms).print("\n");
  CHECK(times("sure?", recording.print(reprint + "why")) == 1);
}

TEST_CASE("a border, a bar or a hint beneath a command does not part it from its output") {
  const std::string beneath =
      GENERATE(at_row(8, "──────────"), at_row(7, "\x1b[7m[main]\x1b[m"), at_row(8, "press a key"));
  auto recording = agent(40, 9).print(beneath + "\x1b[H" + lines(1, 5) + "$ ").wait(2s).type("make").wait(200ms);
  CHECK(times("line of the text 3", recording.print("\n").wait(2s).clear().print(lines(1, 5))) == 2);
}

TEST_CASE("a line is entered though the view of its Enter is set aside") {
  auto recording = agent(40, 9).print(lines(1, 3) + "$ ").wait(2s).print("make").wait(150ms);
  recording.print("\n╭─x\n│first\n│\n│").wait(100ms).print("\x1b[2J\x1b[H" + lines(1, 3));
  CHECK(times("line of the text 2", recording) == 2);
}

TEST_CASE("a cursor that only moves along a line types nothing, so what comes beneath it is no menu") {
  auto recording = agent(40, 14).print("$ cat notes-east\x1b[9Dotes").wait(150ms).print("-").wait(100ms);
  CHECK(times("notes-south", recording.print("\nnotes-south\x1b[A\x1b[13G")) == 1);
}

TEST_CASE("a frame that is taken down at once, from above the screen, was whole") {
  auto recording = Recording(30, 3).print(lines(1, 4)).wait(1s);
  recording.print(lines(5, 8) + repeated("\x1b[A\x1b[2K", 2) + "\x1b[A\x1b[A" + lines(5, 8));
  CHECK(clean_text(recording) == lines(1, 8));
}

TEST_CASE("rows that scroll after a resize, and are then cleared, come once") {
  auto recording = fullscreen(6).print(paint(plants(0, 5, ""))).wait(2s).resize(30, 6);
  CHECK(times("apple", recording.print("\x1b[2S\x1b[2Jother")) == 1);
}

TEST_CASE("screens that scroll are no animation") {
  CHECK(times("ooooK", flicker(1)) == 0);
  CHECK(times("ooooK", flicker(5)) == 1);
}

TEST_CASE("an animation keeps its last frame though the screen is cleared") {
  CHECK(times("xxxx^", flicker(1).clear().wait(1s).print(" ")) == 1);
}

TEST_CASE("screens that differ in figures are no dashboard at one time, across a resize or with a command") {
  const auto keeps_first = [](Time pause, auto between) {
    auto recording = Recording(30, 10).print(figures(1)).wait(pause).clear().print(figures(2)).wait(pause);
    between(recording);
    return times("load 1", recording.clear().print(figures(3))) == 1;
  };
  CHECK_FALSE(keeps_first(2s, [](Recording&) {}));
  CHECK(keeps_first(0s, [](Recording&) {}));
  CHECK(keeps_first(2s, [](Recording& recording) { recording.resize(28, 10); }));
  CHECK(keeps_first(2s, [](Recording& recording) { recording.type("42").wait(200ms).print("\n").wait(100ms); }));
}

TEST_CASE("the pages of a table are no dashboard, unless most labels come as often on each, in any order") {
  const auto keeps_first = [](int steady) {
    Recording recording = editor(12);
    for (int page = 0, id = 10; page < 4; ++page) {
      Rows labels = stacked(plants(0, steady, ""), {"open", "closed", page % 2 == 0 ? "open" : "closed"});
      std::rotate(labels.begin(), labels.begin() + page, labels.end());
      recording.clear();
      for (const std::string& label : labels) recording.print(fmt::format("{},{}\n", id++, label));
      recording.wait(2s);
    }
    return times("10,apple", recording) == 1;
  };
  CHECK(keeps_first(4));
  CHECK_FALSE(keeps_first(5));
}

TEST_CASE("pages with the same labels are no dashboard if they overlap by two rows, either way") {
  const int way = GENERATE(1, -1);
  const auto keeps_second = [&](int overlap) {
    Recording recording = editor(12);
    const int step = way * (12 - overlap);
    for (int first = 100; std::abs(first - 100) < 40; first += step) {
      Rows rows;
      for (int id = first; id < first + 12; ++id) rows.push_back(fmt::format("{},{}", id, plants(id % 12, 1, "")[0]));
      recording.clear().print(paint(rows)).wait(2s);
    }
    return times(fmt::format("{},", 105 + step), recording) == 1;
  };
  CHECK(keeps_second(2));
  CHECK_FALSE(keeps_second(1));
}

TEST_CASE("a dashboard's other rows are listed, however briefly they stood") {
  auto recording = Recording(30, 10).print(figures(1) + figures(11) + "disk is full\n");
  for (int frame = 2; frame < 5; ++frame) recording.wait(500ms).clear().print(figures(frame) + figures(10 + frame));
  CHECK(times("disk is full", superseded_text(clean_document(recording))) == 1);
}

TEST_CASE("runs that each lack one more failure keep their title") {
  Recording recording(40, 12);
  for (int fixed = 0; fixed < 4; ++fixed)
    recording.clear().print("The tests\n" + joined(plants(fixed, 10 - fixed % 2, " has failed"))).wait(6s);
  CHECK(times("The tests", recording) == 4);
}

TEST_CASE("the last line of plain output is no hint, though a bar stands beneath it") {
  auto recording =
      Recording(50, 6).print(at_row(5, "\x1b[42m[0]\x1b[m") + "\x1b[2HThe installer of it all\nERROR\n").wait(500ms);
  CHECK(times("ERROR", recording.clear().print("The installer of it all\ndownloading\n")) == 1);
}

TEST_CASE("an entered line stays, though it reads like the program's own row") {
  const std::string hint = "press any key to leave";
  auto recording = agent(40, 16).print(hint);
  for (const char* news : {"one", "two", "three"})
    recording.wait(2s).print(fmt::format("{}{}\n{}", kEraseRow, news, hint));
  recording.wait(2s).print(std::string(11, '\n') + "more").wait(2s).clear().print("bye");
  CHECK(times(hint, recording) == 1);
}

TEST_CASE("a wrapped row is cut only at its end") {
  auto recording = Recording(20, 5).print("\nserver ").wait(2s).print("       has started");
  CHECK(superseded_text(clean_document(recording)) == "server        has st\n");
}

TEST_CASE("what an earlier visit left on the screen has the time of this one") {
  auto recording = Recording(20, 4).print("\x1b[?47hleft over\x1b[?47l").wait(9s).print("\x1b[?47h\nnews");
  const Document document = clean_document(recording);
  REQUIRE(text_of(document) == "left over\nleft over\nnews\n");
  CHECK(document.lines[1].shown.time == 9s);
}

TEST_CASE("what is painted between two quick resizes, or cleared just after one, is not garbled") {
  auto recording = agent(40, 9).print(joined(grove(0, 8))).wait(2s).resize(39, 9).wait(60ms);
  const std::string more = "one\ntwo\nthree\nfour\n";
  CHECK(clean_text(Recording(recording).print("\x1b[5H\x1b[J" + more).wait(60ms).resize(38, 9)) ==
        joined(grove(0, 8)) + more);
  CHECK(times("news", recording.print("news").wait(60ms).clear().print(joined(grove(0, 8)))) == 1);
}

TEST_CASE("a dashboard that has the same rows at its top and its foot does not overlap itself") {
  const std::string edge = "the state of it\nall is well\n";
  Recording recording(40, 14);
  for (int frame = 1; frame < 6; ++frame) recording.wait(1s).clear().print(edge).print(figures(frame)).print(edge);
  CHECK(clean_text(recording) == edge + figures(5) + edge);
}

TEST_CASE("a program's own row does not become text by falling off as the text sinks") {
  const std::string hint = "these are the keys to press";
  auto recording = agent(40, 20).print(hint);
  for (const char* news : {"one", "two", "three"})
    recording.wait(2s).print(fmt::format("{}{}\n{}", kEraseRow, news, hint));
  recording.wait(2s).clear().print(paint(stacked(stacked(grove(2, 3), {hint}), grove(5, 11))) + "\x1b[H").wait(2s);
  CHECK(clean_text(recording.print(paint(grove(0, 16)) + "\x1b[H")) == "one\ntwo\nthree\n" + joined(grove(0, 16)));
}

TEST_CASE("text with a blank row in it is no list that typing filters") {
  const auto is_kept = [](const std::string& third) {
    auto recording = fullscreen(8).print(paint(stacked(stacked(grove(0, 2), {third}), grove(2, 3))) + "\x1b[7H> ");
    recording.wait(2s).type("ab").wait(100ms).print(at_row(0, "other words") + "\x1b[7;5Hc").wait(2s);
    return times("banana", recording.print(at_row(0, "more") + at_row(1, "") + "\x1b[7;6Hd")) == 1;
  };
  CHECK(is_kept(""));
  CHECK_FALSE(is_kept("an item"));
}

TEST_CASE("a list with a blank row is filtered, if each key since it came has covered some of it") {
  auto recording = fullscreen(8).print(paint(stacked({"apple pie", ""}, grove(1, 3))) + "\x1b[7H> ").wait(2s);
  recording.print(at_row(4, "") + "\x1b[7;3Ha").wait(200ms);
  CHECK(times("elder wine", recording.print(paint({"cherry tart", "", "elder wine", ""}) + "\x1b[7;4Hr")) == 1);
}

TEST_CASE("a long title that changes with its page does not make a short page pass for an edit") {
  const auto page = [](std::string_view name, const std::string& first, const std::string& second) {
    const std::string title = fmt::format("The handbook of the orchard, in its second edition: {}", name);
    return paint({fmt::format("\x1b[7m{:<70}\x1b[m", title), "", "See also:", first, second}) + "\x1b[8H";
  };
  auto recording = Recording(72, 8).print("\x1b[?1049h\x1b[?25l" + page("trees", "apple", "walnut")).wait(2s);
  const std::string text = clean_text(recording.print(page("tools", "ladder", "shears")).wait(2s));
  CHECK_THAT(text, Catch::Contains("apple\nwalnut\n") && Catch::Contains("ladder\nshears\n"));
}

TEST_CASE("a title that only loses a mark names the same page") {
  const auto page = [](std::string_view mark, const std::string& status) {
    const std::string title = fmt::format("\x1b[7m{:<62}{:<8}\x1b[m", "The editor: a long name for a short file", mark);
    return paint({title, "keep", "these", "", "", status}) + "\x1b[3H";
  };
  auto recording = Recording(72, 8).print("\x1b[?1049h\x1b[?25l" + page("Changed", "Name?")).wait(2s);
  CHECK(times("keep", recording.print(page("", "Saved")).wait(2s)) == 1);
}

TEST_CASE("a short screen beneath a clock ends in its last state") {
  const std::string title = GENERATE("", "\x1b[7mThe builds of the orchard, and how they stand       ");
  auto recording = Recording(70, 10).print("\x1b[?1049h\x1b[?25l");
  for (int second = 10; const char* state : {"waiting", "building", "testing", "uploading", "done"}) {
    const std::string top = fmt::format("{}12:00:{}\x1b[m", title, second += 6);
    recording.print(paint({top, "", "Job: web", fmt::format("State: {}", state)}) + "\x1b[10H").wait(1500ms);
  }
  CHECK(times("State: done", recording) == 1);
}

TEST_CASE("a command at the foot of a low screen is no text, though a few wrapped lines fill that") {
  const auto line = [](const std::string& word) { return repeated(word + " ", 30).substr(0, 110) + "\n"; };
  const std::string top = line("apple") + line("banana") + line("cherry");
  auto recording = Recording(30, 13).print("\x1b[?1049h" + top).wait(2s).print(line("damson") + line("elder")).wait(2s);
  CHECK(times(":q!", recording.print("\x1b[H\x1b[13L" + top).wait(2s).print(":q!\r")) == 0);
}

TEST_CASE("a hint over the top row is listed though that row scrolls out") {
  const std::string hint = GENERATE("45HFAILED", "50H✗");
  const std::string ending = GENERATE(std::string("fig"), paint(grove(5, 4)));
  auto recording = Recording(50, 4).print("\x1b[?1049h" + paint(grove(0, 4))).wait(2s);
  recording.print("\x1b[1;" + hint).wait(6s).print("\x1b[4H\n" + ending).wait(2s);
  CHECK_THAT(superseded_text(clean_document(recording)), Catch::Contains(hint.substr(3)));
}

TEST_CASE("a wrapped line stays whole beneath a menu that erases its second row") {
  auto recording = agent(20, 8).print(letters(30) + "\n").wait(2s).print("\n> ").wait(2s);
  CHECK(times(letters(30), recording.print("\x1b[2H\x1b[K\x1b[4;3Ha")) == 1);
}

}  // namespace castdedup::testing
