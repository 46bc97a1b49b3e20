#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/counted.hpp"
#include "dedup/key.hpp"
#include "text/line.hpp"

namespace castdedup::dedup {

/// What stands in a row. Views share it until the row changes, so all that follows from it is worked out once, and
/// only if it is asked for.
class Ink {
 public:
  /// Wide gaps and borders set apart the parts of a row that can change by themselves.
  struct Part {
    std::string_view text;
    std::size_t key_hash = 0;
    std::size_t shape_hash = 0;
  };

  explicit Ink(Line line) : line_(std::move(line)), text_(trimmed(line_.text())) {}

  /// With any blanks at its end.
  const Line& line() const { return line_; }
  /// Those blanks stay only if the text goes on in the next row.
  Line line_to_join(bool wrapped) const { return wrapped ? line_ : slice_bytes(line_, 0, text_.size()); }
  std::string_view text() const { return text_; }
  std::string_view key() const { return keyed().text; }
  std::size_t key_hash() const { return keyed().hash; }
  std::string_view words() const { return wording().words; }
  std::string_view shape() const { return wording().shape.text; }
  std::size_t shape_hash() const { return wording().shape.hash; }
  /// Those with words.
  const std::vector<Part>& parts() const { return parts_ ? *parts_ : make_parts(); }
  bool has_key_of(const Ink& other) const { return this == &other || key() == other.key(); }
  /// Whether `later` is this text, perhaps with more at its end. A blank row grows only into a blank row.
  bool grows_into(const Ink& later) const {
    return this == &later || (key().empty() ? later.key().empty() : later.key().starts_with(key()));
  }

  /// One for each column. The second half of a wide character has 0.
  std::u32string_view glyphs() const { return glyphs_ ? *glyphs_ : make_glyphs(); }
  char32_t glyph(int col) const {
    if (col < 0 || col >= std::ssize(text_)) return ' ';
    if (std::cmp_less(col, drawing().ascii_start)) return static_cast<char32_t>(text_[static_cast<std::size_t>(col)]);
    return col < std::ssize(glyphs()) ? glyphs()[static_cast<std::size_t>(col)] : ' ';
  }
  /// A number for a column's background, which is 0 for the terminal's own.
  std::uint32_t shade(int col) const;
  /// Whether any text has this shade, or none.
  bool has_text_in(std::uint32_t shade) const;
  int shaded_columns() const { return shading().columns; }
  /// The column of its only block or inverse cell, which is how programs draw a cursor.
  std::optional<int> lone_block() const { return shading().lone_block; }
  /// Its columns that a level line crosses.
  int ruled_columns() const { return drawing().ruled; }
  bool has_left_corner() const { return drawing().has_left_corner; }
  /// The columns with an upright line, and those where text starts after two blanks.
  const std::vector<int>& divides() const { return divides_ ? *divides_ : make_divides(); }

 private:
  struct Hashed {
    explicit Hashed(std::string made) : text(std::move(made)), hash(hash_of(text)) {}
    std::string text;
    std::size_t hash;
  };
  struct Wording {
    std::string words;
    Hashed shape;
  };
  struct Drawing {
    /// The bytes before the first that is beyond ASCII.
    std::size_t ascii_start = 0;
    int ruled = 0;
    bool has_left_corner = false;
    bool has_block = false;
  };
  struct Shading {
    int columns = 0;
    std::optional<int> lone_block;
  };

  const Hashed& keyed() const { return key_ ? *key_ : make_key(); }
  const Wording& wording() const { return wording_ ? *wording_ : make_wording(); }
  const Drawing& drawing() const { return drawing_ ? *drawing_ : make_drawing(); }
  const Shading& shading() const { return shading_ ? *shading_ : make_shading(); }
  const Hashed& make_key() const;
  const Wording& make_wording() const;
  const std::vector<Part>& make_parts() const;
  const Drawing& make_drawing() const;
  const Shading& make_shading() const;
  const std::u32string& make_glyphs() const;
  const std::vector<int>& make_divides() const;
  std::optional<int> lone_block_glyph() const;

  Line line_;
  std::string_view text_;
  mutable std::optional<Hashed> key_;
  mutable std::optional<Drawing> drawing_;
  mutable std::optional<Shading> shading_;
  mutable std::optional<Wording> wording_;
  mutable std::optional<std::vector<Part>> parts_;
  mutable std::optional<std::u32string> glyphs_;
  mutable std::optional<std::vector<int>> divides_;
};

using SharedInk = Counted<Ink>;

constexpr bool is_upright(char32_t glyph) {
  return glyph == '|' || glyph == U'│' || glyph == U'┃' || glyph == U'║' || glyph == U'├' || glyph == U'┤' ||
         glyph == U'┼';
}

constexpr bool is_left_corner(char32_t glyph) {
  return glyph == U'╭' || glyph == U'┌' || glyph == U'╔' || glyph == U'┏';
}

}  // namespace castdedup::dedup
