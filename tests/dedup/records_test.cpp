// Text whose rows are alike, as those of a table, of records with the same labels, or of a numbered list are.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include <algorithm>

#include "dedup/screens.hpp"

namespace castdedup::testing {
namespace {

/// Each row has long columns that go with its place, and not with its name.
Rows listing(const Rows& names) {
  const Rows owners = plants(8, 8, "growers");
  Rows rows;
  for (const std::string& name : names)
    rows.push_back(fmt::format("{:8} belongs to the {}", name, owners[rows.size()]));
  return rows;
}

/// Twelve labels, from one on and round again. So many of those in the middle have this value.
Rows record(int first, int values, std::string_view value) {
  Rows rows = grove(0, 12);
  for (int row = 5; row < 5 + values; ++row) *(rows.begin() + row) += fmt::format(" {}", value);
  std::rotate(rows.begin(), rows.begin() + first, rows.end());
  return rows;
}

/// Each row starts with how far it is from the cursor's, and those above it with a sign.
Rows numbered_from(int cursor, std::string_view sign, Rows rows) {
  for (int place = 0; std::string & row : rows) {
    row = fmt::format("{}{} {}", place < cursor ? sign : "", std::abs(place - cursor), row);
    ++place;
  }
  return rows;
}

}  // namespace

TEST_CASE("a table's page that has stood is turned, though each new row is like the last in its place") {
  const auto keeps_first_page = [](Time stood) {
    auto recording =
        fullscreen(8, 60).print(kHideCursor).print(paint(listing(plants(0, 6, ""))) + go_to(7)).wait(stood);
    return times("damson", recording.print(paint(listing(plants(6, 6, ""))) + go_to(7))) == 1;
  };
  CHECK(keeps_first_page(1s));
  CHECK_FALSE(keeps_first_page(999ms));
}

TEST_CASE("a live table stays one if its rows keep their labels, or change units that other rows have") {
  const auto copies = [](std::string_view lead, int step) {
    auto recording = fullscreen(8, 60).print(kHideCursor);
    for (int refresh = 0; refresh < 6; ++refresh) {
      Rows rows = plants(0, 6, " is being downloaded at");
      for (int number = refresh; std::string & row : rows)
        row = fmt::format("{}{} {}", lead, row, (number += step) % 2 == 0 ? "900 kB/s" : "1.1 MB/s");
      recording.print(paint(rows) + go_to(7)).wait(2s);
    }
    return times("damson", recording);
  };
  CHECK(copies("", 0) == 1);
  CHECK(copies("file ", 1) == 1);
  CHECK(copies("file ", 0) > 1);
}

TEST_CASE("a row that was changed in place is text again once it has stood to be read") {
  const auto keeps_marked_rows = [](Time stood) {
    Rows rows = grove(0, 6);
    auto recording = fullscreen(8).print(kHideCursor).print(paint(rows) + go_to(7)).wait(100ms);
    for (std::string& row : rows) row.insert(0, "● ");
    recording.print(paint(rows) + go_to(7)).wait(stood);
    return times("damson", recording.print(paint({"the end", "", "", "", "", ""}) + go_to(7))) == 1;
  };
  CHECK(keeps_marked_rows(5s));
  CHECK_FALSE(keeps_marked_rows(4999ms));
}

TEST_CASE("the next record is no scroll of the last, if two values differ amid its labels") {
  const auto [before, after] = GENERATE(std::pair("175", "426"), std::pair("17", "42699"), std::pair("ripe", "sour"));
  const auto keeps_values = [before = before, after = after](int values, Time stood) {
    auto recording = fullscreen(13).print(kHideCursor).print(paint(record(0, values, before)) + go_to(12)).wait(stood);
    return times(before, recording.print(paint(record(2, values, after)) + go_to(12))) == values;
  };
  CHECK(keeps_values(2, 1s));
  CHECK_FALSE(keeps_values(1, 1s));
  CHECK_FALSE(keeps_values(2, 999ms));
}

TEST_CASE("rows may tick in two figures as they scroll, unless other rows have their words") {
  const auto keeps_figures = [](std::string_view ending) {
    const auto feed = [&](int first, int age) {
      Rows rows = grove(0, 12);
      rows[5] = fmt::format("the pump stopped {} s ago", age);
      rows[7] = fmt::format("the pump {} {} s ago", ending, age + 1);
      return paint({rows.begin() + first, rows.begin() + first + 10}) + go_to(10);
    };
    return times("58 s", fullscreen(11).print(kHideCursor).print(feed(0, 58)).wait(2s).print(feed(1, 60))) == 1;
  };
  CHECK(keeps_figures("stopped"));
  CHECK_FALSE(keeps_figures("started"));
}

TEST_CASE("rows that are painted over beneath a short scroll are text") {
  const std::string scroll = GENERATE("", "\x1b[S");
  auto recording = fullscreen(10).print(kHideCursor).print(paint(grove(0, 9)) + go_to(9)).wait(2s);
  recording.print(scroll + paint(stacked(grove(1, 5), {"one", "two", "three", "four"})) + go_to(9));
  CHECK_THAT(clean_text(recording), Catch::Contains(joined(grove(0, 9))));
}

TEST_CASE("the end of a short last page is pushed off by the page before, though a refrain seems to stand") {
  const auto keeps_end = [](Time stood) {
    const Rows help = {letters(59, 'h'), letters(59, 'k')};
    const Rows last = {"apple jam", "trying again", "the end", "", "", ""};
    const Rows before = {"", "trying again", "", "", "", "apple jam"};
    auto recording = fullscreen(8, 60).print(kHideCursor).print(paint(stacked(last, help))).wait(stood);
    return times("the end", recording.print(paint(stacked(before, help)))) == 1;
  };
  CHECK(keeps_end(1s));
  CHECK_FALSE(keeps_end(999ms));
}

TEST_CASE("a list scrolls while its numbers stand, if they count from the cursor or down to a selection") {
  const auto keeps_all = [](int origin, int cursor, std::string_view sign = "") {
    auto recording = fullscreen(10).print(kHideCursor);
    for (int first = 0; first <= 8; ++first)
      recording.print(paint(numbered_from(origin, sign, grove(first, 8))) + go_to(cursor)).wait(100ms);
    recording.print(paint(plants(0, 8, " jam")));
    return std::ranges::all_of(grove(0, 15), [&](const std::string& row) { return times(row, recording) == 1; });
  };
  CHECK(keeps_all(0, 0));
  CHECK(keeps_all(3, 9));
  CHECK(keeps_all(7, 9, "-"));
  CHECK_FALSE(keeps_all(2, 9));
  CHECK_FALSE(keeps_all(0, 9));
}

TEST_CASE("lines that are numbered anew are no live area, though counters are") {
  const auto keeps_rows = [](int step) {
    const auto page = [&](int first) {
      Rows rows = grove(0, 6);
      for (int number = first; std::string & row : rows) row = fmt::format("{} {}", number += step, row);
      return paint(rows) + go_to(7);
    };
    auto recording = fullscreen(8).print(kHideCursor).print(page(10)).wait(2s).print(page(30)).wait(100ms);
    return times("damson", recording.print(paint(plants(6, 6, " jam")) + go_to(7))) == 1;
  };
  CHECK(keeps_rows(1));
  CHECK_FALSE(keeps_rows(2));
}

TEST_CASE("a page is turned beside standing numbers, though the cursor's line has only another number") {
  const auto page = [](int first) {
    Rows rows = numbered_from(0, "", grove(first, 7));
    rows.front() = fmt::format("{} the same line", 10 * first);
    return paint(rows) + go_to(0);
  };
  const std::string text = clean_text(fullscreen(7).print(page(1)).wait(2s).print(page(8)));
  for (const std::string& row : stacked(grove(2, 6), grove(9, 6))) CHECK(times(row, text) == 1);
}

TEST_CASE("a row is no later form of another for having its line number") {
  const auto keeps_rows = [](int cursor) {
    const auto page = [&](int first) {
      return paint(numbered_from(0, "", listing(plants(first, 6, "")))) + go_to(cursor);
    };
    return times("damson", fullscreen(10, 60).print(kHideCursor).print(page(0)).wait(100ms).print(page(6))) == 1;
  };
  CHECK(keeps_rows(0));
  CHECK_FALSE(keeps_rows(9));
}

TEST_CASE("the next record is no scroll of the last beside numbers that stand") {
  const auto page = [](int first, std::string_view value) {
    return paint(numbered_from(6, "", record(first, 2, value))) + go_to(12);
  };
  auto recording = fullscreen(13).print(kHideCursor).print(page(0, "ripe")).wait(2s);
  CHECK(times("ripe", recording.print(page(2, "sour"))) == 2);
}

TEST_CASE("a year at the start of many rows is no line number") {
  const auto page = [](int first) {
    Rows rows;
    for (int month = first; month < first + 23; ++month)
      rows.push_back(fmt::format("{} report on {}", 2001 + month / 12, plants(month % 12, 1, "").front()));
    return rows;
  };
  auto recording = fullscreen(24).print(paint(page(15))).wait(6s).print(paint(page(8)));
  for (const std::string& row : page(15)) CHECK(times(row, recording) > 0);
}

TEST_CASE("a blank line's number starts no footer, though a ruler of figures is one") {
  auto recording = editor(8);
  int number = 0;
  for (Rows rows : {plants(0, 7, " jam"), plants(7, 7, " jam"), plants(0, 7, " pie"),
                    stacked(grove(0, 4), stacked({""}, grove(4, 2))), plants(7, 7, " pie")}) {
    for (std::string& row : rows) row = fmt::format("{:2} {}", ++number, row);
    recording.print(paint(stacked(rows, {fmt::format("{:>30},1", number)})) + go_to(0)).wait(6s);
  }
  const std::string text = clean_text(recording.print(kLeave));
  for (const std::string& row : grove(0, 6)) CHECK(times(row, text) == 1);
  CHECK(times("28,1", text) == 0);
}

}  // namespace castdedup::testing
