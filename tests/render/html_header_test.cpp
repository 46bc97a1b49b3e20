#include "render/html_header.hpp"

#include <catch2/catch.hpp>

#include "support/documents.hpp"

using namespace castdedup;
using namespace castdedup::testing;
using namespace std::chrono_literals;

namespace {

std::vector<double> series(const Document& document, double LineCounts::*count) {
  std::vector<double> values;
  for (const LineCounts& counts : lines_over_time(document, 4)) values.push_back(counts.*count);
  return values;
}

}  // namespace

TEST_CASE("the chart's raw lines leave the clean ones after the first clear") {
  Document document;
  add_section(document, "a", {"0s", "1s", "2s", "3s"});
  document.epochs = {{.time = 2s, .raw_line_count = 3}};
  document.raw_lines = 10;
  CHECK(series(document, &LineCounts::clean) == std::vector<double>{1, 2, 3, 4, 4});
  CHECK(series(document, &LineCounts::raw) == std::vector<double>{1, 2, 3, 7, 10});
}

TEST_CASE("a recording that takes no time has a flat chart") {
  CHECK(series(document_of({Line("a")}), &LineCounts::raw) == std::vector<double>(5, 1));
}

TEST_CASE("a page says what was removed, and says that nothing was only if that is so") {
  Document document = document_of({Line("a"), Line("b")});
  document.raw_lines = 2;
  CHECK(account_of(document) == "Nothing was removed.");
  document.omitted = {.superseded = true, .fullscreen = true};
  CHECK(account_of(document) ==
        "Passing text, such as menus and status lines, is left out. Of fullscreen programs, only the last screen is "
        "kept.");
  document.omitted = {};
  document.raw_lines = 1200;
  document.superseded = {{0, 0s, {Line("menu")}}, {0, 0s, {}, FrameRun{40, 1s}}};
  document.redactions = 2;
  CHECK(account_of(document) ==
        "Of the 1,200 lines that the terminal showed, 1,198 were removed as repeated or drawn over. "
        "1 line of passing text, such as menus and status lines, is folded in place. "
        "40 frames of a changing screen are only counted. 2 secrets are masked.");
}
