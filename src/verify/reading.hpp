// Puts a replay in the order in which it is read: what scrolled off and then the screen, one page after another.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <vector>

#include "verify/neighbours.hpp"
#include "verify/passage.hpp"
#include "verify/witness.hpp"

namespace castdedup {

class Reading {
 public:
  explicit Reading(Neighbours& neighbours);

  void scrolled(std::string_view row, bool wrapped, int top, Time time);
  void frame(const std::vector<Testimony::ScreenRow>& rows, std::optional<int> cursor_row, bool is_alternate,
             Time time);
  /// What comes next follows the screen as it last stood.
  void turn_page();
  /// These rows are back at the top of the screen. They have been read, and are no part of the next page.
  void pass_over(const std::vector<std::string>& rows) { passed_over_.assign(rows.begin(), rows.end()); }
  void finish();

 private:
  /// What stands right of a wall is read by itself.
  static constexpr std::size_t kColumns = 2;
  using Passages = std::array<Passage, kColumns>;

  /// Rows that wrap are one line.
  struct ScreenLine {
    Passage::Text text;
    /// The hash of its symbols in each column.
    std::array<std::size_t, kColumns> parts{};
    int last_row = 0;
    bool has_cursor = false;
    /// It looks like a status line or the title of a pane, which divide text and are no part of it.
    bool is_divider = false;
  };

  void advance(Time time);
  ScreenLine cut(std::string text) const;
  /// Takes note if it has grown at the cursor.
  void rewrite(ScreenLine& line, std::string text, bool may_be_typed);
  void read(Passages& passages, const ScreenLine& line, Showing showing);
  /// Returns how it ends.
  Passages read_screen(Showing showing);

  Neighbours& neighbours_;
  /// What came before the screen.
  Passages above_;
  /// The start of a line whose next row is still on the screen.
  std::string open_;
  /// The row at which text scrolls out. Any above it are a header.
  int top_ = 0;
  std::deque<std::string> passed_over_;
  std::vector<ScreenLine> screen_;
  /// Nothing has scrolled or been erased since the frame in `screen_`.
  bool is_current_ = false;
  Time now_{};
};

}  // namespace castdedup
