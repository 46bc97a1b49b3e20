#include "text/ascii_filter.hpp"

#include <catch2/catch.hpp>

namespace castdedup::testing {
namespace {

constexpr bool passes(char32_t character) {
  return character % 3 != 0;
}

}  // namespace

TEST_CASE("a filter keeps the characters that pass, wherever the ASCII ends") {
  std::string ascii;
  std::string passing;
  for (char byte = ' '; byte <= '~'; ++byte) {
    ascii += byte;
    if (passes(static_cast<char32_t>(byte))) passing += byte;
    // `é`, `a` and `b` pass; `ê` and `c` do not.
    for (const auto& [rest, wanted] :
         {std::pair("", ""), {"é", "é"}, {"êéabc", "éab"}, {"éabcabcabcabcabcabcê", "éabababababab"}}) {
      std::string copy = "kept";
      append_passing<passes>(copy, ascii + rest);
      REQUIRE(copy == "kept" + passing + wanted);
    }
  }
}

}  // namespace castdedup::testing
