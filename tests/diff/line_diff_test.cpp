#include <catch2/catch.hpp>

#include <algorithm>

#include "diff/line_diff.hpp"
#include "support/random_output.hpp"

namespace castdedup::testing {
namespace {

using Texts = std::vector<std::string>;

Texts random_lines(Dice& dice, int count, int kinds) {
  Texts lines(static_cast<std::size_t>(count));
  for (std::string& line : lines) line = std::to_string(dice.roll(1, kinds));
  return lines;
}

Lines lines_of(const Texts& texts) {
  Lines lines;
  for (const std::string& text : texts) lines.push_back(Line(text));
  return lines;
}

/// Checks that the changes turn `a` into `b`, and returns how many lines they remove and add.
std::size_t edits_between(const Texts& a, const Texts& b) {
  Texts patched;
  std::size_t edits = 0;
  std::size_t next = 0;
  for (const auto& [removed, added] : diff_lines(lines_of(a), lines_of(b))) {
    while (next < removed.begin) patched.push_back(a.at(next++));
    for (std::size_t line = added.begin; line < added.end; ++line) patched.push_back(b.at(line));
    next = removed.end;
    edits += removed.size() + added.size();
  }
  while (next < a.size()) patched.push_back(a[next++]);
  REQUIRE((patched == b));
  return edits;
}

std::size_t fewest_edits(const Texts& a, const Texts& b) {
  std::vector common(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) {
      common[i + 1][j + 1] = a[i] == b[j] ? common[i][j] + 1 : std::max(common[i][j + 1], common[i + 1][j]);
    }
  }
  return a.size() + b.size() - 2 * common.back().back();
}

}  // namespace

TEST_CASE("a small diff has the fewest changes possible") {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Texts a = random_lines(dice, dice.roll(0, 25), 5);
    const Texts b = random_lines(dice, dice.roll(0, 25), 6);
    REQUIRE(edits_between(a, b) == fewest_edits(a, b));
  }
}

TEST_CASE("long documents that differ throughout still get a correct diff") {
  Dice dice(1);
  const int kinds = GENERATE(2, 50, 20'000);
  const Texts a = random_lines(dice, 30'000, kinds);
  CHECK(edits_between(a, random_lines(dice, GENERATE(10, 30'000), kinds)) > 1024);
}

TEST_CASE("a block that moved further than the search reaches is all that changes") {
  Texts a;
  for (int line = 0; line < 20'000; ++line) a.push_back(line % 2 == 0 ? std::to_string(line) : "");
  Texts b = a;
  std::rotate(b.begin(), b.begin() + 3000, b.end());
  CHECK(edits_between(a, b) == 6000);
}

}  // namespace castdedup::testing
