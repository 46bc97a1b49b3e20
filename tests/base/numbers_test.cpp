#include <catch2/catch.hpp>

#include <array>

#include "base/increasing_run.hpp"
#include "base/leb128.hpp"

namespace castdedup::testing {

TEST_CASE("a LEB128 number comes back as it was, and one that is cut short or too long is refused") {
  const std::uint64_t number = GENERATE(as<std::uint64_t>(), 0, 127, 128, 624'485, UINT64_MAX);
  std::array<char, kLongestLeb128> digits{};
  std::string_view bytes(digits.data(), put_leb128(digits.data(), number));
  std::string_view cut = bytes.substr(0, bytes.size() - 1);
  CHECK(take_leb128(bytes) == number);
  CHECK(bytes.empty());
  CHECK_FALSE(take_leb128(cut));
  std::string_view endless = "\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x01";
  CHECK_FALSE(take_leb128(endless));
}

TEST_CASE("the longest increasing run skips what is out of order, and keeps equal keys") {
  const std::array keys = {5, 1, 9, 2, 2, 0, 3};
  const auto key_of = [&](std::size_t index) { return keys.at(index); };
  CHECK(longest_increasing_run(keys.size(), key_of) == std::vector<std::uint32_t>{1, 3, 4, 6});
  CHECK(longest_increasing_run(0, key_of).empty());
}

}  // namespace castdedup::testing
