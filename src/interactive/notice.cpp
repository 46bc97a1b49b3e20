#include "interactive/notice.hpp"

#include <fmt/core.h>

#include "interactive/page.hpp"
#include "interactive/prompt.hpp"

namespace castdedup {
namespace {

/// Only the terminal knows where on its screen the cursor is, so it must be saved and restored there.
std::string at_last_row(std::string_view margins, const Line& line, Size window) {
  return fmt::format("\0337\x1b[?6l\x1b(B\x0f{}{}\0338", margins, paint_row(window.rows - 1, line));
}

/// That has replaced the program's own saved cursor, which is saved again by its distance.
std::string save_again(const Registers& program) {
  const Cursor& at = program.cursor;
  const Cursor& saved = program.on_alternate ? program.saved_on_alternate : program.saved_on_primary;
  const int rows_up = at.row - saved.row;
  const bool is_in_reach = rows_up >= 0 && program.margins.contains(at.row) && program.margins.contains(saved.row);
  if (saved == Cursor{} || !is_in_reach || at.pending_wrap || at.origin_mode) return {};
  const auto move = [&](char way) { return rows_up == 0 ? "" : fmt::format("\x1b[{}{}", rows_up, way); };
  return fmt::format("{}\x1b[{}G\0337{}\x1b[{}G", move('A'), saved.col + 1, move('B'), at.col + 1);
}

}  // namespace

std::string pin_notice(std::string_view text, Size window, const Registers& program) {
  // Not every terminal restores a pending wrap, and more text is on its way.
  if (program.cursor.pending_wrap && !program.on_alternate) return {};
  const bool has_own_region = program.margins.height() < program.size.rows;
  const std::string region = has_own_region ? "" : fmt::format("\x1b[1;{}r", window.rows - 1);
  return std::string(has_own_region || program.on_alternate ? "" : kFreeLastRow) +
         at_last_row(region, banner(text, window.cols), window) + save_again(program);
}

std::string unpin_notice(Size window) {
  return at_last_row("\x1b[r", {}, window);
}

}  // namespace castdedup
