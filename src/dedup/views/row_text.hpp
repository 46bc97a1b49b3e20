#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/counted.hpp"
#include "dedup/key.hpp"
#include "text/line.hpp"

namespace castdedup::dedup {

/// What follows from a row's text, whatever its colours. Each part is worked out once, and only if it is asked for.
class RowText {
 public:
  /// Wide gaps and borders set apart the parts of a row that can change by themselves.
  struct Part {
    std::string_view text;
    std::size_t key_hash = 0;
    std::size_t shape_hash = 0;
    bool starts_row = false;
    bool ends_row = false;
  };

  explicit RowText(const Line& line) : RowText(line, trimmed(line.text())) {}
  /// Its key, words and shape are those of a part of it.
  RowText(Line line, std::string_view keyed);
  /// Short cut: programs paint the same text again and again, in other rows and colours. So this remembers the latest.
  static Counted<RowText> of(const Line& line);
  /// If lines are renumbered, their numbers are in no key.
  static Counted<RowText> of(const Line& line, bool is_renumbered);

  std::string_view key() const { return key_.text; }
  std::size_t key_hash() const { return key_.hash; }
  std::string_view words() const { return wording().words.text; }
  std::size_t words_hash() const { return wording().words.hash; }
  std::string_view shape() const { return wording().shape.text; }
  std::size_t shape_hash() const { return wording().shape.hash; }
  std::optional<int> number() const { return number_; }
  /// Those with words.
  const std::vector<Part>& parts() const { return parts_ ? *parts_ : make_parts(); }

  /// One for each column. The second half of a wide character has 0.
  std::u32string_view glyphs() const { return glyphs_ ? *glyphs_ : make_glyphs(); }
  char32_t glyph(int col) const {
    if (col < 0 || col >= std::ssize(text_)) return ' ';
    if (std::cmp_less(col, drawing().ascii_start)) return static_cast<char32_t>(text_[static_cast<std::size_t>(col)]);
    return col < std::ssize(glyphs()) ? glyphs()[static_cast<std::size_t>(col)] : ' ';
  }
  /// The first column in which another text has another glyph, or else `end`.
  int first_difference(const RowText& other, int end) const;
  /// Without the blanks at its end, and by code point.
  int width() const { return drawing().width; }
  /// Its columns that a level line crosses.
  int ruled_columns() const { return drawing().ruled; }
  bool has_left_corner() const { return drawing().has_left_corner; }
  bool has_block() const { return drawing().has_block; }
  /// The columns with an upright line, and those where text starts after two blanks.
  const std::vector<int>& divides() const { return divides_ ? *divides_ : make_divides(); }

 private:
  struct Hashed {
    explicit Hashed(std::string made) : text(std::move(made)), hash(hash_of(text)) {}
    std::string text;
    std::size_t hash;
  };
  struct Wording {
    Hashed words;
    Hashed shape;
  };
  struct Drawing {
    /// The bytes before the first that is beyond ASCII.
    std::size_t ascii_start = 0;
    int width = 0;
    int ruled = 0;
    bool has_left_corner = false;
    bool has_block = false;
  };

  const Wording& wording() const { return wording_ ? *wording_ : make_wording(); }
  const Drawing& drawing() const { return drawing_ ? *drawing_ : make_drawing(); }
  const Wording& make_wording() const;
  const std::vector<Part>& make_parts() const;
  const Drawing& make_drawing() const;
  const std::u32string& make_glyphs() const;
  const std::vector<int>& make_divides() const;

  Line line_;
  std::string_view text_;
  Hashed key_;
  std::optional<int> number_;
  mutable Counted<RowText> unnumbered_;
  mutable std::optional<Drawing> drawing_;
  mutable std::optional<Wording> wording_;
  mutable std::optional<std::vector<Part>> parts_;
  mutable std::optional<std::u32string> glyphs_;
  mutable std::optional<std::vector<int>> divides_;
};

constexpr bool is_upright(char32_t glyph) {
  return glyph == '|' ||
         (glyph >= U'│' && std::u32string_view(U"│├┤┼┃┣┫╋║╠╣╬").find(glyph) != std::u32string_view::npos);
}

constexpr bool is_left_corner(char32_t glyph) {
  return glyph == U'╭' || glyph == U'┌' || glyph == U'╔' || glyph == U'┏';
}

}  // namespace castdedup::dedup
