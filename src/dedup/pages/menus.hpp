#pragma once

#include <optional>
#include <string>

#include "dedup/pages/change.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup::dedup {

/// Notices the rows that come and go while a line is typed: completions, hints, a list that is filtered.
class Menus {
 public:
  /// Whether something has come over the text above the line that is being typed.
  bool cover_text(const Change& change);
  /// Whether other text has taken the place of nearly all above the cursor's line. Few menus are so tall.
  bool is_text_turned(const Change& change, Time began) const;
  /// A list that came with its input line, and with nothing above it, is itself the menu.
  bool is_filtered_list(const Change& change, Time began) const;
  /// A menu may take a moment to answer a key.
  bool follows_key(const View& view) const;
  /// Takes note of a view that its page has taken.
  void see(const Sheet& old, const View& view);
  /// Those of the page that a view begins.
  Menus for_next_page(const Sheet& old, const Page& page, const View& next) const;

 private:
  struct Key {
    Time time{};
    int col = 0;
    SharedInk ink;
  };

  std::optional<Key> last_key_;
  /// What had been typed when the open menu came.
  std::string input_;
  Time last_without_menu_{};
  /// When it came to its row, if it has moved.
  std::optional<Time> cursor_came_;
  /// The cursor's line is older than the page, and text has gone by above it.
  bool is_beneath_text_ = false;
};

/// Whether a line that passes for a shell's has been emptied beneath a rule or a status line, as an input line is.
bool is_input_emptied(const Sheet& old, const View& view);

/// Whether a shaded box has come over the text just beneath a line that is being typed, while all else stands.
bool has_completions_beneath(const Change& change);

}  // namespace castdedup::dedup
