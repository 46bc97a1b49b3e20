#include "terminal/terminal.hpp"

#include <limits>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kTabWidth = 8;
/// Terminals give up on a `?2026` bracket that stays open, and show what they have.
constexpr Time kLongestBracket = std::chrono::milliseconds(500);

std::vector<SavedRow> save_rows(Grid& grid) {
  std::vector<SavedRow> rows;
  rows.reserve(static_cast<std::size_t>(grid.size().rows));
  for (int index = 0; index < grid.size().rows; ++index) {
    const Row& row = grid.read(index);
    rows.push_back({row.line(), row.wrapped});
  }
  return rows;
}

void restore_rows(Grid& grid, const std::vector<SavedRow>& rows) {
  int index = 0;
  for (const SavedRow& row : rows) {
    RowContent content{.width = line_width(row.line), .wrapped = row.wrapped};
    content.cells.append(row.line);
    content.history = {.first_written = row.line.shown, .written = !row.line.empty()};
    grid.replace(index++, content);
  }
}

}  // namespace

Registers initial_registers(Size size) {
  Registers registers{.size = size, .margins = Margins::none(size), .hidden_margins = Margins::none(size)};
  registers.tab_stops.resize(static_cast<std::size_t>(size.cols));
  for (std::size_t col = kTabWidth; col < registers.tab_stops.size(); col += kTabWidth) registers.tab_stops[col] = true;
  return registers;
}

Terminal::Terminal(Size size, TerminalObserver* observer, TerminalShortcuts shortcuts)
    : observer_(observer),
      parser_(shortcuts.text_runs),
      registers_(initial_registers(size)),
      primary_(size, shortcuts.held_rows),
      alternate_(size, shortcuts.held_rows) {}

Terminal::Terminal(const Snapshot& snapshot, TerminalObserver* observer) : Terminal(snapshot.registers.size, observer) {
  registers_ = snapshot.registers;
  restore_rows(primary_, snapshot.primary);
  restore_rows(alternate_, snapshot.alternate);
  feed(snapshot.half_read);
}

void Terminal::play(const Event& event) {
  if (event.kind != EventKind::Output && event.kind != EventKind::Resize) return;
  advance(event.time, event.index);
  event.kind == EventKind::Output ? feed(event.data) : resize(event.size);
}

void Terminal::advance(Time time, std::uint32_t event) {
  if (time - now_.time >= (registers_.modes.synchronized ? kLongestBracket : kPause)) flush();
  run_on(time, event);
}

void Terminal::feed(std::string_view bytes) {
  while (feed_until_cleared(bytes)) {
  }
}

bool Terminal::feed_until_cleared(std::string_view& bytes) {
  std::string_view rest = bytes;
  bool cleared = false;
  while (!rest.empty() && !cleared) {
    const Token token = parser_.next(rest);
    switch (token.kind) {
      case Token::Kind::Ascii: print_ascii(token.text); break;
      case Token::Kind::Borders: print_borders(token.text); break;
      case Token::Kind::Character: print_character(token.text); break;
      case Token::Kind::Control: control(token.text.front()); break;
      case Token::Kind::Escape: escape(token.text); break;
      case Token::Kind::Osc: operating_system_command(token.text); break;
      case Token::Kind::None: break;
      case Token::Kind::Csi:
        if (const Csi& csi = parser_.csi(); csi.sets_style()) {
          cursor().pen.select_graphic_rendition(csi);
        } else {
          control_sequence(csi);
          cleared = erasure_watch_.wiped_at_one_stroke() && is_cleared_by(csi);
        }
    }
  }
  bytes = rest;
  return cleared;
}

bool Terminal::is_cleared_by(const Csi& csi) {
  if ((csi.final_byte != 'J' && csi.final_byte != 'H') || cursor().row != 0 || cursor().col != 0 || prompt_due_)
    return false;
  for (int row = 0; row < rows(); ++row) {
    if (primary_.row(row).width > 0) return false;
  }
  return true;
}

void Terminal::flush() {
  // A run that has not wiped the screen yet may still do so: a slow link can cut it anywhere.
  if (erasure_watch_.cleared(primary_)) finish_erasure();
  finish_frame();
}

Screen Terminal::screen() {
  Screen screen{registers_.size, {}};
  screen.lines.reserve(static_cast<std::size_t>(rows()));
  for (int row = 0; row < rows(); ++row) screen.lines.push_back(grid().read(row).line());
  return screen;
}

Snapshot Terminal::snapshot() {
  return {registers_, save_rows(primary_), save_rows(alternate_), parser_.half_read()};
}

Cursor& Terminal::saved_cursor() {
  return registers_.on_alternate ? registers_.saved_on_alternate : registers_.saved_on_primary;
}

void Terminal::set_moment(Moment moment) {
  now_ = moment;
  primary_.set_moment(moment);
  alternate_.set_moment(moment);
}

}  // namespace castdedup
