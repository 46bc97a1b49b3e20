#include "text/ascii_filter.hpp"

#include <catch2/catch.hpp>

namespace castdedup::testing {

TEST_CASE("a filter keeps the bytes that pass, up to the first beyond ASCII, at any length") {
  const auto passes = +[](char32_t byte) { return byte % 3 != 0; };
  const AsciiFilter filter(passes);
  std::string ascii;
  std::string passing;
  for (char byte = ' '; byte <= '~'; ++byte) {
    ascii += byte;
    if (passes(static_cast<char32_t>(byte))) passing += byte;
    const std::string text = ascii + "é and more than a block after it";
    std::string_view rest = text;
    std::string copy(text.size(), '\0');
    copy.resize(static_cast<std::size_t>(filter.take_run(rest, copy.data()) - copy.data()));
    REQUIRE(copy == passing);
    REQUIRE(rest.starts_with("é"));
  }
}

}  // namespace castdedup::testing
