// Text whose rows are alike, as those of a table or of records with the same labels are.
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

/// Records that differ only in a name.
Rows services(int first, int count) {
  Rows rows;
  for (const std::string& name : plants(first, count, ""))
    rows = stacked(rows, {"kind: a service for all other pods", name, "namespace: the default of the cluster",
                          "protocol: one that is reliable"});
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

TEST_CASE("two rows that are exchanged amid standing labels are other records, and one is an edit") {
  const auto keeps_first = [](int count) {
    auto recording = editor(13).print(paint(services(0, 3)) + go_to(12)).wait(2s);
    recording.print(paint(stacked(services(6, count), services(count, 3 - count))) + go_to(12)).wait(2s);
    return times("apple", recording) == 1;
  };
  CHECK(keeps_first(2));
  CHECK_FALSE(keeps_first(1));
}

TEST_CASE("labels that both pages have several times do not say where the second belongs") {
  const int height = GENERATE(range(10, 22));
  const Rows file = services(0, 16);
  auto recording = editor(height + 1);
  auto top = file.begin();
  for (int page = 0; page < 3; ++page, top += height)
    recording.print(paint(Rows(top, top + height)) + go_to(height)).wait(2s);
  CHECK(clean_text(recording) == joined(Rows(file.begin(), top)));
}

TEST_CASE("rows of figures are no footer for sinking beneath a line that is put in") {
  const auto table = [](int first, int count) {
    Rows rows;
    for (int row = first; row < first + count; ++row)
      rows.push_back(fmt::format("{},0.{},{}", 7000000 + 37 * row, 911 + row, 99 - row));
    return rows;
  };
  auto recording = editor(12).print(paint(table(0, 8)) + go_to(0)).wait(2s);
  recording.print(paint(stacked({"id,share,count"}, table(0, 8))) + go_to(0)).wait(2s);
  recording.print(paint(table(8, 12)) + go_to(0)).wait(2s).print(paint(grove(0, 12))).wait(2s);
  const std::string text = clean_text(recording);
  for (const std::string& row : table(0, 20)) CHECK(times(row, text) == 1);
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
