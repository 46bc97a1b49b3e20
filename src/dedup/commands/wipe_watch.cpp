#include "dedup/commands/wipe_watch.hpp"

#include <algorithm>
#include <utility>

#include "dedup/commands/prompts.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// Text that is taken back leaves its prompt where it was, and nothing else.
bool is_all_new(const View& view, const ViewRows& rows) {
  const auto has_text = [](const ViewRow& row) { return !row.ink->key().empty(); };
  const bool has_left_row = view.entered && (view.line_ends.first || (view.cursor && view.entered != view.cursor->row));
  return (has_left_row || std::ranges::count_if(rows, has_text) > 1) &&
         std::ranges::none_of(rows, [&](const ViewRow& row) { return has_text(row) && row.painted <= view.after; });
}

}  // namespace

void WipeWatch::expect(const Entry& entry) {
  if (entry.is_boxed || !is_usual_prompt(entry.prompt)) return;
  is_in_doubt_ = entry.was_taken_away;
  // A shell may print the text again behind a shorter prompt.
  key_ = key_of(is_in_doubt_ ? entry.text : entry.prompt + entry.text);
  entered_ = entry.entered.time;
}

bool WipeWatch::see(const View& view) {
  std::string key = std::exchange(key_, {});
  if (key.empty() || view.moment.time - entered_ >= thresholds::kGlimpse) return false;
  // The last row may be the multiplexer's own, and name the command.
  const bool is_at_foot = view.cursor && view.cursor->row + 1 == view.size.rows;
  const ViewRows rows = view.rows.part(0, view.rows.size() - (is_at_foot ? 0 : 1));
  const bool is_swept = view.sweep || view.cleared;
  std::string shown;
  for (auto gone = view.gone.begin(); gone != view.gone.end() && !is_swept; ++gone) shown += gone->row.ink->key();
  std::size_t last_row = 0;
  for (const ViewRow& row : rows) {
    if (!row.ink->key().empty()) last_row = shown.size();
    shown += row.ink->key();
  }
  const std::size_t start = shown.rfind(key);
  const bool has_newline = view.line_ends.first && !view.line_ends.has_jumped;
  if (start == std::string::npos) return !is_in_doubt_ || is_swept || has_newline || is_all_new(view, rows);
  if (start + key.size() > last_row) key_ = std::move(key);
  return false;
}

}  // namespace castdedup::dedup
