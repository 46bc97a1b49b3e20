// A notice stays on the window's last row while a program's output goes straight to the terminal. The program is given
// one row less, and a scroll region keeps its text above. It can still erase the row or reset the region, so the notice
// is pinned again after such output.
#pragma once

#include <string>
#include <string_view>

#include "terminal/parser.hpp"
#include "terminal/snapshot.hpp"

namespace castdedup {

/// Frees the last row, by scrolling if the cursor is on it.
constexpr std::string_view kFreeLastRow = "\0337\x1b[r\0338\033D\x1b[A";

/// A resize may have wrapped or moved the notice, to somewhere below the cursor.
constexpr std::string_view kEraseBelow = "\0337\x1b[B\r\x1b[0m\x1b[J\0338";

/// Whether a token of the program's output can erase the notice or its scroll region.
bool harms_notice(const Token& token, const Csi& csi);

/// A token, with what must go around it to keep the text that follows out of the last row. `bytes` end the
/// token, and `begun` is its start if the terminal has had that already.
std::string guarded(const Token& token, const Csi& csi, std::string_view begun, std::string_view bytes, Size window);

/// `program` is the state that the program's output has brought its own, smaller terminal to.
std::string pin_notice(std::string_view text, Size window, const Registers& program);

std::string unpin_notice(Size window);

}  // namespace castdedup
