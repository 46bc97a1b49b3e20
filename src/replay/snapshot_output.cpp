#include "replay/snapshot_output.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "terminal/terminal.hpp"
#include "text/sgr.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

using Rows = std::vector<SavedRow>;

constexpr std::string_view kPlainPen = "\x1b[0m\x1b(B\x1b)B\x0f";

/// Only after its first character may a cluster be joined, or that could join the cell before.
std::string spelling_of(const Span& span) {
  std::string_view rest = span.text;
  if (!span.cluster) return std::string(rest);
  take_character(rest);
  return fmt::format("{}\x1b[?2027h{}\x1b[?2027l", span.text.substr(0, span.text.size() - rest.size()), rest);
}

std::string paint(const Span& span) {
  const std::string text = sgr_sequence(span.style) + spelling_of(span);
  return span.link.empty() ? text : link_sequence(span.link) + text + link_sequence({});
}

/// Marks a row that has just been painted as wrapped, which only writing past its end does. That leaves a blank at
/// the start of the next row.
std::string wrap(int row, int width, int cols) {
  if (width == cols) return "\x1b[0m ";
  // Deleting takes the padding away again; erasing would take the mark too.
  return fmt::format("\x1b[0m{}  {}\x1b[{}P", cursor_to(row, cols - 1), cursor_to(row, width), cols);
}

/// Onto a blank screen.
std::string paint(const Rows& rows, int cols) {
  std::string out(kPlainPen);
  for (int row = 0; row < std::ssize(rows); ++row) {
    const Line& line = rows[row].line;
    if (line.empty() && row > 0 && rows[row - 1].wrapped) out += cursor_to(row, 0) + "\x1b[P";
    if (!line.empty()) out += cursor_to(row, 0);
    for (const Span& span : line.spans()) out += paint(span);
    if (rows[row].wrapped && row + 1 < std::ssize(rows)) out += wrap(row, line_width(line), cols);
  }
  return out;
}

/// Writes a character again where it stands, since `CSI b` repeats the one that was written last.
std::string rewrite_character(char32_t character, const Rows& rows) {
  std::string text;
  append_character(text, character);
  for (int row = 0; row < std::ssize(rows); ++row) {
    int col = 0;
    for (const Cell& cell : cells_of(rows[row].line)) {
      // Writing at the start of a row can unmark it as wrapped.
      const bool harmless = col > 0 || !rows[row].wrapped;
      if (harmless && cell.span.text.starts_with(text)) return cursor_to(row, col) + paint(cell.span);
      col += cell.width;
    }
  }
  return {};
}

std::string set_pen(const Cursor& cursor) {
  std::string out = sgr_sequence(cursor.pen.style);
  if (cursor.pen.concealed) out += "\x1b[8m";
  if (cursor.charsets[0] == Charset::LineDrawing) out += "\x1b(0";
  if (cursor.charsets[1] == Charset::LineDrawing) out += "\x1b)0";
  if (cursor.shifted_to_g1) out += '\x0e';
  return out;
}

/// Origin mode counts from the margins.
std::string place(const Cursor& cursor, const Rows& rows, const Margins& margins = {}) {
  const Margins origin = cursor.origin_mode ? margins : Margins{};
  const auto go_to = [&](int col) {
    return fmt::format("{}\x1b[?6{}{}", kPlainPen, cursor.origin_mode ? 'h' : 'l',
                       cursor_to(std::max(cursor.row - origin.top, 0), std::max(col - origin.left, 0)));
  };
  if (!cursor.pending_wrap) return go_to(cursor.col) + set_pen(cursor);
  // Only writing the last cell leaves a wrap pending.
  const Line line = slice_columns(rows[cursor.row].line, 0, cursor.col + 1);
  const Cell last = line_width(line) > cursor.col ? cells_of(line).back() : Cell{{" "}};
  return go_to(cursor.col + 1 - last.width) + paint(last.span) + set_pen(cursor);
}

std::string save(const Cursor& cursor, const Rows& rows) {
  return place(cursor, rows) + "\0337\x1b[?6l" + std::string(kPlainPen);
}

/// This moves the cursor, unless it is empty.
std::string set_margins(const Margins& margins, Size size) {
  std::string out;
  if (margins.height() < size.rows) out += fmt::format("\x1b[{};{}r", margins.top + 1, margins.bottom);
  if (margins.width() < size.cols) out += fmt::format("\x1b[?69h\x1b[{};{}s", margins.left + 1, margins.right);
  return out;
}

std::string set_tab_stops(const Registers& registers) {
  if (registers.tab_stops == initial_registers(registers.size).tab_stops) return {};
  std::string out = "\x1b[3g";
  for (int col = 0; col < registers.size.cols; ++col) {
    if (registers.tab_stops[col]) out += cursor_to(0, col) + "\x1bH";
  }
  return out;
}

/// What would disturb painting, and so comes last.
std::string finish(const Snapshot& snapshot) {
  const Modes& modes = snapshot.registers.modes;
  const std::string& link = snapshot.registers.cursor.pen.link;
  std::string out = link.empty() ? "" : link_sequence(link);
  if (!modes.autowrap) out += "\x1b[?7l";
  if (modes.insert) out += "\x1b[4h";
  if (modes.newline) out += "\x1b[20h";
  if (!modes.cursor_visible) out += "\x1b[?25l";
  if (modes.application_keypad) out += "\x1b=";
  if (modes.side_margins) out += "\x1b[?69h";
  if (modes.graphemes) out += "\x1b[?2027h";
  if (modes.synchronized) out += "\x1b[?2026h";
  for (const int mode : modes.input) out += fmt::format("\x1b[?{}h", mode);
  return out + snapshot.half_read;
}

std::string draw_showing_screen(const Snapshot& snapshot, const Rows& rows, const Cursor& saved) {
  const Registers& registers = snapshot.registers;
  return paint(rows, registers.size.cols) + save(saved, rows) + rewrite_character(registers.last_character, rows) +
         set_margins(registers.margins, registers.size) + place(registers.cursor, rows, registers.margins) +
         finish(snapshot);
}

}  // namespace

std::string cursor_to(int row, int col) {
  return fmt::format("\x1b[{};{}H", row + 1, col + 1);
}

std::string redraw(const Snapshot& snapshot) {
  const Registers& registers = snapshot.registers;
  std::string out = "\033c" + set_tab_stops(registers);
  if (!registers.title.empty()) out += fmt::format("\x1b]2;{}\x1b\\", printable(registers.title));
  if (!registers.on_alternate) return out + draw_showing_screen(snapshot, snapshot.primary, registers.saved_on_primary);
  return out + paint(snapshot.primary, registers.size.cols) + place(registers.saved_on_primary, snapshot.primary) +
         redraw_over_primary(snapshot);
}

std::string redraw_over_primary(const Snapshot& snapshot) {
  const Registers& registers = snapshot.registers;
  std::string out = set_margins(registers.on_alternate ? registers.hidden_margins : registers.margins, registers.size);
  if (!out.empty()) out = "\0337" + out + "\0338";
  if (!registers.on_alternate) return out + set_pen(registers.cursor) + finish(snapshot);
  // Many terminals have one set of margins for both screens.
  out += registers.modes.side_margins ? "\x1b[?1049h\x1b[?69h\x1b[s\x1b[r" : "\x1b[?1049h\x1b[r";
  return out + "\x1b[?6l" + draw_showing_screen(snapshot, snapshot.alternate, registers.saved_on_alternate);
}

}  // namespace castdedup
