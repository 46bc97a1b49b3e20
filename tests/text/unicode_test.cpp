#include "text/unicode.hpp"

#include <catch2/catch.hpp>

namespace castdedup {

TEST_CASE("a character takes no, one or two columns") {
  CHECK(text_width("a─é") == 3);
  CHECK(text_width("漢😀") == 4);
  CHECK(text_width("e\u0301\u200d\ufe0f") == 1);
  CHECK(text_width("क\u093e") == 2);
}

TEST_CASE("a run of one symbol is measured and cut to the column, however long it is") {
  const int length = GENERATE(range(1, 20));
  std::string rule;
  for (int col = 0; col < length; ++col) rule += "─";
  CAPTURE(length);
  // The next symbol differs only in its last byte.
  CHECK(border_run_length(rule + "━x" + rule) == static_cast<std::size_t>(length) + 1);
  CHECK(text_width(rule + "日日日" + rule + "\u20d7\u20d7") == 2 * length + 6);
  const Line line(rule + rule + "\u20d7 and more");
  CHECK(slice_columns(line, 0, length).text() == rule);
  CHECK(slice_columns(line, length, 2 * length).text() == rule + "\u20d7");
}

TEST_CASE("printable text has no control character and no invalid byte") {
  CHECK(printable("é 漢") == "é 漢");
  CHECK(printable("a\x1b[m\x7f\u009b") == "a\ufffd[m\ufffd\ufffd");
  CHECK(printable("\xe6\xbc!") == "\ufffd\ufffd!");
  CHECK(printable("\xed\xa0\x80") == "\ufffd\ufffd\ufffd");
}

TEST_CASE("a slice keeps marks with their character, and blanks half of a wide one") {
  const Line line("漢e\u0301字");
  CHECK(cells_of(line).size() == 3);
  CHECK(slice_columns(line, 0, 3).text() == "漢e\u0301");
  CHECK(slice_columns(line, 1, 4).text() == " e\u0301 ");
  CHECK(slice_columns(line, 5, 9).empty());
}

TEST_CASE("the last cell of a span is its last character with its marks") {
  const auto last = [](const Span& span) {
    const Cell cell = last_cell_of(span).value();
    return std::pair(std::string(cell.span.text), cell.width);
  };
  CHECK(last({"ae\u0301\u0308"}) == std::pair(std::string("e\u0301\u0308"), 1));
  CHECK(last({"a漢"}) == std::pair(std::string("漢"), 2));
  CHECK(last({.text = "❤\ufe0f", .cluster = true}) == std::pair(std::string("❤\ufe0f"), 2));
  CHECK_FALSE(last_cell_of({"\u0301"}));
}

}  // namespace castdedup
