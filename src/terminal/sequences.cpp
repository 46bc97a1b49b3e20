#include <algorithm>
#include <array>

#include "terminal/terminal.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr char kShiftOut = '\x0e';
constexpr char kShiftIn = '\x0f';
constexpr int kInsertMode = 4;
constexpr int kNewlineMode = 20;
/// Cursor keys, the mouse, bracketed paste, and reports of focus, colour scheme and size.
constexpr std::array kInputModes = {1, 9, 1000, 1002, 1003, 1004, 1005, 1006, 1015, 1016, 2004, 2031, 2048};

/// Removes and returns the text before the first semicolon.
std::string_view take_field(std::string_view& payload) {
  const std::string_view field = payload.substr(0, payload.find(';'));
  payload.remove_prefix(std::min(field.size() + 1, payload.size()));
  return field;
}

void set_ansi_modes(Modes& modes, const Csi& csi) {
  for (std::size_t i = 0; i < csi.count; ++i) {
    if (csi[i] == kInsertMode) modes.insert = csi.final_byte == 'h';
    if (csi[i] == kNewlineMode) modes.newline = csi.final_byte == 'h';
  }
}

void clear_tab_stops(Registers& registers, int mode) {
  if (mode == 0) registers.tab_stops[static_cast<std::size_t>(registers.cursor.col)] = false;
  if (mode == 3) std::fill(registers.tab_stops.begin(), registers.tab_stops.end(), false);
}

}  // namespace

void Terminal::control(char byte) {
  switch (byte) {
    case '\b': move_sideways(-1); break;
    case '\t': tab(1); break;
    case '\n':
    case '\v':
    case '\f': line_feed(); break;
    case '\r': carriage_return(); break;
    case kShiftOut: cursor().shifted_to_g1 = true; break;
    case kShiftIn: cursor().shifted_to_g1 = false; break;
    default: break;
  }
}

void Terminal::escape(std::string_view sequence) {
  if (sequence.size() == 2 && (sequence[0] == '(' || sequence[0] == ')')) {
    cursor().charsets[sequence[0] == '(' ? 0 : 1] = sequence[1] == '0' ? Charset::LineDrawing : Charset::Ascii;
  }
  switch (sequence.front()) {
    case '7': save_cursor(); break;
    case '8': restore_cursor(); break;
    case '=': registers_.modes.application_keypad = true; break;
    case '>': registers_.modes.application_keypad = false; break;
    case 'D': index(); break;
    case 'E':
      carriage_return();
      index();
      break;
    case 'H': registers_.tab_stops[static_cast<std::size_t>(cursor().col)] = true; break;
    case 'M': reverse_index(); break;
    case 'c': reset(); break;
    default: break;
  }
}

void Terminal::control_sequence(const Csi& csi) {
  const char name = csi.final_byte;
  if (csi.intermediate != 0) return intermediate_sequence(csi);
  if (csi.prefix == '?' && (name == 'h' || name == 'l')) {
    for (std::size_t i = 0; i < csi.count; ++i) set_private_mode(csi[i], name == 'h');
    return;
  }
  // Selective erasing is plain erasing, since nothing is ever protected.
  if (csi.prefix != 0 && (csi.prefix != '?' || (name != 'J' && name != 'K'))) return;

  Cursor& at = cursor();
  const int count = csi.at_least_one(0);
  switch (name) {
    case 'J': erase_in_display(csi[0]); break;
    case 'K': erase_in_line(csi[0]); break;
    case 'X': erase_cells(at.row, at.col, std::min(at.col + count, cols())); break;
    case '@': shift_cells(count, at.pen.eraser()); break;
    case 'P': shift_cells(-count, at.pen.eraser()); break;
    case 'L': shift_lines(count); break;
    case 'M': shift_lines(-count); break;
    case 'S': scroll_up(margins(), count, true); break;
    case 'T': scroll_down(margins(), count); break;
    case 'b': repeat_last_character(count); break;
    case 'g': clear_tab_stops(registers_, csi[0]); break;
    case 'h':
    case 'l': set_ansi_modes(registers_.modes, csi); break;
    case 'r': choose_margins({{count - 1, csi.at_most(1, rows())}, margins().left, margins().right}); break;
    case 's':
      registers_.modes.side_margins ? choose_margins({margins(), count - 1, csi.at_most(1, cols())}) : save_cursor();
      break;
    case 'u': restore_cursor(); break;
    default: move_cursor(csi);
  }
}

void Terminal::intermediate_sequence(const Csi& csi) {
  const char name = csi.final_byte;
  if (csi.intermediate == '!' && name == 'p') soft_reset();
  if (csi.intermediate == '$' && csi.prefix == 0 && (name == 'x' || name == 'z')) fill_rectangle(csi);
}

void Terminal::move_cursor(const Csi& csi) {
  const int count = csi.at_least_one(0);
  switch (csi.final_byte) {
    case 'A': move_up(count); break;
    case 'B':
    case 'e': move_down(count); break;
    case 'C':
    case 'a': move_sideways(count); break;
    case 'D': move_sideways(-count); break;
    case 'E':
      move_down(count);
      carriage_return();
      break;
    case 'F':
      move_up(count);
      carriage_return();
      break;
    case 'G':
    case '`': move_to(cursor().row, addressed_column(count - 1)); break;
    case 'H':
    case 'f': address(addressed_row(count - 1), addressed_column(csi.at_least_one(1) - 1)); break;
    case 'd': address(addressed_row(count - 1), cursor().col); break;
    case 'I': tab(count); break;
    case 'Z': tab(-count); break;
    default: break;
  }
}

void Terminal::set_private_mode(int mode, bool on) {
  Modes& modes = registers_.modes;
  switch (mode) {
    case 6:
      cursor().origin_mode = on;
      address(addressed_row(0), addressed_column(0));
      break;
    case 7: modes.autowrap = on; break;
    case 25: modes.cursor_visible = on; break;
    case 69: allow_side_margins(on); break;
    case 47:
    case 1047:
    case 1049: switch_screen(mode, on); break;
    case 1048: escape(on ? "7" : "8"); break;
    case 2026:
      if (std::exchange(modes.synchronized, on) && !on) flush();
      break;
    case 2027: modes.graphemes = on; break;
    default:
      if (!on && modes.input.erase(mode) > 0 && mode == kBracketedPaste) {
        note_line_end();
        if (!line_ends_.of_reading) line_ends_.of_reading = now_;
      }
      if (on && std::find(kInputModes.begin(), kInputModes.end(), mode) != kInputModes.end()) modes.input.insert(mode);
  }
}

void Terminal::operating_system_command(std::string_view payload) {
  const std::string_view command = take_field(payload);
  if (command == "0" || command == "2") {
    registers_.title = printable(payload);
  } else if (command == "8") {
    take_field(payload);
    cursor().pen.link = printable(payload);
  } else if (command == "66") {
    take_field(payload);
    print_sized_text(payload);
  } else if (command == "133" || command == "633") {
    if (observer_) observer_->shell_marked(payload);
    prompt_due_ |= take_field(payload) == "A";
  }
}

}  // namespace castdedup
