// An editor is known by where its cursor rests. Its text stays when it goes out of sight, however little of it goes.
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

std::string status() {
  return inverted("garden.txt");
}

/// Whether a row in the midst of a screen stays, as a message takes its place. At first the cursor is moved as given.
bool keeps_covered(const Rows& rows, const std::string& cursor, Time stay = 2s) {
  auto recording = editor(14).print(paint(stacked(rows, {status()})) + cursor).wait(stay);
  recording.print(paint_from(9, {"No more to be found"}) + cursor).wait(2s);
  return times("juniper", recording.print(kLeave)) == 1;
}

Rows grove_with(int place, const Rows& others) {
  Rows rows = grove(0, 13);
  std::ranges::copy(others, rows.begin() + place);
  return rows;
}

}  // namespace

TEST_CASE("a covered row stays if a visible cursor rests on text or in its indent, but not behind it") {
  CHECK(keeps_covered(grove(0, 13), go_to(4, 2)));
  CHECK(keeps_covered(grove_with(4, {"    elder"}), go_to(4, 2)));
  CHECK_FALSE(keeps_covered(grove(0, 13), go_to(4, 34)));
  CHECK_FALSE(keeps_covered(grove(0, 13), go_to(4, 2) + std::string(kHideCursor)));
}

TEST_CASE("an editor's row stays once it has stood for a second") {
  CHECK(keeps_covered(grove(0, 13), go_to(4), 1s));
  CHECK_FALSE(keeps_covered(grove(0, 13), go_to(4), 990ms));
}

TEST_CASE("a cursor that only passes over text is no editor's") {
  const auto keeps = [](Time rest) {
    auto recording = editor(14).print(paint(stacked(grove(0, 13), {status()})) + go_to(4)).wait(rest);
    recording.print(kHideCursor).print(paint_from(13, {inverted("garden.txt, saved")})).wait(2s);
    recording.print(paint_from(9, {"No more to be found"}) + go_to(4)).wait(2s);
    return times("juniper", recording.print(kLeave)) == 1;
  };
  CHECK(keeps(300ms));
  CHECK_FALSE(keeps(290ms));
}

TEST_CASE("an editor may go home before it shows its cursor") {
  auto recording = editor(14).print(kHideCursor).print(paint(stacked(grove(0, 13), {status()})) + "\x1b[H\x1b[?25h");
  recording.wait(2s).print(paint_from(9, {"No more to be found"}) + go_to(0)).wait(2s);
  CHECK(times("juniper", recording.print(kLeave)) == 1);
}

TEST_CASE("a cursor in a box is no editor's") {
  CHECK(keeps_covered(grove_with(4, {"│ Search for a plant"}), go_to(4, 2)));
  CHECK_FALSE(keeps_covered(grove_with(4, {"│ Search for a plant │"}), go_to(4, 2)));
}

TEST_CASE("a cursor with no text next to it is an editor's if more than five rows stand beneath it") {
  CHECK(keeps_covered(grove_with(4, {"", "Ask a question", ""}), go_to(5)));
  CHECK_FALSE(keeps_covered(grove_with(4, {"", "Ask a question", "", ""}), go_to(5)));
}

TEST_CASE("a last line that is deleted at an editor's cursor goes, and one that goes elsewhere stays") {
  const auto keeps_row = [](int cursor_row) {
    auto recording = editor(14).print(paint(stacked(grove(0, 12), {status()})) + go_to(cursor_row)).wait(2s);
    recording.print(paint_from(11, {""}) + go_to(cursor_row)).wait(2s);
    return times("lemon", recording.print(kLeave)) == 1;
  };
  CHECK_FALSE(keeps_row(11));
  CHECK(keeps_row(2));
}

TEST_CASE("a line stays if a prompt borrows the last row from it") {
  auto recording = editor(14).print(paint(stacked({status()}, grove(0, 13))) + go_to(4)).wait(2s);
  recording.print(paint_from(13, {"Name of the file: "})).wait(2s);
  CHECK(times("mango", recording.print(kLeave)) == 1);
}

TEST_CASE("rows that are covered in an editor stay together, and the rest does not come again") {
  auto recording = editor(14).print(paint(stacked(grove(0, 13), {status()})) + go_to(2)).wait(2s);
  recording.print(paint_from(8, {"Press a key", "or wait"}) + go_to(2)).wait(2s).print(kLeave);
  CHECK_THAT(clean_text(recording), Catch::StartsWith(joined(grove(0, 10)) + "Press a key\nor wait\nkiwi"));
  CHECK(times("apple", recording) == 1);
}

TEST_CASE("an editor's rows come once, however often they are covered and come back") {
  auto recording = editor(14).print(paint(stacked(grove(0, 13), {status()})) + go_to(2)).wait(2s);
  const Time stay = GENERATE(as<Time>(), 500ms, 2s);
  for (int round = 0; round < 3; ++round) {
    recording.print(paint_from(6, {"Press a key"}) + paint_from(9, {"or wait"}) + go_to(2)).wait(2s);
    recording.print(paint_from(6, grove(6, 4)) + go_to(2)).wait(stay);
  }
  CHECK_THAT(clean_text(recording), Catch::StartsWith(joined(grove(0, 13))));
  recording.print(paint_from(6, {"Press a key"}) + go_to(2)).wait(2s).print(kLeave);
  CHECK(times("grape", recording) == 1);
}

TEST_CASE("a short row that comes back alone belongs to other text") {
  auto recording = editor(14).print(paint(stacked(grove_with(8, {"end"}), {status()})) + go_to(2)).wait(2s);
  recording.print(paint_from(7, {"Press a key", "or wait"}) + go_to(2)).wait(2s);
  recording.print(paint_from(7, {"Some other line", "end"}) + go_to(2)).wait(2s).print(kLeave);
  CHECK(times("hazel grows in the orchard\nend\n", recording) == 1);
}

TEST_CASE("two rows that come alone in an editor are a message, and three are text") {
  const auto keeps = [](int count) {
    auto recording = editor(20).print(paint(stacked(grove(0, 14), {"", "", "", "", "", status()})) + go_to(2)).wait(2s);
    recording.print(paint_from(15, plants(0, count, " jam is sold out")) + go_to(2)).wait(2s);
    return times("apple jam", recording.print(paint_from(15, {""}) + go_to(2)).wait(2s).print(kLeave)) == 1;
  };
  CHECK(keeps(3));
  CHECK_FALSE(keeps(2));
}

TEST_CASE("the top row that an editor scrolls back to is no hint") {
  auto recording = editor(8).print(paint(stacked(grove(0, 7), {status()})) + go_to(4)).wait(2s);
  recording.print(paint(stacked(grove(8, 7), {status()})) + go_to(4)).wait(2s);
  recording.print(paint(stacked(stacked({"A new first line"}, grove(1, 6)), {status()})) + go_to(4)).wait(2s);
  CHECK(times("A new first line", recording.print(kLeave)) == 1);
}

TEST_CASE("progress bars that leave the cursor on one of them are no editor") {
  const auto keeps_old_task = [](const std::string& start, const std::string& cursor) {
    auto recording = Recording(40, 14).print(start).wait(1s);
    const std::string bar = fmt::format("{:39}]", "all [");
    recording.print(paint_from(1, stacked(grove(0, 6), {bar, "fetching the seeds"})) + cursor).wait(2s);
    return times("seeds", recording.print(paint_from(8, {"digging a hole"}) + cursor).wait(2s)) == 1;
  };
  const std::string enter(kEnter);
  CHECK(keeps_old_task(enter, go_to(3)));
  CHECK(keeps_old_task(status(), go_to(3)));
  CHECK_FALSE(keeps_old_task("", go_to(3)));
  CHECK_FALSE(keeps_old_task(enter + "$ ", go_to(3)));
  CHECK_FALSE(keeps_old_task(enter, go_to(7, 39)));
}

TEST_CASE("the row above the last is an editor's text, unless a shell has shown that to be a multiplexer's") {
  const auto keeps_row = [](std::string_view prompt) {
    auto recording = editor(14).print(prompt).wait(1s).print("\x1b[2J");
    recording.print(paint(stacked(grove(0, 13), {status()})) + go_to(4)).wait(2s);
    return times("mango", recording.print(paint_from(12, {"Written"}) + go_to(4)).wait(2s).print(kLeave)) == 1;
  };
  CHECK(keeps_row(""));
  CHECK_FALSE(keeps_row("$ "));
}

TEST_CASE("rows at an editor's cursor stay if a new window's status line comes among them") {
  const auto keeps_row = [](const std::string& between) {
    auto recording = editor(14).print(paint(stacked(grove(0, 13), {status()})) + go_to(6)).wait(2s);
    return times("hazel", recording.print(paint_from(6, {between, ""}) + go_to(7)).wait(2s).print(kLeave)) == 1;
  };
  CHECK(keeps_row(inverted("notes.txt")));
  CHECK_FALSE(keeps_row(""));
}

}  // namespace castdedup::testing
