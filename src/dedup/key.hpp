// How texts are compared. A copy has the same key: all but blanks and borders, which change with the width. A tick has
// the same shape: its letters, and a 0 for each number.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/line.hpp"

namespace castdedup::dedup {

void append_key(std::string& key, std::string_view text);
std::string key_of(std::string_view text);

bool key_starts_with(std::string_view text, std::string_view start);
/// What follows the key of `start` in a text, if it starts with that.
std::optional<std::string_view> after_key_of(std::string_view text, std::string_view start);
bool have_one_key(std::string_view a, std::string_view b);
bool has_key(std::string_view text);
/// The byte of a text that follows the first `length` bytes of its key.
std::size_t text_offset(std::string_view text, std::size_t length);

/// The digits with which a text starts, after any signs, if a blank or a border sets them off and they fit an `int`. An
/// editor's line has its number so.
std::string_view number_in(std::string_view text);
/// What follows them.
std::string_view without_number(std::string_view text);

/// Whether it surely has no border and no wide gap.
bool is_undivided(std::string_view text);

/// Its letters and digits.
std::string words_of(std::string_view text);
bool has_words(std::string_view text);
/// Its stretches of letters.
std::vector<std::string_view> letter_runs(std::string_view text);
/// A text with no words is a rule or a bar, and its shape is its first symbol.
std::string shape_of(std::string_view text);
/// Whether it has digits, and no letter.
bool has_only_figures(std::string_view text);
std::string shape_of_words(std::string words);
/// The same with its marks, such as `✓`.
std::string marked_shape_of(std::string_view text);

std::size_t shared_start(std::string_view a, std::string_view b);
std::size_t shared_end(std::string_view a, std::string_view b);
/// The length that two texts share at their starts and ends together.
std::size_t shared_ends(std::string_view a, std::string_view b);
/// Whether `later` is a text that has at most grown. A prompt or a bullet by itself is no start.
bool keeps_its_start(std::string_view earlier, std::string_view later);
/// Whether one shape could be a later form of the other.
bool are_alike(std::string_view a, std::string_view b);

std::size_t hash_of(std::string_view text);

}  // namespace castdedup::dedup
