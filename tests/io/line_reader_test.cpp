#include "io/line_reader.hpp"

#include <catch2/catch.hpp>

#include "castdedup/file_error.hpp"

namespace castdedup {

TEST_CASE("lines come with their number and offset, and the last needs no newline") {
  LineReader lines(Input::from_bytes("file", "one\n\nthree"), 100);
  CHECK(lines.next() == "one");
  CHECK(lines.offset() == 4);
  CHECK(lines.next() == std::string_view());
  CHECK_FALSE(lines.unterminated());
  CHECK(lines.next() == "three");
  CHECK(lines.unterminated());
  CHECK(lines.line_number() == 3);
  CHECK_FALSE(lines.next());
}

TEST_CASE("a line may be as long as the limit and no longer") {
  const std::string longest(std::size_t{1} << 20U, 'x');
  LineReader lines(Input::from_bytes("file", longest + "\n" + longest + "x\n"), longest.size());
  CHECK(lines.next() == longest);
  CHECK_THROWS_WITH(lines.next(), "file:2: line length is over the limit of 1 MiB");
}

TEST_CASE("a line reader skips forwards only") {
  LineReader lines(Input::from_bytes("file", "one\ntwo\nthree\n"), 100);
  lines.skip_to(8, 2);
  CHECK(lines.next() == "three");
  CHECK(lines.line_number() == 3);
  CHECK_THROWS_AS(lines.skip_to(4, 1), FileError);
}

}  // namespace castdedup
