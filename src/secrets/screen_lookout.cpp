#include "secrets/screen_lookout.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Rows that have scrolled out are searched when there are this many; the last few stay for what goes on from them.
constexpr std::size_t kMostGone = 1024;
constexpr std::size_t kKeptGone = 32;
/// Dye makes output thirty times as long.
constexpr std::size_t kDyedAtOnce = 1U << 14U;

}  // namespace

void ScreenLookout::play(const Event& event) {
  if (is_traced_ && event.kind == EventKind::Output) {
    terminal_.advance(event.time, event.index);
    for (std::size_t at = 0; at < event.data.size();) {
      std::size_t end = std::min(at + kDyedAtOnce, event.data.size());
      while (end < event.data.size() && is_continuation(event.data[end])) ++end;
      terminal_.feed(dyer_.dye(event.data.substr(at, end - at)));
      at = end;
    }
  } else {
    terminal_.play(event);
  }
  terminal_.flush();
  if (event.kind == EventKind::Resize) look(true);
}

void ScreenLookout::scrolled_out(const Row& row, const Margins& area, bool /*of_alternate*/) {
  if (top_ != static_cast<std::size_t>(area.top) || gone_.size() >= kMostGone) pass_on({});
  if (std::exchange(top_, area.top) != static_cast<std::size_t>(area.top)) gone_.clear();
  read(row, gone_.emplace_back());
  has_scrolled_ = true;
}

void ScreenLookout::erased(const Erasure& erasure) {
  std::vector<SeenRow> rows(erasure.rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) read(*erasure.rows[row], rows[row]);
  pass_on(rows);
  gone_.clear();
}

void ScreenLookout::switched() {
  gone_.clear();
  look(true);
}

void ScreenLookout::look(bool at_all_rows) {
  const Registers& registers = terminal_.registers();
  const auto row_at = [&](int place) -> const Row& { return terminal_.row_at(place, registers.on_alternate); };
  screen_.resize(static_cast<std::size_t>(registers.size.rows));
  for (int place = 0; at_all_rows && place < registers.size.rows; ++place) read(row_at(place), screen_[place]);
  for (const auto [place, only_moved] : terminal_.changed_rows()) {
    SeenRow& seen = screen_[place];
    // The same text in other bytes must be masked again.
    if (at_all_rows ||
        (!is_traced_ && seen.text == row_at(place).cells.text() && seen.wrapped == row_at(place).wrapped))
      continue;
    const bool may_have_slid = is_traced_ && !only_moved && !has_scrolled_;
    const SeenRow old_row = may_have_slid ? seen : SeenRow();
    read(row_at(place), seen);
    seen.is_new = !only_moved;
    if (may_have_slid) add_replacement(old_row, seen, guess_);
  }
  pass_on(screen_);
  has_scrolled_ = false;
}

void ScreenLookout::read(const RowContent& row, SeenRow& seen) const {
  seen.clear();
  seen.text = row.cells.text();
  seen.cols = terminal_.registers().size.cols;
  seen.wrapped = row.wrapped;
  seen.is_new = true;
  if (!is_traced_) return;
  for (const Span& span : row.cells.spans()) {
    const ByteOffset offset = dyed_offset(span.style);
    for (const char byte : span.text) seen.offsets.push_back(byte == ' ' ? kNoOffset : offset);
  }
}

void ScreenLookout::pass_on(std::span<SeenRow> screen) {
  rows_.clear();
  for (const SeenRow& row : screen) rows_.push_back(&row);
  const auto top =
      rows_.insert(rows_.begin() + static_cast<std::ptrdiff_t>(std::min(top_, rows_.size())), gone_.size(), nullptr);
  std::ranges::transform(gone_, top, [](const SeenRow& row) { return &row; });
  add_new_lines(rows_, glimpse_);
  if (is_traced_) add_any_joins(rows_, guess_);
  for (Glimpse* each : {&glimpse_, &guess_}) {
    each->stamps = {{0, terminal_.now().time}};
    if (!each->text.empty()) next_(*each);
    each->clear();
  }
  while (gone_.size() > kKeptGone) gone_.pop_front();
  for (SeenRow& row : gone_) row.is_new = false;
  for (SeenRow& row : screen) row.is_new = false;
}

}  // namespace castdedup
