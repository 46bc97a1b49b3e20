#include "support/painter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace castdedup::testing {

void Painter::show(const Rows& rows, int cursor_row, int cursor_col) {
  std::string bytes = std::exchange(pending_, {});
  if (manner_ == Manner::AfterClear || shown_.empty()) {
    bytes += "\x1b[H\x1b[2J";
    shown_.assign(rows.size(), "");
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (manner_ == Manner::EveryRow || rows[row] != shown_[row])
      bytes += fmt::format("\x1b[{}H{}\x1b[K", row + 1, rows[row]);
  }
  shown_ = rows;
  recording_.event("o", bytes + fmt::format("\x1b[{};{}H", cursor_row + 1, cursor_col + 1));
}

void Painter::scroll(int top, int bottom, int by) {
  if (manner_ != Manner::Scrolling || shown_.empty() || by == 0 || std::abs(by) >= bottom - top) return;
  pending_ += fmt::format("\x1b[{};{}r\x1b[{}H", top + 1, bottom, by > 0 ? bottom : top + 1);
  for (int step = 0; step < std::abs(by); ++step) {
    pending_ += by > 0 ? "\n" : "\x1bM";
    shown_.erase(shown_.begin() + (by > 0 ? top : bottom - 1));
    shown_.emplace(shown_.begin() + (by > 0 ? bottom - 1 : top));
  }
  pending_ += "\x1b[r";
}

void Painter::resize(Size size) {
  recording_.resize(size.cols, size.rows).wait(20ms);
  shown_.clear();
}

Rows with_popup(Rows rows, int left) {
  const Rows box = {"┌──────────────┐", "│ Save a copy  │", "│ Preferences  │", "│ Never mind   │", "└──────────────┘"};
  constexpr std::size_t kWidth = 16;
  const auto col = static_cast<std::size_t>(left);
  auto row = rows.begin() + std::ssize(rows) / 2 - 3;
  for (const std::string& part : box) {
    row->resize(std::max(row->size(), col + kWidth), ' ');
    (row++)->replace(col, kWidth, part);
  }
  return rows;
}

}  // namespace castdedup::testing
