#pragma once

#include <optional>

#include "dedup/views/row_text.hpp"

namespace castdedup::dedup {

constexpr std::string_view kFrameSide = "│";

/// What stands in a row. Views share it until the row changes, so all that follows from it is worked out once, and
/// only if it is asked for.
class Ink {
 public:
  explicit Ink(Line line) : line_(std::move(line)), text_(trimmed(line_.text())) {}

  /// With any blanks at its end.
  const Line& line() const { return line_; }
  /// Those blanks stay only if the text goes on in the next row.
  Line line_to_join(bool wrapped) const { return wrapped ? line_ : line_.start(text_.size()); }
  std::string_view text() const { return text_; }
  const RowText& facts() const { return facts_ ? *facts_ : find_facts(); }
  std::string_view key() const { return facts().key(); }
  std::size_t key_hash() const { return facts().key_hash(); }
  std::string_view words() const { return facts().words(); }
  std::string_view shape() const { return facts().shape(); }
  std::size_t shape_hash() const { return facts().shape_hash(); }
  int width() const { return facts().width(); }
  std::optional<int> number() const { return facts().number(); }
  /// The same, but known by what follows its number.
  const Counted<Ink>& unnumbered() const;
  char32_t glyph(int col) const { return facts().glyph(col); }
  bool has_text_before(int col) const { return text_.find_first_not_of(' ') < static_cast<std::size_t>(col); }
  bool is_framed() const { return text_.starts_with(kFrameSide); }
  /// Of a framed row, what stands between the frame's sides.
  const Counted<Ink>& inside() const;
  bool has_key_of(const Ink& other) const {
    return &facts() == &other.facts() || (key_hash() == other.key_hash() && key() == other.key());
  }
  /// Whether `later` is this text, perhaps with more at its end. A blank row grows only into a blank row.
  bool grows_into(const Ink& later) const {
    return this == &later || (key().empty() ? later.key().empty() : later.key().starts_with(key()));
  }

  /// A number for a column's background, which is 0 for the terminal's own.
  std::uint32_t shade(int col) const { return col == 0 ? shading().first : find_shade(col); }
  /// Whether any text has this shade, or none.
  bool has_text_in(std::uint32_t shade) const;
  int shaded_columns() const { return shading().columns; }
  /// The column of its only block or inverse cell, which is how programs draw a cursor.
  std::optional<int> lone_block() const;
  bool is_inverse_blank(int col) const;
  bool is_lone_inverse(int col) const;
  /// The column of its last inverse cell, if that is a single blank. An upright line can be drawn with those.
  std::optional<int> last_stripe() const;

 private:
  struct Shading {
    int columns = 0;
    std::uint32_t first = 0;
    /// Of inverse cells. A span of several counts as two.
    int inverses = 0;
    /// The byte at which the last of their spans starts.
    std::size_t inverse_start = 0;
  };

  const Shading& shading() const { return shading_ ? *shading_ : make_shading(); }
  const RowText& find_facts() const;
  const Shading& make_shading() const;
  std::uint32_t find_shade(int col) const;

  Line line_;
  std::string_view text_;
  mutable Counted<RowText> facts_;
  mutable Counted<Ink> inside_;
  mutable Counted<Ink> unnumbered_;
  mutable std::optional<Shading> shading_;
};

using SharedInk = Counted<Ink>;

}  // namespace castdedup::dedup
