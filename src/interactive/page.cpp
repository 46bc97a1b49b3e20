#include "interactive/page.hpp"

#include <algorithm>

#include "replay/snapshot_output.hpp"
#include "text/sgr.hpp"

namespace castdedup {
namespace {

using Clock = std::chrono::steady_clock;

/// The bytes of one key come closer together than this, so an ESC that stands alone for so long is the key.
constexpr Time kKeyGap = std::chrono::milliseconds(50);
/// Time beyond this was spent stopped or starved, and a page should not race to make up for it.
constexpr Time kLongestStep = std::chrono::milliseconds(500);

Time since(Clock::time_point start) {
  return std::chrono::duration_cast<Time>(Clock::now() - start);
}

/// Sends the rows that changed.
class Painter {
 public:
  explicit Painter(Console& console) : console_(console) {}

  void paint(Page& page) {
    const Size window = console_.size().value_or(Size{});
    std::string out;
    if (console_.take_resumed() || window != window_) {
      // Without autowrap, a terminal that disagrees about a character's width spoils one row at most.
      out.append(console_.on_alternate() ? "" : "\x18\x1b[?1049h").append(kPlainModes);
      out += "\x1b[?6;7l\x1b[?1000;1002;1006h\x1b[2J";
      console_.note_alternate(true);
      window_ = window;
      rows_.assign(static_cast<std::size_t>(window.rows), {});
    }
    View view = page.view(window);
    view.rows.resize(rows_.size());
    out += "\x1b[?2026h\x1b[?25l";
    for (int row = 0; row < window.rows; ++row) {
      if (view.rows[row] != rows_[row]) out += paint_row(row, view.rows[row]);
    }
    if (view.cursor) out += cursor_to(view.cursor->row, view.cursor->col) + "\x1b[?25h";
    console_.write(out + "\x1b[?2026l");
    rows_ = std::move(view.rows);
  }

 private:
  Console& console_;
  std::optional<Size> window_;
  std::vector<Line> rows_;
};

/// Returns whether input or a signal came before the timeout.
bool wait_out(const Wait& wait, std::optional<Time> timeout) {
  const Clock::time_point start = Clock::now();
  while (!wait(timeout ? std::optional(*timeout - since(start)) : std::nullopt)) {
    if (timeout && since(start) >= *timeout) return false;
  }
  return true;
}

void press_keys(std::string& typed, Page& page, bool complete) {
  std::string_view rest = typed;
  while (!page.closed()) {
    const auto key = take_key(rest, complete);
    if (!key) break;
    if (key->name == "ctrl-z") {
      ::kill(0, SIGTSTP);  // to the whole job, as the terminal would send it
    } else {
      page.press(*key);
    }
  }
  typed.erase(0, typed.size() - rest.size());
}

}  // namespace

void show_page(Console& console, Page& page, const Wait& wait) {
  Painter painter(console);
  bool quiet = false;
  while (console.ending_signal() == 0) {
    press_keys(console.typed(), page, quiet);
    if (page.closed()) return;
    const Clock::time_point start = Clock::now();
    painter.paint(page);
    quiet = !wait_out(wait, console.typed().empty() ? page.next_change() : kKeyGap);
    page.advance(std::min(since(start), kLongestStep));
  }
}

void flash_page(Console& console, Page& page, const Wait& wait, Time length) {
  Painter(console).paint(page);
  if (console.typed().empty()) wait_out(wait, length);
}

std::string paint_row(int row, const Line& line) {
  std::string out = cursor_to(row, 0) + "\x1b[0m\x1b[2K";
  for (const Span& span : line.spans()) out.append(sgr_sequence(span.style)).append(span.text);
  return out + "\x1b[0m";
}

}  // namespace castdedup
