#include "text/size.hpp"

#include <catch2/catch.hpp>

namespace castdedup {

TEST_CASE("a size is COLSxROWS, with 0 for the default") {
  CHECK(parse_size("120x40") == Size{120, 40});
  CHECK(parse_size("0x0") == Size{80, 24});
  CHECK(to_string(Size{120, 40}) == "120x40");
  CHECK_FALSE(parse_size(GENERATE("", "80", "80x", "x24", "-80x24", "80x24x1", "80 x 24", "8.5x24")));
}

TEST_CASE("a screen is limited on each side and in cells") {
  for (const Size fits : {Size{1, 1}, {10'000, 200}, {200, 10'000}, {2000, 1000}}) CHECK_FALSE(size_refusal(fits));
  for (const Size too_large : {Size{10'001, 1}, {1, 10'001}, {2000, 1001}}) CHECK(size_refusal(too_large));
  CHECK(size_refusal(parse_size("99999999999x99999999999").value()));
}

}  // namespace castdedup
