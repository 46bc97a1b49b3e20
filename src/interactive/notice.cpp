#include "interactive/notice.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "interactive/page.hpp"
#include "interactive/prompt.hpp"

namespace castdedup {
namespace {

/// It sends the cursor home. `top` counts from 1.
std::string region_above_notice(int top, Size window) {
  return fmt::format("\x1b[{};{}r", top, window.rows - 1);
}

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

bool harms_notice(const Token& token, const Csi& csi) {
  if (token.kind != Token::Kind::Csi) return token.kind == Token::Kind::Escape && token.text == "c";
  const bool resets_region = csi.final_byte == 'r' || (csi.final_byte == 'p' && csi.intermediate == '!');
  return csi.final_byte == 'J' || resets_region || csi.switches_screen();
}

std::string guarded(const Token& token, const Csi& csi, std::string_view begun, std::string_view bytes, Size window) {
  std::string out(bytes);
  if (token.kind != Token::Kind::Csi) return harms_notice(token, csi) ? out + region_above_notice(1, window) : out;
  const bool addresses = csi.final_byte == 'H' || csi.final_byte == 'f' || csi.final_byte == 'd';
  // A row past the end means the last one, and the program's last is above ours.
  if (addresses && csi.prefix == 0 && csi[0] >= window.rows) return out + "\x1b[A";
  if (csi.final_byte == 'r' && csi.prefix == 0 && csi.intermediate == 0 && csi.at_most(1, window.rows) == window.rows) {
    return out + region_above_notice(csi.at_least_one(0), window);
  }
  if (!csi.switches_screen() || csi.final_byte != 'h') return out;
  // Left on a hidden screen, the notice would come back when it is no longer true.
  return fmt::format("\x18{}{}{}\0337{}\0338", unpin_notice(window), begun, bytes, region_above_notice(1, window));
}

std::string pin_notice(std::string_view text, Size window, const Registers& program) {
  const bool has_own_region = program.margins.height() < program.size.rows;
  const std::string region = has_own_region ? "" : region_above_notice(1, window);
  return std::string(has_own_region || program.on_alternate ? "" : kFreeLastRow) +
         at_last_row(region, banner(text, window.cols), window) + save_again(program);
}

std::string unpin_notice(Size window) {
  return at_last_row("\x1b[r", {}, window);
}

}  // namespace castdedup
