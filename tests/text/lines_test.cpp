#include <catch2/catch.hpp>

#include <algorithm>

#include "support/documents.hpp"
#include "text/lines.hpp"

namespace castdedup::testing {

TEST_CASE("a document's lines come back with their styles and moments, whether or not they were packed") {
  const std::size_t padding = GENERATE(0, 100);
  std::vector<Line> added;
  for (std::uint32_t number = 0; number < 1000; ++number) {
    const std::string text = std::to_string(number) + std::string(padding, '.');
    Line line = styled_line({{text}, {"é", {.fg = Color::palette(1)}, number % 9 == 0 ? "https://example.org" : ""}});
    // A whole block is blank.
    added.push_back(number % 4 == 0 || number / 256 == 1 ? Line() : line);
    added.back().shown = {number % 2 == 0 ? 1000h * number : Time{}, number * 4'000'000, number / 300};
  }
  const Lines lines(added.begin(), added.end());
  CHECK(std::ranges::equal(lines, added, [](const Line& a, const Line& b) { return a == b && a.shown == b.shown; }));
  CHECK_THROWS_AS(lines[added.size()], std::out_of_range);
}

TEST_CASE("a packed line outlives its document") {
  const std::vector<Line> added(1000, Line("short"));
  const Line line = Lines(added.begin(), added.end())[3];
  CHECK(line.text() == "short");
}

}  // namespace castdedup::testing
