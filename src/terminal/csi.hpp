#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "document/limits.hpp"

namespace castdedup {

/// A control sequence: `ESC [`, a prefix, parameters, an intermediate and the final byte.
struct Csi {
  char prefix = 0;
  char intermediate = 0;
  char final_byte = 0;
  std::size_t count = 0;
  std::array<std::uint16_t, limits::kCsiParameters> values{};
  /// Bit i is set if a colon, not a semicolon, stands before parameter i.
  std::uint64_t colons = 0;

  /// A missing parameter is 0.
  int operator[](std::size_t index) const { return index < count ? values[index] : 0; }
  /// For counts and positions, where 0 means 1.
  int at_least_one(std::size_t index) const { return (*this)[index] == 0 ? 1 : (*this)[index]; }
  bool is_subparameter(std::size_t index) const { return index < count && ((colons >> index) & 1U) != 0; }

  /// Reads the bytes between `ESC [` and the final one. Returns false if they are malformed.
  bool parse(std::string_view body, char last) {
    final_byte = last;
    prefix = !body.empty() && body.front() >= '<' ? body.front() : '\0';
    if (prefix != 0) body.remove_prefix(1);
    intermediate = !body.empty() && body.back() < '0' ? body.back() : '\0';
    if (intermediate != 0) body.remove_suffix(1);
    count = 0;
    colons = 0;
    int value = 0;
    for (const char byte : body) {
      if (byte >= '0' && byte <= '9') {
        value = std::min(value * 10 + (byte - '0'), limits::kCsiValue);
      } else if (byte == ';' || byte == ':') {
        push(value);
        value = 0;
        if (byte == ':') colons |= std::uint64_t{1} << count;
      } else {
        return false;
      }
    }
    push(value);
    return true;
  }

 private:
  void push(int value) {
    if (count < values.size()) values[count++] = static_cast<std::uint16_t>(value);
  }
};

}  // namespace castdedup
