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
