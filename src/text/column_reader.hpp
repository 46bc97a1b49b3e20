#pragma once

#include "text/line.hpp"

namespace castdedup {

/// Goes through a line's columns from left to right. Half of a wide character becomes a blank.
class ColumnReader {
 public:
  explicit ColumnReader(const Spans& spans) : spans_(spans), rest_((*spans).text) {}

  /// These stop at the end of the line.
  void skip_to(int col) { read_to(col, nullptr); }
  void copy_to(int col, LineBuilder& copy) { read_to(col, &copy); }
  Line take_line_to(int col);
  /// `whole` must be what it reads.
  void copy_rest(const LineBuilder& whole, LineBuilder& copy);

 private:
  void read_to(int col, LineBuilder* copy);
  std::string_view take_to(int col);
  void take_wide();

  Spans spans_;
  /// Of the span that it has come to.
  std::string_view rest_;
  int col_ = 0;
  /// It stands within a wide character, which `rest_` starts with.
  bool is_in_half_ = false;
};

}  // namespace castdedup
