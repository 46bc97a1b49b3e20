#include "interactive/notice.hpp"

#include <fmt/core.h>

#include <cstdlib>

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
  const bool is_in_reach =
      (rows_up >= 0 || program.on_alternate) && program.margins.contains(at.row) && program.margins.contains(saved.row);
  if (saved == Cursor{} || !is_in_reach || at.pending_wrap || at.origin_mode) return {};
  const auto up = [](int rows) {
    return rows == 0 ? "" : fmt::format("\x1b[{}{}", std::abs(rows), rows > 0 ? 'A' : 'B');
  };
  return fmt::format("{}\x1b[{}G\0337{}\x1b[{}G", up(rows_up), saved.col + 1, up(-rows_up), at.col + 1);
}

}  // namespace

Harm harm_of(const Token& token, const Csi& csi) {
  if (token.kind == Token::Kind::Escape) return token.text == "c" ? Harm::MayErase : Harm::None;
  if (token.kind != Token::Kind::Csi) return Harm::None;
  if (csi.switches_screen()) return Harm::SwitchesScreen;
  const bool resets_region = csi.final_byte == 'r' || (csi.final_byte == 'p' && csi.intermediate == '!');
  return csi.final_byte == 'J' || resets_region ? Harm::MayErase : Harm::None;
}

std::string pin_notice(std::string_view text, Size window, const Registers& program) {
  const bool has_own_region = program.margins.height() < program.size.rows;
  const std::string region = has_own_region ? "" : fmt::format("\x1b[1;{}r", window.rows - 1);
  return std::string(has_own_region || program.on_alternate ? "" : kFreeLastRow) +
         at_last_row(region, banner(text, window.cols), window) + save_again(program);
}

std::string unpin_notice(Size window) {
  return at_last_row("\x1b[r", {}, window);
}

}  // namespace castdedup
