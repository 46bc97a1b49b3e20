#include <catch2/catch.hpp>

#include "dedup/matching/alignment.hpp"
#include "dedup/matching/likeness.hpp"

namespace castdedup::testing {

TEST_CASE("a key has only letters, digits and brackets") {
  CHECK(key_of("│ ⠋ f(x) = 1,\u00a0日本 │") == "f(x)1日本");
  CHECK_FALSE(has_key("──── … ────"));
}

TEST_CASE("a match inside lines needs twelve characters, and a whole line needs none") {
  CHECK(align({"xx abcdefghijkl"}, {"abcdefghijkl"}).matched == 12);
  CHECK(align({"xx abcdefghijk"}, {"abcdefghijk"}).matched == 0);
  CHECK(align({"one", "ok"}, {"ok"}).matched == 2);
}

TEST_CASE("of equal places the last is matched") {
  CHECK(align({"the same long line", "between", "the same long line"}, {"the same long line"}).origins[0] == 2U);
}

TEST_CASE("a match that both texts contradict on both sides is chance") {
  const auto matched = [](std::string_view before, std::string_view after) {
    return align({before, "return the value of it", before}, {after, "return the value of it", after}).matched;
  };
  CHECK(matched("aaaa", "bbbb") == 18);
  CHECK(matched("aaaaa", "bbbbb") == 0);
}

TEST_CASE("a line with something put into its middle is not a copy") {
  const Alignment alignment =
      align({"the first long half, the second long half"}, {"the first long half 7 the second long half"});
  CHECK(alignment.fates[0].successor);
  CHECK_FALSE(alignment.fates[0].copied());
}

TEST_CASE("new text starts inside an old line even if the row above it ends alike") {
  const Alignment alignment =
      align({"the lost start here comes the rest of it"}, {"a short", "here comes the rest of it"});
  CHECK(alignment.fates[0].from == 14);
  CHECK_FALSE(alignment.origins[0]);
}

TEST_CASE("a later form keeps half of the words, and is the only line that does") {
  CHECK(later_forms({"a b c d"}, {"a b x y"})[0] == 0U);
  CHECK_FALSE(later_forms({"a b c d"}, {"a w x y"})[0]);
  CHECK_FALSE(later_forms({"row 1"}, {"row 8", "row 9"})[0]);
}

TEST_CASE("a refresh has most of its text again, and much of it in place") {
  const Texts screen = {"aa 1", "bb 1", "cc 1", "dd 1"};
  CHECK(is_refresh(screen, {"aa 2", "bb 2", "cc 2", "x y"}));
  CHECK_FALSE(is_refresh(screen, {"aa 2", "bb 2", "v w", "x y"}));
  CHECK(is_refresh(screen, {"aa 2", "bb 2", "dd 2", "cc 2"}));
  CHECK_FALSE(is_refresh(screen, {"aa 2", "dd 2", "bb 2", "cc 2"}));
}

}  // namespace castdedup::testing
