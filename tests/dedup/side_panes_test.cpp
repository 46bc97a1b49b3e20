#include <catch2/catch.hpp>

#include "dedup/commands/side_panes.hpp"
#include "support/documents.hpp"
#include "support/programs.hpp"

namespace castdedup::testing {
namespace {

/// A command, an older pane's line, and a third thread that starts with a blank line.
Rows ordered_with_third_from(Time born) {
  dedup::ShownLines lines;
  const auto add = [&](const std::string& text, std::uint32_t thread, Time time) {
    dedup::ShownLine& line = lines.push_back({.line = styled_line({{text}}), .thread = thread, .in_pane = true});
    line.line.shown.time = time;
  };
  add("$ make", 1, 10s);
  add("sidebar", 2, 1s);
  add("", 3, 1s);
  add("third", 3, born);
  std::vector<dedup::PlacedCommand> commands(1);
  dedup::order_side_panes(commands, lines, {});
  Rows rows;
  for (const dedup::ShownLine& line : lines) rows.emplace_back(line.text());
  return rows;
}

}  // namespace

TEST_CASE("a thread that starts with a blank line moves up with an older pane only if its text is older too") {
  CHECK(ordered_with_third_from(2s) == Rows{"sidebar", "", "third", "$ make"});
  CHECK(ordered_with_third_from(20s) == Rows{"sidebar", "$ make", "", "third"});
}

}  // namespace castdedup::testing
