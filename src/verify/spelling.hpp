// How verify compares texts. Dedup has its own functions for this: a fault in those must not hide here too.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace castdedup {

/// The ends of a text at which a wrap, a box or a resize may have cut a word.
struct CutEnds {
  bool start = false;
  bool end = false;

  bool operator==(const CutEnds&) const = default;
  void operator|=(CutEnds other) { *this = {start || other.start, end || other.end}; }
};

/// All but blanks and borders.
std::string symbols_in(std::string_view text);
/// For each byte of those, whether it runs together with the one before into a word or a number, as in `-1.5`.
std::vector<bool> joins_in(std::string_view text);
/// Its letters, with a 0 for each number.
std::string letters_in(std::string_view text);
/// The same, with a blank after each word.
std::string spaced_letters_in(std::string_view text);
/// Its runs of letters and digits.
std::vector<std::string_view> words_in(std::string_view text);
/// The parts of a row that borders and wide gaps set apart, if they have words: a side panel shares its rows.
std::vector<std::string_view> pieces_in(std::string_view row);
/// Those of a piece of a row: where the row is cut, and where the piece touches a border.
CutEnds cuts_of(std::string_view piece, std::string_view row, CutEnds row_cuts);

/// A hash of the symbols, and 0 if there are none.
std::size_t symbols_hash(std::string_view text);

}  // namespace castdedup
