#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dedup/key.hpp"
#include "text/line.hpp"

namespace castdedup {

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
  std::string_view text() const { return text_; }
  std::string_view key() const { return key_ ? *key_ : key_.emplace(key_of(text_)); }
  std::string_view words() const {
    return details().words ? *details_->words : details_->words.emplace(words_of(text_));
  }
  std::string_view shape() const {
    return details().shape ? *details_->shape : details_->shape.emplace(shape_of(text_));
  }
  const std::vector<Column>& columns() const;
  Column column(int col) const;
  /// Whether it is shaded across most of a pane.
  bool is_bar(int cols) const;
  /// Whether `later` is this text, perhaps with more at its end. A blank row grows only into a blank row.
  bool grows_into(const Ink& later) const {
    return this == &later || (key().empty() ? later.key().empty() : later.key().starts_with(key()));
  }

 private:
  struct Details {
    std::optional<std::string> words;
    std::optional<std::string> shape;
    std::vector<Column> columns;
  };

  Details& details() const { return details_ ? *details_ : *(details_ = std::make_unique<Details>()); }

  Line line_;
  std::string_view text_;
  mutable std::optional<std::string> key_;
  mutable std::unique_ptr<Details> details_;
};

using SharedInk = std::shared_ptr<const Ink>;

}  // namespace castdedup
