#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "support/repeated.hpp"

namespace castdedup::testing {
namespace {

const std::string banner = "Example Agent version one\n";
const std::string talk = "> why is the build red\n* a header is missing\n* I have added the include\n";

/// A conversation that took time to appear.
Recording conversation(int cols = 40, int rows = 3) {
  return agent(cols, rows).print(banner).wait(2s).print(talk).wait(2s);
}

Recording& print_slowly(Recording& recording, const std::string& text, Time gap) {
  for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
    recording.print(text.substr(start, text.find('\n', start) + 1 - start)).wait(gap);
  }
  return recording;
}

}  // namespace

TEST_CASE("a reprint after a clear adds only its new lines") {
  CHECK(clean_text(Recording(20, 3).print("one\ntwo\n").wait(1s).clear().print("one\ntwo\nthree\n")) ==
        "one\ntwo\nthree\n");
}

TEST_CASE("a reprinted line takes its latest style and keeps its first time") {
  const Document document = clean_document(conversation().clear().print(banner + "\x1b[1m" + talk));
  CHECK(document.lines[1].shown.time == 2s);
  CHECK((*document.lines[1].spans()).style.has(Attribute::Bold));
  CHECK(document.superseded.empty());
}

TEST_CASE("text that was printed at once may come again half a second after a clear, and later it is a second run") {
  const auto repeat = [](Time delay) {
    return clean_text(Recording(40, 3).print(talk).wait(2s).clear().wait(delay).print(talk));
  };
  CHECK(repeat(480ms) == talk);
  CHECK(repeat(520ms) == talk + talk);
}

TEST_CASE("a redraw goes on over a slow link, as long as it is much quicker than the first showing") {
  Recording recording(30, 4);
  print_slowly(recording, numbered("line of history", 1, 30), 2s).clear();
  for (int first = 1; first < 30; first += 10) recording.print(numbered("line of history", first, first + 9)).wait(4s);
  CHECK(clean_text(recording) == numbered("line of history", 1, 30));
}

TEST_CASE("a redraw is matched through new wrapping and borders, and a word stays whole") {
  const auto redraw = [](const char* rows) {
    return clean_text(
        Recording(40, 3).print("│ see /usr/share/doc/example for more │\n").wait(2s).resize(30, 3).clear().print(rows));
  };
  CHECK(redraw("│ see /usr/share/doc/example │\n│ for more │\n") == "│ see /usr/share/doc/example │\n│ for more │\n");
  CHECK(redraw("│ see /usr/share/d │\n│ oc/example for more │\n") == "│ see /usr/share/doc/example for more │\n");
}

TEST_CASE("a repaint of the tail may start in mid-paragraph") {
  auto recording =
      Recording(40, 2).print("alpha bravo charlie delta echo foxtrot\n").wait(2s).print("golf hotel india\n");
  recording.wait(2s).resize(20, 2).clear().print("delta echo foxtrot\ngolf hotel india\n");
  CHECK(clean_text(recording) == "alpha bravo charlie delta echo foxtrot\ngolf hotel india\n");
}

TEST_CASE("a line between matches that has changed a little is superseded, and another line stays") {
  const auto edit = [](const std::string& old_line) {
    const std::string end = "* that is all of it\n* as far as I know\n";
    auto recording = agent(40, 3).print(banner).wait(2s).print(talk + old_line + end).wait(2s);
    return clean_document(recording.clear().print(banner + talk + "* Read 3 files\n" + end));
  };
  CHECK(superseded_text(edit("* Reading 3 files\n")) == "* Reading 3 files\n");
  CHECK_THAT(text_of(edit("* Reading 3 files\n")), !Catch::Contains("Reading"));
  CHECK_THAT(text_of(edit("* Looking around\n")), Catch::Contains("* Looking around\n* Read 3 files\n"));
}

TEST_CASE("settled lines that a redraw leaves out stay where they were") {
  const std::string rest = "> and what now\n* now we run all the tests again\n" + numbered("* passed the test", 1, 4);
  auto recording = conversation();
  print_slowly(recording, rest, 1s).clear().print(banner + rest);
  CHECK(clean_text(recording) == banner + talk + rest);
}

TEST_CASE("a dismissed dialog that is taller than the screen goes, and is listed") {
  const std::string dialog = "Allow this edit?\n- old text\n+ new text\n1. Yes\n2. No\n";
  const Document document =
      clean_document(conversation().clear().print(banner + talk + dialog).wait(8s).clear().print(banner + talk));
  CHECK(text_of(document) == banner + talk);
  CHECK(superseded_text(document) == dialog);
  CHECK(document.superseded[0].before_line == 4);
}

TEST_CASE("a banner that settled lines followed starts a new conversation") {
  CHECK(clean_text(conversation().clear().print(banner).wait(3s).print(talk)) == banner + talk + banner + talk);
}

TEST_CASE("pages that share a heading all stay") {
  Recording recording(40, 10);
  recording.print(banner);
  for (const char* page :
       {"What is the capital of Peru?\n", "Name three rivers in Asia.\n", "How far away is our moon?\n"}) {
    recording.wait(5s).clear().print(banner + page);
  }
  CHECK_THAT(clean_text(recording), Catch::Contains("Peru") && Catch::Contains("Asia") && Catch::Contains("moon"));
}

TEST_CASE("pages of a log are not edits of one another") {
  Recording recording(60, 12);
  for (int first = 1; first < 30; first += 10)
    recording.clear().print(numbered("request was served by worker", first, first + 9)).wait(3s);
  CHECK(clean_text(recording) == numbered("request was served by worker", 1, 30));
}

TEST_CASE("the output of a second run is kept, however its command got there") {
  const std::string run = numbered("passed test", 1, 60);
  auto recording = Recording(30, 5).print(run + "$ ").wait(2s);
  SECTION("typed") {
    recording.type("clear; make\n");
  }
  SECTION("recalled") {
    recording.print("clear; make").wait(200ms).print("\n");
  }
  SECTION("printed by a demo script") {
    recording.print("clear; make\n");
  }
  CHECK(clean_text(recording.wait(10ms).clear().print(run)) == run + "$ clear; make\n" + run);
}

TEST_CASE("a watcher's runs stay, and a quick repeat of slow output is a redraw") {
  const std::string run = numbered("passed test", 1, 10);
  const auto repeat = [&](Time gap) {
    Recording recording(30, 20);
    print_slowly(recording, run, 300ms).wait(20s).clear();
    return clean_text(print_slowly(recording, run, gap));
  };
  CHECK(repeat(110ms) == run + run);
  CHECK(repeat(70ms) == run);
}

TEST_CASE("the top of a tall frame does not leak") {
  const std::string erase = GENERATE("\x1b[2K\x1b[A\x1b[2K\x1b[A\x1b[2K\x1b[A\x1b[2K\x1b[A\x1b[2K\x1b[A\x1b[2K",
                                     "\x1b[5A\x1b[J", "\x1b[5A", "\x1b[H");
  const std::string frame = numbered("layer is downloading", 1, 5);
  auto recording = Recording(30, 3).print("$ pull\n").wait(1s).print(frame);
  for (int i = 0; i < 3; ++i) recording.wait(100ms).print(erase + frame);
  CHECK(clean_text(recording) == "$ pull\n" + frame);
}

TEST_CASE("a tall frame that is erased by counting rows leaves nothing, but moving far up is only a clear") {
  const auto erase = [](const std::string& up) {
    return clean_text(
        Recording(30, 3).print("$ ask\n").wait(1s).print(numbered("option", 1, 5)).wait(2s).print(up + "\x1b[Jdone\n"));
  };
  CHECK(erase("\x1b[5A") == "$ ask\ndone\n");
  CHECK(erase("\x1b[999A") == "$ ask\n" + numbered("option", 1, 5) + "done\n");
}

TEST_CASE("after a resize, a frame that was erased too little appears once") {
  auto recording =
      Recording(40, 10).print("$ run\n").wait(1s).print("the first row of the live area\nthe second row\n");
  recording.wait(1s).resize(16, 10).wait(20ms).print(
      "\x1b[2K\x1b[A\x1b[2K\x1b[A\x1b[2Kthe first row\nof the live area\nthe second row\n");
  CHECK(clean_text(recording) == "$ run\nthe first row\nof the live area\nthe second row\n");
}

TEST_CASE("a status line on the top row leaves repeated output alone") {
  auto recording = Recording(30, 4).print(numbered("x", 1, 3));
  for (int i = 0; i < 8; ++i)
    recording.wait(1s)
        .print("still waiting for it\n")
        .print(
            "\x1b"
            "7\x1b[1;28H.\x1b"
            "8");
  const std::string text = clean_text(recording);
  CHECK(std::count(text.begin(), text.end(), '\n') == 11);
}

TEST_CASE("a reprint that holds earlier reprints adds nothing") {
  const std::string start = banner + numbered("the first answer, part", 1, 6);
  const std::string more = numbered("the second answer, part", 1, 3);
  auto recording = agent(40, 4).print(banner).wait(2s).print(start.substr(banner.size())).wait(2s).clear().print(start);
  recording.wait(2s).print(more).wait(2s).clear().print(start + start + more);
  CHECK(clean_text(recording) == start + more);
}

TEST_CASE("thousands of identical lines keep their number through a reprint") {
  std::string same;
  for (int i = 0; i < 3000; ++i) same += "the very same line\n";
  auto recording = Recording(30, 5).print(banner).wait(2s).print(same).wait(2s).clear().print(banner + same + same);
  CHECK(clean_document(recording).lines.size() == 6001);
}

TEST_CASE("dozens of screens that are only glimpsed are an animation, and fewer or slower ones are not") {
  const auto show = [](int screens, Time standing) {
    Recording recording(20, 4);
    for (int screen = 0; screen < screens; ++screen)
      recording.clear().print(std::string(8, static_cast<char>('A' + screen)) + "\n").wait(standing);
    return clean_document(recording);
  };
  const Document animation = show(25, 290ms);
  CHECK(text_of(animation) == "YYYYYYYY\n");
  REQUIRE(animation.superseded.size() == 1);
  CHECK(animation.superseded[0].frames->count == 24);
  CHECK(show(24, 290ms).lines.size() == 24);
  CHECK(show(26, 310ms).lines.size() == 26);
  CHECK(show(26, 0ms).lines.size() == 26);
}

TEST_CASE("a window on a growing log keeps the lines that leave it") {
  Recording recording(40, 8);
  for (int first = 1; first <= 6; ++first)
    recording.clear().print(numbered("entry in the log number", first, first + 4)).wait(2s);
  CHECK(clean_text(recording) == numbered("entry in the log number", 1, 10));
}

TEST_CASE("each merge explains when it happened, what it matched and what it removed") {
  std::vector<std::string> said;
  clean_text(conversation().clear().print(banner + talk),
             {.explain = [&](const std::string& what) { said.push_back(what); }});
  REQUIRE(said.size() == 1);
  CHECK_THAT(said[0],
             Catch::StartsWith("4.000 s: a page from \"Example Agent version one\" shows old text: replaced 4"));
}

TEST_CASE("a second run is kept on either screen, however long its command waited for the Enter") {
  const Time wait = GENERATE(0ms, 300ms, 9000ms);
  auto recording = Recording(40, 12).print(GENERATE("$ ", "\x1b[?1049h$ "));
  const std::string run = numbered("passed test", 1, 9);
  for (int turn = 0; turn < 2; ++turn)
    recording.wait(2s).print("clear; make").wait(wait).print("\n").wait(1ms).clear().print(run + "$ ");
  CHECK(clean_text(recording) == "$ clear; make\n" + run + "$ clear; make\n" + run + "$\n");
}

TEST_CASE("a second run is kept though the shell has echoed its command") {
  const std::string run = numbered("passed test", 1, 9);
  auto recording =
      Recording(40, 14).print("$ ").wait(1s).type("clear; make\n").wait(3ms).clear().print(run + "$ ").wait(2s);
  recording.type("!!").wait(200ms).print("\nclear; make\n").wait(3ms).clear().print(run);
  CHECK(clean_text(recording) == "$ clear; make\n" + run + "$ !!\nclear; make\n" + run);
}

TEST_CASE("a sweep of all but the top row, which is erased, is a clear") {
  const std::string run = "FAIL: no database\nsecond line\n";
  auto recording = Recording(40, 12).print("\x1b[?1049h\x1b[12H\x1b[7mstatus\x1b[m\x1b[H$ ");
  for (int turn = 0; turn < 3; ++turn)
    recording.wait(2s)
        .type("clear; make\n")
        .wait(1ms)
        .print("\x1b[2;11r\x1b[10S\x1b[r\x1b[K")
        .wait(1ms)
        .print(run + "$ ");
  CHECK_THAT(clean_text(recording), Catch::StartsWith(repeated("$ clear; make\n" + run, 3)));
}

TEST_CASE("a second run is kept though it ends at a bare prompt, with which the first run's next command starts") {
  auto recording = Recording(40, 6).print("me@host:~$ ");
  const std::string run = numbered("passed test", 1, 9);
  for (int turn = 0; turn < 2; ++turn)
    recording.wait(3s).type("clear; make\n").wait(10ms).clear().print(run + "me@host:~$ ");
  CHECK(clean_text(recording) == "me@host:~$ clear; make\n" + run + "me@host:~$ clear; make\n" + run + "me@host:~$\n");
}

TEST_CASE("a second run is kept though a resize has come just before it") {
  const std::string run = numbered("passed test", 1, 9);
  auto recording = Recording(40, 14).print(run + "$ ").wait(2s).type("clear; make\n").wait(100ms).resize(35, 14);
  CHECK(clean_text(recording.wait(200ms).clear().print(run)) == run + "$ clear; make\n" + run);
}

TEST_CASE("a short last line of a file is no prompt, though it stood above one") {
  auto recording = fullscreen(8).print(kAskForPastes);
  const Rows file = stacked(plants(0, 15, " grows in the orchard"), {"done"});
  for (const int first : {0, 3, 9, 2}) {
    const Rows page(file.begin() + first, file.begin() + first + 7);
    recording.print(paint(stacked(page, {first == 9 ? "\x1b[7m(END)\x1b[m" : ":"}))).wait(2s);
  }
  CHECK(times("done", recording.print(kLeave)) == 1);
}

}  // namespace castdedup::testing
