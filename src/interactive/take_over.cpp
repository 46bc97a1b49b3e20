#include "interactive/take_over.hpp"

#include "interactive/page.hpp"
#include "interactive/session.hpp"
#include "interactive/viewport.hpp"
#include "replay/snapshot_output.hpp"

namespace castdedup {
namespace {

/// Scrolls away what stands above the cursor, and paints a screen in its place.
std::string paint_below(const Screen& screen) {
  std::string out(static_cast<std::size_t>(screen.size.rows), '\n');
  for (int row = 0; row < screen.size.rows; ++row) out += paint_row(row, screen.lines[row]);
  return out;
}

/// Output that makes a screen fit for a shell: primary, in plain modes, with the cursor on a fresh line.
std::string prepare_for_shell(Terminal& terminal) {
  const Screen screen = terminal.screen();
  const bool on_alternate = terminal.registers().on_alternate;
  std::string out = std::string(on_alternate ? "\x18\x1b[?1049l" : "").append(kPlainModes).append("\x1b[?6l");
  if (on_alternate) out += paint_below(screen);
  const int used = used_rows(screen);
  return out + (used == 0 ? cursor_to(0, 0) : cursor_to(used - 1, 0) + "\n");
}

}  // namespace

int take_over(Console& console, Timeline& timeline, const std::string& path, std::string* warning) {
  Header header = timeline.header();
  header.version = 3;
  Recorder recorder(path, header, {}, {.shell = users_shell()});
  const Spot here = timeline.here();
  timeline.seek(kStart);
  timeline.seek({here.events, here.time}, [&](const Event& event) {
    if (event.kind != EventKind::Exit) recorder.take(event);
  });

  Terminal& terminal = recorder.terminal();
  recorder.take({here.time, EventKind::Marker, "take over"});
  if (const auto window = console.size(); window && *window != terminal.registers().size) {
    recorder.take({here.time, EventKind::Resize, {}, *window});
  }
  recorder.take({here.time, EventKind::Output, prepare_for_shell(terminal)});
  console.write(paint_below(terminal.screen()) + cursor_to(terminal.registers().cursor.row, 0));
  const int status = record_session(console, recorder, {.start = here.time});
  if (warning) *warning = recorder.parting_warning();
  return status;
}

}  // namespace castdedup
