#include <catch2/catch.hpp>

#include "dedup/key.hpp"

namespace castdedup::dedup {

TEST_CASE("a text is taken up after a key, whatever blanks and borders either has") {
  CHECK(after_key_of("│ ❯  ls -l", "❯ ") == "  ls -l");
  CHECK(after_key_of("a b c", "│ab") == " c");
  CHECK(after_key_of(" ls", "│ ") == " ls");
  CHECK_FALSE(after_key_of("$ ls", "# "));
  CHECK_FALSE(after_key_of("a ", "ab"));
}

TEST_CASE("texts have one key if they differ only in blanks and borders") {
  CHECK(have_one_key("│ a b │", "ab"));
  CHECK(have_one_key("", "──"));
  CHECK_FALSE(have_one_key("ab", "a"));
  CHECK_FALSE(have_one_key("a", "ab"));
}

}  // namespace castdedup::dedup
