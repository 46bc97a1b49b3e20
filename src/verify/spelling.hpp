// How verify compares texts. Dedup has its own functions for this: a fault in those must not hide here too.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace castdedup {

/// All but blanks and borders.
std::string symbols_in(std::string_view text);
/// Its letters, with a 0 for each number.
std::string letters_in(std::string_view text);
/// The same, with a blank after each word.
std::string spaced_letters_in(std::string_view text);
/// Its runs of letters and digits.
std::vector<std::string_view> words_in(std::string_view text);
/// The parts of a row that borders and wide gaps set apart, if they have words: a side panel shares its rows.
std::vector<std::string_view> pieces_in(std::string_view row);

/// A hash of the symbols, and 0 if there are none.
std::size_t symbols_hash(std::string_view text);

}  // namespace castdedup
