#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {

TEST_CASE("a visit is a section with a snapshot, between what came before and after") {
  auto recording = Recording(20, 5).print("$ view\n").wait(1s).print(kEnter).clear().print(paint(window(1))).wait(1s);
  const Document document = clean_document(recording.clear().print(kLeave).print("$ exit\n"));
  CHECK(text_of(document) == "$ view\n" + lines(1, 5) + "$ exit\n");
  CHECK(document.epochs.empty());
  REQUIRE(document.sections.size() == 3);
  CHECK(document.sections[1].start_line == 1);
  CHECK(document.sections[1].end_line == 6);
  CHECK(document.sections[1].snapshot->lines[4].text() == "line of the text 5");
  CHECK_FALSE(document.sections[2].snapshot);
}

TEST_CASE("snapshot keeps the last screen of a visit, and skip only its section") {
  const auto recording = fullscreen(5).print(paint(window(1))).wait(1s).print(paint(window(3))).wait(1s).print(kLeave);
  CHECK(clean_text(recording) == lines(1, 7));
  CHECK(clean_text(recording, {.fullscreen = Fullscreen::Snapshot}) == lines(3, 7));
  const Document skipped = clean_document(recording, {.fullscreen = Fullscreen::Skip});
  CHECK(skipped.lines.empty());
  CHECK(skipped.sections.at(0).snapshot);
}

TEST_CASE("text that scrolls by within one event is all kept") {
  CHECK(clean_text(fullscreen(4).print(lines(1, 50) + lines(1, 50))) == lines(1, 50) + lines(1, 50));
}

TEST_CASE("paging and jumping back and forth adds nothing") {
  auto recording = fullscreen(6);
  for (const int first : {1, 6, 11, 6, 11, 14, 1, 2, 14, 19}) recording.print(paint(window(first, {":"}))).wait(1s);
  CHECK(clean_text(recording) == lines(1, 23) + ":\n");
}

TEST_CASE("a header with a clock and a footer with a spinner appear once") {
  auto recording = fullscreen(7);
  for (int first = 1; first <= 6; ++first) {
    Rows rows = window(first, {fmt::format("working for {} seconds", first)});
    rows.insert(rows.begin(), fmt::format("the time is 12:0{}", first));
    recording.print(paint(rows)).wait(1s);
  }
  CHECK(clean_text(recording) == "the time is 12:06\n" + lines(1, 10) + "working for 6 seconds\n");
}

TEST_CASE("a side panel appears once, after the text") {
  const Rows panel = {"Open files", "main.cpp", "parser.cpp", "", "Tokens used"};
  auto recording = fullscreen(5, 50);
  for (int first = 1; first <= 6; ++first) {
    Rows rows = window(first);
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = fmt::format("{:28}│ {}", rows[row], panel[row]);
    recording.print(paint(rows)).wait(1s);
  }
  CHECK(clean_text(recording) == lines(1, 10) + " Open files\n main.cpp\n parser.cpp\n\n Tokens used\n");
}

TEST_CASE("a menu that covers the text for a while leaves nothing") {
  auto recording = fullscreen(6).print(paint(window(1, {">"}))).wait(1s).print(paint(window(2, {">"}))).wait(1s);
  Rows menu = window(2, {"> /"});
  menu[3] = "/help shows help";
  menu[4] = "/quit leaves";
  recording.print(paint(menu)).wait(2s).print(paint(window(2, {">"}))).wait(1s).print(paint(window(3, {">"})));
  const Document document = clean_document(recording);
  CHECK(text_of(document) == lines(1, 7) + ">\n");
  CHECK(superseded_text(document) == "/help shows help\n/quit leaves\n");
}

TEST_CASE("a heading that sticks to the top appears once") {
  auto recording = fullscreen(6)
                       .print(paint({"> what is in the text"}))
                       .print(paint({"> what is in the text", "line of the text 1", "line of the text 2",
                                     "line of the text 3", "line of the text 4", "line of the text 5"}));
  for (int first = 2; first <= 4; ++first) {
    Rows rows = window(first);
    rows.insert(rows.begin(), "> what is in the…");
    recording.wait(1s).print(paint(rows));
  }
  CHECK(clean_text(recording) == "> what is in the text\n" + lines(1, 8));
}

TEST_CASE("a heading that is cut short at the edge takes no line's place, though a page begins with it") {
  const std::string first = "> what is it that the text has in";
  const std::string second = "  all of its many numbered lines";
  const auto jump_back = [&](const std::string& heading) {
    auto recording = fullscreen(7).print(kAskForPastes).print(first + "\n" + second + "\n" + lines(1, 30)).wait(2s);
    Rows rows = window(1, {"line of the text 6"});
    rows.insert(rows.begin(), heading);
    return clean_text(recording.print(paint(rows)).wait(2s));
  };
  const std::string text = first + "\n" + second + "\n" + lines(1, 30);
  CHECK(jump_back(first + " al…") == text);
  CHECK(jump_back(first + " a…") != text);
}

TEST_CASE("a top line that is cut short stays unless all of it is known") {
  const std::string cut = "2026-03-01 10:00:00 worker has failed s…\n";
  const std::string like = "2026-03-01 10:00:00 worker has begun\n";
  CHECK(clean_text(Recording(40, 6).print(cut + like)) == cut + like);
  CHECK(times(cut, Recording(40, 6).print(like).wait(2s).clear().print(cut + lines(1, 2))) == 1);
}

TEST_CASE("a title that ends in an ellipsis far from the edge is a header like any other") {
  Recording recording = fullscreen(6);
  for (const int first : {1, 2, 3, 4, 20, 40}) {
    Rows rows = window(first);
    rows.insert(rows.begin(), "Watching the garden…");
    recording.print(paint(rows)).wait(2s);
  }
  CHECK(times("Watching", recording) == 1);
}

TEST_CASE("what is painted for the old size just after a resize is ignored, unless it stands") {
  const auto resize = [](Time lag) {
    auto recording = fullscreen(5).print(paint(window(1))).wait(1s).print(paint(window(2))).wait(1s).resize(30, 5);
    Rows garbled = window(2);
    garbled[4] = "xt 6 of the teine gar bled";
    return clean_document(recording.print(paint(garbled)).wait(lag).print(paint(window(3))).wait(1s));
  };
  CHECK(text_of(resize(200ms)) == lines(1, 7));
  CHECK(resize(200ms).superseded.empty());
  CHECK_FALSE(resize(2s).superseded.empty());
}

TEST_CASE("a screen that is borrowed only while the window is resized is no visit") {
  const auto borrow = [](Time delay, Time stay) {
    auto recording = Recording(40, 5).print("$ view\n").wait(1s).resize(30, 5).wait(delay).print(kEnter);
    return clean_text(recording.print(paint(window(1))).wait(stay).print(kLeave));
  };
  CHECK(borrow(290ms, 700ms) == "$ view\n");
  CHECK(borrow(290ms, 710ms) == "$ view\n" + lines(1, 5));
  CHECK(borrow(300ms, 100ms) == "$ view\n" + lines(1, 5));
}

TEST_CASE("a screen that is left and entered again at each resize is a visit, if it stood between two") {
  const auto show = [](Time stay) {
    auto recording = Recording(40, 5).print("$ view\n").wait(1s).resize(30, 5).print(kEnter).print(paint(window(1)));
    return clean_text(recording.wait(stay).resize(35, 5).print(kLeave));
  };
  CHECK(show(990ms) == "$ view\n");
  CHECK(show(1s) == "$ view\n" + lines(1, 5));
}

TEST_CASE("of the rows that mark the end of an editor's text one stays, unless they are few") {
  const auto edit = [](std::size_t marks) {
    Rows rows = window(1, Rows(marks, "~"));
    return clean_text(fullscreen(static_cast<int>(rows.size())).print(paint(rows)).wait(1s));
  };
  CHECK(edit(4) == lines(1, 5) + "~\n");
  CHECK(edit(3) == lines(1, 5) + "~\n~\n~\n");
}

TEST_CASE("a dashboard gives one screen, however its rows are sorted") {
  Rows names = {"kernel worker", "shell session", "text editor", "database server", "web browser", "music player"};
  auto recording = fullscreen(8);
  for (int tick = 0; tick < 12; ++tick) {
    std::swap(names[static_cast<std::size_t>(tick % 6)], names[static_cast<std::size_t>((tick * 5 + 2) % 6)]);
    Rows rows = {fmt::format("load average {}", tick * 7), fmt::format("uptime in seconds {}", tick + 100)};
    for (const std::string& name : names)
      rows.push_back(fmt::format("{:3} {}", (tick * 31 + static_cast<int>(name.size())) % 97, name));
    recording.print(paint(rows)).wait(1500ms);
  }
  const Document document = clean_document(recording);
  CHECK(document.lines.size() == 8);
  CHECK(document.superseded.at(0).frames->count == 11);
}

TEST_CASE("of an animation that is painted in place, the first and the last screen stay") {
  const auto flash = [](int pages) {
    Dice dice(1);
    auto recording = fullscreen(4);
    for (int page = 0; page < pages; ++page) {
      Rows rows(4, std::string(20, ' '));
      for (std::string& row : rows)
        std::generate(row.begin(), row.end(), [&] { return static_cast<char>(dice.roll('a', 'z')); });
      recording.print(paint(rows)).wait(50ms);
    }
    return clean_document(recording).lines.size();
  };
  CHECK(flash(25) == 100);
  CHECK(flash(26) == 8);
}

}  // namespace castdedup::testing
