#include <catch2/catch.hpp>

#include "verify/checking.hpp"

namespace castdedup::testing {

TEST_CASE("verify finds words that were never shown, each once") {
  const auto recording = Recording(20, 3).print("the test failed\n");
  const Verification result =
      verified(document_with("the test failed\nthe test passed\npassed\n", "maybe\n"), recording);
  CHECK(result.invented == std::vector<std::string>{"passed", "maybe"});
  CHECK_FALSE(result.passes());
}

TEST_CASE("a word that was broken across rows is not invented") {
  const auto recording = Recording(10, 2).print("an unbreakable word\n");
  CHECK(verified(document_with("an unbreakable word\n"), recording).passes());
}

TEST_CASE("a word whose row wraps only with the next frame is not invented") {
  const auto recording = Recording(10, 3).print("an unbreak").wait(300ms).print("able word\n");
  CHECK(verified(document_with("an unbreakable word\n"), recording).passes());
}

TEST_CASE("a word whose two ends were shown is not invented, if they overlap and its line is wider than the screen") {
  const auto invented = [](std::string_view end, std::string_view text) {
    const auto recording = Recording(16, 3).print("it is an unbreak").wait(2s).print("\r\x1b[K").print(end);
    return !verified(document_with(text), recording).invented.empty();
  };
  CHECK_FALSE(invented("<akable", "it is an unbreakable\n"));
  CHECK(invented("<kable", "it is an unbreakable\n"));
  CHECK(invented("<akable", "an unbreakable\n"));
}

TEST_CASE("a word that was shown for a moment is not invented") {
  const auto recording = Recording(20, 3).print("wait").wait(10ms).print("\rdone\n");
  CHECK(verified(document_with("done\n", "wait\n"), recording).passes());
}

}  // namespace castdedup::testing
