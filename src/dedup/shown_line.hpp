#pragma once

#include <cstdint>

#include "dedup/key.hpp"
#include "text/line.hpp"

namespace castdedup::dedup {

/// A line, with what is known of its past.
struct ShownLine {
  /// Where on its page's last screen it stood, if that is a place for a program's own rows.
  enum class Zone : char { Body, Header, Footer, Heading };

  Line line;
  /// When it took its final text.
  Time since{};
  /// When it was last painted, changed or not.
  Time painted{};
  /// Lines of one thread are known to belong together, as those of one window or one file do.
  std::uint32_t thread = 0;
  /// A hash of how its key starts, once the merge has needed that.
  mutable std::uint16_t opening = 0;
  /// The width of its pane, if the screen was divided.
  std::uint16_t pane_cols = 0;
  /// It has moved with the text, or the text has gone on beneath it. Other lines are loose: they may be a menu.
  bool firm = false;
  /// It was changed in place, as a spinner is; or it stood at the screen's edge, where programs lay hints over text.
  bool doubtful = false;
  /// It grew key by key.
  bool typed = false;
  /// The cursor waited behind it, and then went on to a new line.
  bool entered = false;
  /// A prompt mark stands on it.
  bool prompt = false;
  /// It is a row whose text goes on in the next.
  bool wrapped = false;
  /// It stood at the foot of the screen in a shade of its own.
  bool bar : 1 = false;
  /// It is on the last screen of all, and below any command there. So it might yet have changed.
  bool on_screen : 1 = false;
  /// It was on the last screen of a page, and that screen was divided.
  bool in_pane : 1 = false;
  /// It stood on the top row when its page ended.
  bool tops_screen : 1 = false;
  /// It is of plain output that had come to rest when it was cleared away, as a watcher's run has.
  bool finished : 1 = false;
  /// A shell has waited in it, behind its prompt; and still did when its page ended.
  bool waited : 1 = false;
  bool idle : 1 = false;
  /// It has sunk with the cursor, and so is older than the lines above it.
  bool pushed : 1 = false;
  Zone zone = Zone::Body;

  bool operator==(const ShownLine&) const = default;
  std::string_view text() const { return line.text(); }
  Time born() const { return line.shown.time; }
  bool is_neither_blank_nor_bar() const { return !bar && !line.empty(); }
  bool is_command() const { return typed && entered; }
  /// It can change no more.
  void settle() {
    on_screen = false;
    firm = true;
  }
};

/// Without its number, if lines are renumbered.
inline std::string_view lasting_text(const ShownLine& line, bool is_renumbered) {
  return is_renumbered ? without_number(line.text()) : line.text();
}

}  // namespace castdedup::dedup
