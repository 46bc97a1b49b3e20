#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dedup/key.hpp"
#include "text/line.hpp"

namespace castdedup::dedup {

/// A column of a row, as far as walls and boxes need it. The second half of a wide character has no glyph.
struct Column {
  char32_t glyph = ' ';
  std::uint32_t shade = 0;
};

/// What stands in a row. Views share it until the row changes, so all that follows from it is worked out once, and
/// only if it is asked for.
class Ink {
 public:
  explicit Ink(Line line) : line_(std::move(line)), text_(trimmed(line_.text())) {}

  /// With any blanks at its end.
  const Line& line() const { return line_; }
  /// Those blanks stay only if the text goes on in the next row.
  Line line_to_join(bool wrapped) const { return wrapped ? line_ : slice_bytes(line_, 0, text_.size()); }
  std::string_view text() const { return text_; }
  std::string_view key() const { return details().key; }
  std::size_t key_hash() const { return details().key_hash; }
  std::string_view words() const { return wording().words; }
  std::string_view shape() const { return wording().shape; }
  std::size_t shape_hash() const { return wording().shape_hash; }
  const std::vector<Column>& columns() const;
  Column column(int col) const;
  /// Whether it is shaded across most of a pane.
  bool is_bar(int cols) const;
  /// The column of its only block or inverse cell, which is how programs draw a cursor.
  std::optional<int> lone_block() const;
  /// Whether `later` is this text, perhaps with more at its end. A blank row grows only into a blank row.
  bool grows_into(const Ink& later) const {
    return this == &later || (key().empty() ? later.key().empty() : later.key().starts_with(key()));
  }

 private:
  struct Wording {
    std::string words;
    std::string shape;
    std::size_t shape_hash = 0;
  };
  struct Details {
    std::string key;
    std::size_t key_hash = 0;
    std::optional<Wording> wording;
    std::vector<Column> columns;
  };

  Details& details() const { return details_ ? *details_ : make_details(); }
  const Wording& wording() const { return details().wording ? *details_->wording : make_wording(); }
  Details& make_details() const;
  const Wording& make_wording() const;

  Line line_;
  std::string_view text_;
  mutable std::unique_ptr<Details> details_;
};

using SharedInk = std::shared_ptr<const Ink>;

}  // namespace castdedup::dedup
