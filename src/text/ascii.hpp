// Kinds of bytes, as objects that inline into algorithms. Those of <cctype> cost a call each.
#pragma once

namespace castdedup {

inline constexpr auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
inline constexpr auto is_small_letter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
inline constexpr auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
inline constexpr auto is_letter = [](char byte) { return is_small_letter(byte) || is_capital(byte); };
inline constexpr auto is_alphanumeric = [](char byte) { return is_letter(byte) || is_digit(byte); };

}  // namespace castdedup
