#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

/// As a pager goes back: each row is put in at the top.
std::string scroll_back(int last, int first) {
  std::string bytes;
  for (int number = last; number >= first; --number) bytes += "\x1b[H\x1bM" + lines(number, number);
  return bytes + "\x1b[99H\x1b[K:";
}

std::string report(int run, const std::string& verdict = "PASS login\n") {
  return verdict + fmt::format("tests: {} run\ntook {} ms\nat 10:0{}\n", run, run, run);
}

std::string watched(const std::vector<std::string>& runs, Time gap) {
  Recording recording(30, 10);
  for (const std::string& run : runs) recording.clear().print(run).wait(gap);
  return clean_text(recording);
}

}  // namespace

TEST_CASE("a pager that jumps to the end and back to the start keeps the whole of its last screen") {
  auto recording = fullscreen(16).print(lines(1, 15) + ":").wait(2s).print("\r\x1b[K" + lines(81, 95) + ":").wait(2s);
  recording.print("\r\x1b[K\x1b[H\x1b[2J" + scroll_back(15, 1)).wait(2s);
  CHECK(clean_text(recording) == lines(1, 15) + lines(81, 95));
}

TEST_CASE("a page that is scrolled back to, and then jumps ahead, tears nothing") {
  auto recording = fullscreen(16).print(lines(1, 15) + ":").wait(2s).print("\r\x1b[K" + lines(16, 45) + ":").wait(2s);
  recording.print("\r\x1b[K" + scroll_back(30, 16)).wait(2s).print("\r\x1b[K" + lines(81, 95) + ":").wait(2s);
  CHECK(clean_text(recording) == lines(1, 45) + lines(81, 95) + ":\n");
}

TEST_CASE("an editor that pages back from its last two lines, between a title and keys, repeats nothing") {
  auto recording = fullscreen(11);
  for (const int first : {1, 7, 1}) {
    Rows rows = {"the name of the file"};
    for (int number = first; number < first + 8; ++number)
      rows.push_back(number > 8 ? "" : fmt::format("line of the text {}", number));
    rows.insert(rows.end(), {"press G for help", "press X to leave"});
    recording.print(paint(rows)).wait(2s);
  }
  CHECK(clean_text(recording) == "the name of the file\n" + lines(1, 8) + "press G for help\npress X to leave\n");
}

TEST_CASE("three reports that differ in figures are a dashboard, unless there is time to read them") {
  CHECK(watched({report(1), report(2), report(3)}, 4900ms) == report(3));
  CHECK(watched({report(1), report(2), report(3)}, 5s) == report(1) + report(2) + report(3));
  CHECK(watched({report(1), report(2)}, 3s) == report(1) + report(2));
}

TEST_CASE("a report of which a third is other words is no frame of a dashboard") {
  const auto watch = [](const std::string& verdict) {
    return watched({report(1), report(2, verdict), report(3), report(4)}, 3s);
  };
  CHECK_THAT(watch("FAIL login\nwrong user\n"), Catch::Contains("FAIL login\nwrong user\n"));
  CHECK(watch("WAIT login\n") == report(4));
}

TEST_CASE("highlighted output at the foot of the screen is text, and a pager's prompt is not") {
  const auto show = [](const std::string& foot) {
    return clean_text(Recording(40, 6).print(lines(1, 9) + foot).wait(8s).clear().print("next\n"));
  };
  CHECK(show("\x1b[41mFAILURES!\x1b[m\nbye") == lines(1, 9) + "FAILURES!\nbye\nnext\n");
  CHECK(show("\x1b[7m(END)\x1b[m") == lines(1, 9) + "next\n");
}

TEST_CASE("a pane that is cleared by scrolling keeps the command on its top row") {
  auto recording = fullscreen(6).print("$ ").type("date").wait(1s).print("\n$ ").type("show it").wait(1s);
  recording.print("\n" + lines(1, 3) + "$ ").wait(1s).type("clear").wait(1s).print("\n\x1b[2;6r\x1b[5S\x1b[r\x1b[K$ ");
  recording.wait(1s).type("show that").wait(1s).print("\nnothing");
  CHECK(clean_text(recording) == "$ date\n$ show it\n" + lines(1, 3) + "$ clear\n$ show that\nnothing\n");
}

TEST_CASE("a flood keeps every line and its time, in reads that fill the recorder's buffer") {
  const std::string flood = lines(1, 3000);
  Recording recording(40, 5);
  std::string bytes;
  for (const char byte : flood) bytes += byte == '\n' ? "\r\n" : std::string(1, byte);
  for (std::size_t start = 0; start < bytes.size(); start += 4096)
    recording.event("o", bytes.substr(start, 4096)).wait(40ms);
  const Document document = clean_document(recording);
  CHECK(text_of(document) == flood);
  CHECK(document.lines[1000].shown.time == 40ms * (bytes.find("line of the text 1001") / 4096));
}

TEST_CASE("rows that leave a region, and then the whole screen, keep their order") {
  CHECK(clean_text(Recording(40, 4).print("head\none\ntwo\nthree\x1b[2;4r\x1b[4H\nfour\nfive\x1b[r\x1b[4H\nsix")) ==
        "head\none\ntwo\nthree\nfour\nfive\nsix\n");
}

TEST_CASE("a blank line that scrolls by on the way to a new page stays") {
  const auto recording = fullscreen(6).print("first\n").wait(2s).resize(30, 6).wait(2s).print("one\n\n" + lines(1, 9));
  CHECK(clean_text(recording) == "first\none\n\n" + lines(1, 9));
}

TEST_CASE("a line that scrolls by on the way to a new page stays, though the last page had its like") {
  auto recording = fullscreen(6).print("\x1b[6Hpassed\x1b[Hfirst\n").wait(2s).resize(30, 6).wait(2s);
  recording.print("\x1b[1;5r\x1b[2Hone\npassed\n" + lines(1, 9));
  CHECK(times("one\npassed\n" + lines(1, 9), recording) == 1);
}

TEST_CASE("a row that is erased and written again has not stood all along") {
  Recording recording(40, 6);
  recording.wait(1s).print("\x1b[2Hfirst line 485 of the report\x1b[4Hsome line 511 of the report");
  recording.print("\x1b[5Hfirst line 103 of the report\x1b[6H").wait(500ms).print("\x1b[3H\x1b[J").wait(500ms);
  recording.print("\x1b[4Hsome line 511 of the report").wait(100ms).print("\x1b[2J\x1b[Hsome line 382 of the report");
  recording.print("\x1b[3Hfirst line 11 of the report\x1b[4Hother line 75 of the report").wait(530ms);
  recording.print("\x1b[H\x1b[K\x1b[3Hsome line 497 of the report\x1b[5Hfirst line 103 of the report");
  CHECK(times("some line 497", recording) == 1);
}

TEST_CASE("a run of lone symbols at the foot of the screen is text") {
  CHECK(clean_text(Recording(40, 7).print("[1\n]\n]\n]\n]\n]\n$ ")) == "[1\n]\n]\n]\n]\n]\n$\n");
}

TEST_CASE("a row that a wrap has cut in a word or a number is found in its line") {
  for (const char* line : {"internationalization is long\n", "the sum is 1234567890\n"})
    CHECK(superseded_text(clean_document(Recording(14, 9).print(line).wait(6s).print("done\n"))).empty());
}

TEST_CASE("the edge of a table is no wall") {
  std::string table;
  Recording recording(40, 8);
  for (int number = 10; number < 40; ++number) {
    const std::string row = fmt::format("| a row of the table {} |\n", number);
    recording.print(row).wait(1s);
    table += row;
  }
  CHECK(clean_text(recording) == table);
}

TEST_CASE("a watcher's report that reads like an earlier one, but not the last, is a further run") {
  const std::string pass = lines(1, 4) + "all is well\n" + lines(5, 8);
  const std::string fail = lines(1, 4) + "FAILED\n" + lines(5, 8);
  CHECK(watched({pass, fail, pass, fail, fail}, 30s) == pass + fail + pass + fail);
}

TEST_CASE("rows that small regions scroll away, to save bytes, do not come into the next page") {
  auto recording = fullscreen(13).print(lines(1, 12)).wait(2s);
  recording.print("\x1b[9;11r\x1b[S\x1b[5;7r\x1b[S\x1b[r" + paint(plants(0, 13, " tree"))).wait(2s);
  CHECK(clean_text(recording) == lines(1, 12) + joined(plants(0, 13, " tree")));
}

TEST_CASE("a screen that is scrolled back to goes before the last, though they share no line") {
  auto recording = fullscreen(16).print(lines(81, 95) + ":").wait(2s).print("\r\x1b[K" + scroll_back(80, 65)).wait(2s);
  CHECK_THAT(clean_text(recording), Catch::StartsWith(lines(65, 79)) && Catch::Contains(lines(81, 95)));
}

TEST_CASE("of two equal lines, typing takes only the one at the cursor") {
  const Rows next = {"retrying the request", "the last line of the first page", "apple", "banana", "cherry", "damson"};
  auto recording =
      fullscreen(8).print(paint(window(1, {next[0], next[0], next[1]}))).wait(2s).clear().print(paint(next));
  recording.print("\x1b[H").wait(2s);
  for (const char key : std::string("note ")) recording.print(fmt::format("\x1b[@{}", key)).wait(150ms);
  CHECK(times("retrying the request", recording) == 2);
}

TEST_CASE("a result at the right of a row is text, and only on the top row a hint") {
  CHECK(clean_text(Recording(20, 5).print("boot\nserver").wait(2s).print("        [ OK ]\n")) ==
        "boot\nserver        [ OK ]\n");
}

TEST_CASE("a status line that grows by a column is no keystroke, and the page above it no menu") {
  auto recording = fullscreen(6).print(paint(window(1, {"page 9"}))).wait(2s);
  recording.print(paint({"apple", "banana", "cherry", "damson", "elder", "page 10"})).wait(2s);
  CHECK_THAT(clean_text(recording), Catch::Contains(lines(1, 5)) && Catch::Contains("apple\nbanana\n"));
}

TEST_CASE("a dashboard may be painted again unchanged") {
  CHECK(watched({report(1), report(2), report(2), report(3), report(3), report(4)}, 1s) == report(4));
}

TEST_CASE("a page that a resize has changed in one line is no second report") {
  auto recording =
      Recording(40, 20).print(lines(1, 6) + "there is room for 40 columns\n" + lines(7, 12)).wait(2s).resize(35, 20);
  CHECK(times(lines(1, 6), recording.clear().print(lines(1, 6) + "there is room for 35 columns\n" + lines(7, 12))) ==
        1);
}

TEST_CASE("no edit changes what stands above a shell's command") {
  auto recording = fullscreen(16).print(joined(plants(0, 12, " tree")) + "$ ").wait(2s);
  recording.type("true").wait(1s).print("\n").wait(100ms).print("\x1b[5Hanother line\x1b[K\x1b[14H");
  CHECK(times("elder tree", recording) == 1);
}

TEST_CASE("reports are no dashboard if a command was entered for each") {
  auto recording = Recording(40, 10);
  for (const int run : {1, 2, 3})
    recording.print("$ ").wait(1s).type("go").wait(1s).print("\n").clear().print(report(run));
  CHECK_THAT(clean_text(recording), Catch::Contains(report(1)) && Catch::Contains(report(2)));
}

TEST_CASE("text that comes with a last popup stays") {
  auto recording = Recording(40, 14).print(lines(1, 6)).wait(2s);
  recording.print("\x1b[2;3H┌────┐\x1b[3;3H│MENU│\x1b[4;3H│MENU│\x1b[5;3H│MENU│\x1b[7H" + joined(plants(0, 1, "")));
  CHECK(times("apple", recording) == 1);
}

TEST_CASE("lines that were typed in an editor stay in their place when a line is opened among them") {
  auto recording = fullscreen(12).print(paint(stacked({"first line of it", ""}, Rows(9, "~"))) + "\x1b[2H").wait(2s);
  recording.type("second line").print("\n").type("a comment").print("\n").type("third").wait(2s);
  recording.print("\x1b[12H-- INSERT --\x1b[1;11r\x1b[4H\x1b[L\x1b[r\x1b[4H").wait(1s).type("fourth").wait(2s);
  CHECK(clean_text(recording).starts_with("first line of it\nsecond line\na comment\nfourth\nthird\n"));
  CHECK(times("first line", recording) == 1);
}

TEST_CASE("a page that is turned behind a popup stays") {
  const auto boxed = [](const Rows& rows) {
    return paint(rows) + "\x1b[2;9H┌────┐\x1b[3;9H│MENU│\x1b[4;9H│MENU│\x1b[5;9H│MENU│";
  };
  const Rows first = plants(0, 8, " grows in the orchard");
  auto recording = fullscreen(8).print(paint(first)).wait(2s).print(boxed(first)).wait(2s);
  recording.print(boxed(plants(8, 8, " is sold at the market"))).wait(3s).print(paint(first));
  CHECK(times("peach is sold", recording) == 1);
}

TEST_CASE("rows that are painted away at the top stay, though most of the screen stands") {
  const auto frame = [](int first) { return paint(window(first, plants(0, 12, " stands in the other pane"))); };
  auto recording = fullscreen(17).print(frame(11)).wait(2s).print(frame(13)).wait(2s).print(frame(15));
  for (int number = 11; number < 20; ++number) CHECK(times(lines(number, number), recording) >= 1);
}

TEST_CASE("a short page is not edited into another in which three of its repeated rows come elsewhere") {
  const auto turn = [](int repeats) {
    const std::string retry = "no answer";
    const auto screen = [](Rows rows) {
      rows.resize(11);
      rows.push_back(letters(70, 'k'));
      return paint(rows);
    };
    Rows last{"the end of it all"};
    last.insert(last.end(), static_cast<std::size_t>(repeats), retry);
    const Rows other = window(1, {retry, "and then", retry, "at last", retry});
    return times(last.front(), fullscreen(12, 80)
                                   .print(screen(last) + "\x1b[11H" + std::string(kHideCursor))
                                   .wait(2s)
                                   .print(screen(other))
                                   .wait(2s));
  };
  CHECK(turn(3) == 1);
  // With two it passes for an edit, and the line is only listed.
  CHECK(turn(2) == 0);
}

TEST_CASE("rows that a painted scroll back pushes off the bottom stay, though other text follows") {
  const auto screen = [](int first) { return paint(plants(first, 8, " grows in the orchard")) + "\x1b[9H"; };
  auto recording =
      fullscreen(9).print(kAskForPastes).print(screen(0)).wait(1s).print(screen(2)).wait(1s).print(screen(5)).wait(1s);
  recording.print(screen(2)).wait(2s).print("\nthe file was not changed, so it is not saved\n").wait(1s);
  CHECK_THAT(clean_text(recording), Catch::StartsWith(joined(plants(0, 13, " grows in the orchard"))));
}

TEST_CASE("a page that is turned above a tall help is no edit, but one new line there is") {
  const Rows help = {"^G Help  ^O Write out  ^W Where is  ^K Cut  ^T Execute  ^C Location",
                     "^X Exit  ^R Read file  ^N Replace  ^U Paste  ^J Justify  ^L Go to line"};
  const auto shown = [&](const Rows& second) {
    auto recording = fullscreen(7, 80).print(kAskForPastes);
    for (const Rows& page : {plants(0, 3, ""), second})
      recording.print(paint(stacked(stacked({"The editor, with a file"}, page), help)) + "\x1b[2H").wait(2s);
    return clean_text(recording);
  };
  CHECK_THAT(shown(plants(3, 3, "")), Catch::Contains(joined(plants(0, 3, ""))));
  CHECK(times("cherry", shown({"apple", "melon", "cherry"})) == 1);
}

TEST_CASE("what an editor or a pager pushes off as it paints its way back stays, but a dialog that closes does not") {
  const auto go_back = [](int cursor_row) {
    auto recording = fullscreen(10).print(kAskForPastes);
    for (const int first : {6, 8, 7}) {
      recording.print(paint(stacked(plants(first, 8, " grows in the orchard"), {"these are the keys to press", ":"})));
      recording.print(go_to(cursor_row - 1, 29)).wait(2s);
    }
    return times("peach", recording);
  };
  CHECK(go_back(1) == 1);
  CHECK(go_back(10) == 1);
  CHECK(go_back(9) == 0);
}

TEST_CASE("two new lines at the top are an edit if more than five rows stand beneath them") {
  const auto old_lines = [](int standing) {
    auto recording = fullscreen(9).print(kAskForPastes);
    for (const Rows& top : {Rows{"one", "two"}, Rows{"red", "blue"}})
      recording.print(paint(stacked(top, plants(0, standing, " grows in the orchard"))) + go_to(0, 8)).wait(2s);
    return times("two", recording);
  };
  CHECK(old_lines(5) == 1);
  CHECK(old_lines(6) == 0);
}

}  // namespace castdedup::testing
