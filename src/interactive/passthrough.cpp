#include "interactive/passthrough.hpp"

#include <utility>

#include "interactive/notice.hpp"
#include "replay/snapshot_output.hpp"

namespace castdedup {

void Passthrough::write(std::string_view output) {
  console_.note_alternate(program_.registers().on_alternate);
  notice_.empty() ? console_.write(output) : write_under_notice(output);
  keyboard_.see(output);
  pin_again();
}

void Passthrough::set_notice(const std::string& text, Size window) {
  if (text == notice_ && (text.empty() || window == window_)) return;
  std::string change = text.empty() ? unpin_notice(window) : std::string(kFreeLastRow);
  if (!text.empty() && !notice_.empty() && !program_.registers().on_alternate) change += kEraseBelow;
  // A sequence that the program has begun is cancelled, and then begun again.
  const std::string half_read = program_.half_read();
  console_.write("\x18" + change + half_read);
  parser_ = Parser();
  for (std::string_view rest = half_read; !rest.empty();) parser_.next(rest);
  notice_ = text;
  window_ = window;
  needs_pin_ = true;
  pin_again();
}

void Passthrough::restore(Snapshot snapshot) {
  const bool on_alternate = snapshot.registers.on_alternate;
  const std::string half_read = std::exchange(snapshot.half_read, {});
  console_.reset_screen();
  console_.note_alternate(on_alternate);
  console_.write(keyboard_.request(false) + redraw_over_primary(snapshot));
  console_.write((on_alternate ? keyboard_.request(true) : "") + half_read);
  needs_pin_ = true;
  pin_again();
}

void Passthrough::write_under_notice(std::string_view output) {
  std::string out;
  while (!output.empty()) {
    const std::string begun = parser_.half_read();
    const char* const start = output.data();
    const Token token = parser_.next(output);
    const std::string_view bytes(start, output.data());
    needs_pin_ |= harms_notice(token, parser_.csi());
    out += guarded(token, parser_.csi(), begun, bytes, window_);
  }
  console_.write(out);
}

void Passthrough::pin_again() {
  if (!needs_pin_ || notice_.empty() || !program_.half_read().empty()) return;
  // Not every terminal restores a pending wrap, and more text is on its way.
  if (program_.registers().cursor.pending_wrap && !program_.registers().on_alternate) return;
  console_.write(pin_notice(notice_, window_, program_.registers()));
  needs_pin_ = false;
}

}  // namespace castdedup
