// The two things that an index is made of: LEB128 numbers, and strings with their length in front.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/leb128.hpp"

namespace castdedup {

/// Bytes that are not what their reader can use. `what()` is the cause.
class DecodeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline void require_sound(bool condition) {
  if (!condition) throw DecodeError("the index is damaged");
}

class ByteWriter {
 public:
  template <typename Number>
  void number(Number value) {
    std::array<char, kLongestLeb128> digits{};
    bytes.append(digits.data(), put_leb128(digits.data(), static_cast<std::uint64_t>(value)));
  }

  void string(std::string_view text) {
    number(text.size());
    bytes += text;
  }

  std::string bytes;
};

/// Throws DecodeError rather than read past the end or return a number out of range.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  template <typename Number = std::uint64_t>
  Number number(Number most = std::numeric_limits<Number>::max()) {
    const auto value = take_leb128(rest_);
    require_sound(value && *value <= static_cast<std::uint64_t>(most));
    return static_cast<Number>(*value);
  }

  bool flag() { return number<int>(1) == 1; }
  std::string_view string() { return take(number()); }

  std::string_view take(std::uint64_t count) {
    require_sound(count <= rest_.size());
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

}  // namespace castdedup
