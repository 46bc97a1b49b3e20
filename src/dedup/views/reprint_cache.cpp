#include "dedup/views/reprint_cache.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>

#include "base/limits.hpp"
#include "dedup/key.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// A longer reprint is emulated from here on.
constexpr std::size_t kMostBytes = 8 * limits::kMiB;
constexpr std::size_t kMostRows = 1U << 17U;
constexpr std::size_t kRowsAhead = 8;

/// Whether text printed now starts at the top left, and simply runs down the screen.
bool is_plain(const Registers& registers) {
  const Modes& modes = registers.modes;
  return registers.cursor == Cursor{} && registers.margins == Margins::none(registers.size) && modes.autowrap &&
         !modes.graphemes && !modes.insert && !registers.on_alternate;
}

std::size_t common_length(std::string_view a, std::string_view b) {
  const std::size_t length = std::min(a.size(), b.size());
  if (std::memcmp(a.data(), b.data(), length) == 0) return length;
  return shared_start(a, b);
}

bool prints(const Token& token) {
  if (token.kind != Token::Kind::Character) return token.prints();
  std::string_view text = token.text;
  const char32_t character = take_character(text);
  return !is_control(character) && character_width(character) > 0;
}

/// Colours and links, and the erasing of scrollback that often ends a clear.
bool leaves_cursor_alone(const Token& token, const Csi& csi) {
  if (token.kind == Token::Kind::Osc) return token.text.starts_with("8;");
  if (token.kind == Token::Kind::Escape) return token.text == "\\";
  if (token.kind != Token::Kind::Csi) return token.kind != Token::Kind::Control;
  return csi.sets_style() || (csi.prefix == 0 && csi.intermediate == 0 && csi.final_byte == 'J' && csi[0] == 3);
}

/// A terminal of one row, from which each line scrolls off as soon as it ends.
struct RowByRow final : TerminalObserver {
  explicit RowByRow(int cols) : terminal(Size{cols, 1}, this) {}
  void scrolled_off(const Row& row) override {
    rows.push_back(row.wrapped ? row.cells.build() : row.cells.build_trimmed());
  }

  Terminal terminal;
  std::vector<Line> rows;
};

}  // namespace

void ReprintCache::play(const Event& event) {
  const bool paused = event.time - (held_.empty() ? terminal_.now().time : held_.back().time) >= kPause;
  if (event.kind == EventKind::Resize || (event.kind == EventKind::Output && paused)) {
    release();
    phase_ = Phase::Passing;
  }
  if (event.kind != EventKind::Output) return terminal_.play(event);

  std::string_view bytes = event.data;
  do {
    if (phase_ == Phase::Holding) hold(event, bytes);
    if (phase_ == Phase::Holding) return;
    terminal_.advance(event.time, event.index);
    const std::string_view all = bytes;
    const bool cleared = terminal_.feed_until_cleared(bytes);
    if (phase_ == Phase::Recording)
      unmatched_ += all.substr(0, std::min(all.size() - bytes.size(), kMostBytes - matched_ - unmatched_.size()));
    if (cleared) begin_burst();
  } while (!bytes.empty());
}

void ReprintCache::begin_burst() {
  // One clear is often several in a row, and what lies between them is not worth forgetting a reprint for.
  if (unmatched_.find('\n') != std::string::npos) {
    bytes_.replace(matched_, std::string::npos, unmatched_);
    while (!known_.empty() && known_.back().end > matched_) known_.pop_back();
  }
  unmatched_.clear();
  phase_ = is_plain(terminal_.registers()) ? Phase::Holding : Phase::Passing;
  if (cols_ != terminal_.registers().size.cols) known_.clear();
  rows_.resize(known_.empty() ? 0 : known_.back().rows_end);
  cols_ = terminal_.registers().size.cols;
  matched_ = 0;
}

void ReprintCache::hold(const Event& event, std::string_view& bytes) {
  const std::size_t length = common_length(std::string_view(bytes_).substr(matched_), bytes);
  matched_ += length;
  held_.push_back({event.time, event.index, matched_});
  bytes.remove_prefix(length);
  if (bytes.empty()) return;
  release();
  phase_ = Phase::Recording;
}

void ReprintCache::release() {
  if (phase_ != Phase::Holding) return;
  phase_ = Phase::Passing;
  learn_lines();
  const auto has_text = [](const KnownLine& line) { return line.printed.has_value(); };
  const auto end =
      std::partition_point(known_.begin(), known_.end(), [&](const KnownLine& line) { return line.end <= matched_; });
  const auto first = std::find_if(known_.begin(), end, has_text);
  // The tail fills the screen, and starts with text: a blank line takes its time from the line before.
  auto tail = end - std::min<std::ptrdiff_t>(terminal_.registers().size.rows + 1, end - first);
  while (tail > first && !has_text(*tail)) --tail;

  std::size_t fed = 0;
  // The camera must not take a view between the first line and the tail.
  if (tail - first > 1 && end[-1].end - tail[-1].end + first->end < Camera::kMostGoneRows) {
    feed_held(0, first->end);
    feed_held(tail[-1].end, fed = end[-1].end);
    camera_.insert_gone(first->rows_end, restamp({first, tail}));
  }
  feed_held(fed, matched_);
  for (const HeldEvent& event : held_) advance_to(event);
  held_.clear();
}

/// Reads on through the bytes that have now come twice, for as long as they are plain lines.
void ReprintCache::learn_lines() {
  std::size_t start = known_.empty() ? 0 : known_.back().end;
  if (start >= matched_) return;
  RowByRow reader(cols_);
  Parser parser;
  KnownLine next;
  for (std::string_view rest = std::string_view(bytes_).substr(start, matched_ - start);
       !rest.empty() && rows_.size() < kMostRows;) {
    const std::size_t offset = matched_ - rest.size();
    if (rest.starts_with("\r\n") && parser.half_read().empty()) {
      rest.remove_prefix(2);
      next.end = offset + 2;
      reader.terminal.feed(std::string_view(bytes_).substr(start, next.end - start));
      if (reader.terminal.registers().cursor != Cursor{}) return;
      std::ranges::move(reader.rows, std::back_inserter(rows_));
      reader.rows.clear();
      next.rows_end = rows_.size();
      start = known_.emplace_back(std::exchange(next, {})).end;
      continue;
    }
    const Token token = parser.next(rest);
    if (!leaves_cursor_alone(token, parser.csi())) return;
    if (prints(token)) next.printed = {next.printed ? next.printed->first : offset, matched_ - rest.size() - 1};
  }
}

void ReprintCache::feed_held(std::size_t from, std::size_t to) {
  for (auto event = held_.begin(); from < to; ++event) {
    advance_to(*event);
    const std::size_t end = std::clamp(event->end, from, to);
    terminal_.feed(std::string_view(bytes_).substr(from, end - from));
    from = end;
  }
}

/// Even an event that is skipped moves the clock on, or the gap that it leaves would look like a pause.
void ReprintCache::advance_to(const HeldEvent& event) {
  if (event.index > terminal_.now().event) terminal_.advance(event.time, event.index);
}

/// The rows of all but the first of these lines.
ShownLines ReprintCache::restamp(std::span<const KnownLine> lines) const {
  auto event = held_.begin();
  const auto moment_at = [&](std::size_t offset) {
    while (event->end <= offset) ++event;
    return Moment{event->time, event->index, terminal_.now().scene};
  };
  ShownLines rows;
  std::size_t row = lines.front().rows_end;
  for (const KnownLine& line : lines.subspan(1)) {
    const Moment written = line.printed ? moment_at(line.printed->first) : Moment{};
    const Time painted = line.printed ? moment_at(line.printed->second).time : Time{};
    for (; row < line.rows_end; ++row) {
      // A copy counts itself beside the text, and nothing overlaps that wait for memory.
      __builtin_prefetch(rows_[std::min(row + kRowsAhead, rows_.size() - 1)].text().data());
      add_scrolled(rows, Line(rows_[row]), {{}, written, painted, row + 1 < line.rows_end});
    }
  }
  return rows;
}

}  // namespace castdedup::dedup
