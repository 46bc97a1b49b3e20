// Without times, nothing tells what a person saw before a program drew over it. So the output's course is followed,
// and wherever it turns back over its own text, that text is taken to have been seen.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "cast/capture/strokes.hpp"

namespace castdedup {

class Course {
 public:
  explicit Course(int rows) : rows_(rows) {}

  /// Follows the output up to its next turn, and returns where that is; or to its end, and returns nothing.
  std::optional<std::size_t> next_turn(std::string_view output);
  bool is_on_alternate() const { return is_on_alternate_; }
  /// A title or the like has begun, and nothing has ended it.
  bool is_in_string() const { return is_in_string_; }

 private:
  /// Row and column. A rough one will do: a needless turn costs only a look at the screen.
  using Place = std::pair<std::int64_t, std::int64_t>;

  bool wipes(const Stroke& stroke) const;
  bool turns_before(const Stroke& stroke) const;
  void follow(const Stroke& stroke);
  void move(const Stroke& csi);

  int rows_;
  Place cursor_;
  /// Where the text since the last turn ends.
  std::optional<Place> written_;
  /// The screen stands empty for a moment too, so that a second run is not taken for a reprint.
  bool is_wiped_ = false;
  /// A program that brackets its frames has said where they end.
  bool is_in_bracket_ = false;
  bool has_closed_bracket_ = false;
  bool is_on_alternate_ = false;
  bool is_in_string_ = false;
};

}  // namespace castdedup
