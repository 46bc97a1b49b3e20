#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "base/limits.hpp"
#include "text/ascii.hpp"

namespace castdedup {

/// A control sequence: `ESC [`, a prefix, parameters, an intermediate and the final byte.
struct Csi {
  char prefix = 0;
  std::size_t count = 0;
  char final_byte = 0;
  std::array<std::uint16_t, limits::kCsiParameters> values{};
  /// Bit i is set if a colon, not a semicolon, stands before parameter i.
  std::uint64_t colons = 0;
  /// Kept apart from `prefix`: two bytes that have just been stored are slow to read as one word.
  char intermediate = 0;

  /// A missing parameter is 0.
  int operator[](std::size_t index) const { return index < count ? values[index] : 0; }
  /// For counts and positions, where 0 means 1.
  int at_least_one(std::size_t index) const { return (*this)[index] == 0 ? 1 : (*this)[index]; }
  /// For the far end of a range, where 0 means as far as can be.
  int at_most(std::size_t index, int most) const { return (*this)[index] == 0 ? most : std::min((*this)[index], most); }
  bool is_subparameter(std::size_t index) const { return index < count && ((colons >> index) & 1U) != 0; }

  bool sets_style() const { return final_byte == 'm' && prefix == 0 && intermediate == 0; }
  /// To the alternate screen for `h`, and from it for `l`.
  bool switches_screen() const {
    const auto is_switch = [](int mode) { return mode == 47 || mode == 1047 || mode == 1049; };
    return prefix == '?' && (final_byte == 'h' || final_byte == 'l') &&
           std::any_of(values.begin(), values.begin() + count, is_switch);
  }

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
        value = add_digit(value, byte);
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

  /// Short cut: removes and reads a whole sequence of only short numbers, as nearly all are, in one pass.
  bool take_plain(std::string_view& bytes) {
    if (bytes.size() < 3 || bytes[0] != '\x1b' || bytes[1] != '[') return false;
    // Digits cannot run past the end if the last byte stops them, or if the bytes outlast any plain sequence.
    if (bytes.size() < limits::kCsiBytes && is_digit(bytes.back())) return false;
    const bool is_private = bytes[2] == '?';
    // Counting in a local keeps it in a register.
    std::size_t found = 0;
    for (const char* next = bytes.data() + (is_private ? 3 : 2); next != bytes.end() && found < values.size();) {
      int value = 0;
      for (std::size_t digits = 0; digits < kShortNumber && is_digit(*next); ++digits)
        value = value * 10 + (*next++ - '0');
      values[found++] = static_cast<std::uint16_t>(value);
      const char byte = *next++;
      if (byte == ';') continue;
      if (byte < '@' || byte > '~') break;
      bytes = {next, bytes.end()};
      prefix = is_private ? '?' : '\0';
      intermediate = 0;
      final_byte = byte;
      count = found;
      colons = 0;
      return true;
    }
    return false;
  }

 private:
  /// In digits. Such numbers pass no limit, and a sequence of them is shorter than `kCsiBytes`.
  static constexpr std::size_t kShortNumber = 4;
  static_assert(limits::kCsiValue >= 9999 && 3 + limits::kCsiParameters * (kShortNumber + 1) < limits::kCsiBytes);

  static int add_digit(int value, char digit) { return std::min(value * 10 + (digit - '0'), limits::kCsiValue); }

  void push(int value) {
    if (count < values.size()) values[count++] = static_cast<std::uint16_t>(value);
  }
};

}  // namespace castdedup
