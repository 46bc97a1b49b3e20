#include "dedup/primary/line_joiner.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {

std::optional<ShownLine> LineJoiner::add(const RowContent& row, const RowHistory& history) {
  const bool continues = open_.has_value();
  if (!continues) {
    if (history.written) last_shown_ = history.first_written;
    open_.emplace().rows = 0;
    keystrokes_ = 0;
  }
  ShownLine& line = *open_;
  keystrokes_ += history.keystrokes;
  line.last_written = std::max({line.last_written, history.last_written, last_shown_.time});
  line.last_changed = std::max({line.last_changed, history.last_changed, last_shown_.time});
  ++line.rows;
  line.typed = keystrokes_ >= thresholds::kTypedKeystrokes;
  line.entered |= history.entered;
  line.prompt |= history.prompt;
  if (continues || row.wrapped) {
    text_.append(row.cells.build());
    return row.wrapped && text_.text().size() < limits::kJoinedLineBytes ? std::nullopt : finish();
  }
  line.line = row.cells.build_trimmed();
  line.line.shown = last_shown_;
  return std::exchange(open_, std::nullopt);
}

std::optional<ShownLine> LineJoiner::finish() {
  if (!open_) return std::nullopt;
  open_->line = text_.build_trimmed();
  open_->line.shown = last_shown_;
  text_.clear();
  return std::exchange(open_, std::nullopt);
}

}  // namespace castdedup
