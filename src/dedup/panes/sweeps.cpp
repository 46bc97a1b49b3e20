#include "dedup/panes/sweeps.hpp"

#include <algorithm>

#include "dedup/panes/walls.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using thresholds::kHeaderRows;

/// The row from which a sweep has erased the pane to its foot.
std::optional<int> swept_from(const View& view) {
  const std::optional<Sweep>& sweep = view.sweep;
  if (!sweep || sweep->area.bottom + kHeaderRows < view.size.rows) return std::nullopt;
  const int first = std::clamp(sweep->area.top - 1, 0, view.size.rows - 1);
  const bool is_erased = view.ink(first).text().empty() || nth(view.rows, first)->painted >= sweep->moment.time;
  // Beneath a rule, it may be a pane that is cleared.
  const bool is_pane = first > 0 && is_rule(view.ink(first - 1), view.size.cols);
  return is_erased && !is_pane ? std::optional(first) : std::nullopt;
}

/// Whether all the text of a view is in its top rows, and was painted at one stroke.
bool is_fresh_prompt(const View& view) {
  const int row = view.cursor->row;
  const ViewRows pane = view.rows.part(0, view.rows.size() - 1);
  const auto is_older = [&](const ViewRow& each) {
    return each.is_inked() && each.painted + thresholds::kStroke < view.rows[row].painted;
  };
  return row < kHeaderRows && pane.end_of_text() <= row + 1 && std::none_of(pane.begin(), nth(pane, row), is_older);
}

}  // namespace

void Sweeps::see(View& view) {
  const std::optional<int> first = swept_from(view);
  const bool is_redraw = (first == 0 || view.cleared) && is_drawn_again(view);
  if (is_redraw) view.cleared.reset();
  if (first == 0 && !is_redraw) {
    view.take_for_cleared();
  } else if (first) {
    take_for_erased(view);
  }
  if (view.cursor) follow_prompt(view);
}

/// A command may clear the screen in the very frame in which it is entered. Then its line is gone.
bool Sweeps::is_drawn_again(const View& view) const {
  if (!prompt_) return false;
  if (prompt_->words.empty()) return !view.line_ends.of_reading && view.takes_pastes;
  return std::ranges::any_of(view.rows.part(0, std::min<std::size_t>(view.rows.size(), kHeaderRows)),
                             [&](const ViewRow& row) { return row.ink->words() == prompt_->words; });
}

void Sweeps::follow_prompt(const View& view) {
  const auto [row, col] = *view.cursor;
  // A menu is printed on new lines too, but the cursor comes back from it.
  const bool goes_on =
      prompt_ && !view.cleared && !view.line_ends.of_reading && (!view.line_ends.first || prompt_->row == row);
  prompt_.reset();
  if (view.is_fullscreen && view.takes_pastes && !view.hides_cursor && (goes_on || is_fresh_prompt(view)))
    prompt_ = {row, words_of(slice_columns(view.ink(row).line(), 0, col).text())};
}

/// The rows did scroll out, so they are owed however briefly they stood.
void Sweeps::take_for_erased(View& view) {
  for (const GoneRow& gone : view.take_swept())
    debts_.owe(gone.row.dated_line(), gone.row.ink->text(), view.since - gone.row.painted, view.since);
}

}  // namespace castdedup::dedup
