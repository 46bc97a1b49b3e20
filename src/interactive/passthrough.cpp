#include "interactive/passthrough.hpp"

#include <utility>

#include "interactive/notice.hpp"
#include "replay/snapshot_output.hpp"

namespace castdedup {

void Passthrough::write(std::string_view output) {
  console_.note_alternate(program_.registers().on_alternate);
  console_.write(output);
  keyboard_.see(output);
  pin_again();
}

void Passthrough::set_notice(const std::string& text, Size window) {
  if (text == notice_ && (text.empty() || window == window_)) return;
  notice_ = text;
  window_ = window;
  // A sequence that the program has begun is cancelled, and then begun again.
  const std::string change =
      text.empty() ? unpin_notice(window) : std::string(kFreeLastRow) + pin_notice(text, window, program_.registers());
  console_.write("\x18" + change + program_.half_read());
}

void Passthrough::restore(Snapshot snapshot) {
  const bool on_alternate = snapshot.registers.on_alternate;
  const std::string half_read = std::exchange(snapshot.half_read, {});
  console_.reset_screen();
  console_.note_alternate(on_alternate);
  console_.write(keyboard_.request(false) + redraw_over_primary(snapshot));
  console_.write((on_alternate ? keyboard_.request(true) : "") + half_read);
  pin_again();
}

void Passthrough::pin_again() {
  if (!notice_.empty() && program_.half_read().empty())
    console_.write(pin_notice(notice_, window_, program_.registers()));
}

}  // namespace castdedup
