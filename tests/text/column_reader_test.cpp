#include "text/column_reader.hpp"

#include <catch2/catch.hpp>

#include "support/documents.hpp"

namespace castdedup::testing {

TEST_CASE("a line is read column by column, with marks kept and halves made blanks") {
  const Line line = styled_line({{"ae\u0301漢"}, {"👍🏽", {}, {}, true}, {"z"}});
  const auto parts = [&](int cut) {
    ColumnReader reader(line.spans());
    const std::string left(reader.take_line_to(cut).text());
    return left + "|" + std::string(reader.take_line_to(9).text());
  };
  CHECK(parts(0) == "|ae\u0301漢👍🏽z");
  CHECK(parts(2) == "ae\u0301|漢👍🏽z");
  CHECK(parts(3) == "ae\u0301 | 👍🏽z");
  CHECK(parts(5) == "ae\u0301漢 | z");
  CHECK(parts(8) == "ae\u0301漢👍🏽z|");
}

}  // namespace castdedup::testing
