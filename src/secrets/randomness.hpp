#pragma once

#include <string_view>

namespace castdedup {

/// Fewer characters of a token are of no use to anyone.
inline constexpr std::size_t kShortestLeak = 10;

/// The characters that tokens are made of, as far as a text starts with them. A few kinds also have `.` and `~`.
std::string_view token_run(std::string_view text, bool with_dots = false);

/// Whether such a run looks like part of a token, and not like words, a name or a number.
bool looks_random(std::string_view run);

/// Whether a run looks random, in the same kind of letters as the one before. So a hash is no rest of most tokens.
bool may_go_on_in(std::string_view head, std::string_view run);

/// Of short random runs, one in forty looks like words. This is the lower bar: a run is long enough to matter, and is
/// no date, plain word, path, number or hash. After a head that ends in hexadecimal, it need only start so.
bool may_be_random(std::string_view head, std::string_view run);

}  // namespace castdedup
