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

TEST_CASE("the rest of a line, from any column, is copied as if span by span") {
  const Style red{.fg = Color::palette(1)};
  LineBuilder whole;
  whole.append(
      styled_line({{"a漢"}, {"bc", red}, {"👍🏽", {}, {}, true}, {"d", red, "file:d"}, {"e", red, "file:e"}}));
  const Span next = GENERATE_COPY(Span{"!"}, Span{"!", red}, Span{"!", red, "file:e"});
  const int col = GENERATE(range(0, 10));
  const auto copy = [&](auto read_rest) {
    LineBuilder line;
    line.append({"x", red});
    ColumnReader reader(whole.spans());
    reader.skip_to(col);
    read_rest(reader, line);
    line.append(next);
    return line.build();
  };
  CHECK(copy([&](ColumnReader& reader, LineBuilder& line) { reader.copy_rest(whole, line); }) ==
        copy([](ColumnReader& reader, LineBuilder& line) { reader.copy_to(9, line); }));
}

}  // namespace castdedup::testing
