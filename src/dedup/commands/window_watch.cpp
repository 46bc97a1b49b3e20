#include "dedup/commands/window_watch.hpp"

#include <algorithm>
#include <string>

#include "dedup/commands/prompts.hpp"
#include "dedup/panes/walls.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

bool is_bare_prompt(const View& view, int row) {
  // The cursor may be in another pane.
  if (view.cursor ? view.cursor->row != row || view.hides_cursor : !view.pane) return false;
  const std::string_view text = view.ink(row).text();
  // A second prompt may stand at the right.
  const std::string prompt = std::string(text.substr(0, text.find("   "))) + ' ';
  // Markup and code end in `>` too, and a plain one stands beneath a list that it filters.
  if (!view.cursor) return leads_with_arrow(prompt) || (is_usual_prompt(prompt) && !prompt.ends_with("> "));
  return view.cursor->col >= text_width(prompt) && !is_continuation_prompt(prompt) &&
         (view.takes_pastes ? may_be_prompt(prompt) : is_usual_prompt(prompt));
}

}  // namespace

std::optional<int> find_prompt_row(const View& view) {
  if (!view.is_fullscreen) return std::nullopt;
  // An input box has its border, and rows of its own beneath it.
  for (const int row : {view.size.rows - 1, view.end_of_pane_text() - 1}) {
    if (row < 0 || view.ink(row).key().empty() || view.ink(row).is_framed()) continue;
    // An editor asks its questions in a bar.
    if (is_bare_prompt(view, row) && !is_bar(view.ink(row), view.size.cols)) return row;
  }
  return std::nullopt;
}

bool WindowWatch::see(const View& view) {
  const bool is_switch = prompt_row_ && is_repainted(view) && !has_scrolled(view);
  prompt_row_ = view.prompt_row;
  rows_ = prompt_row_ ? view.rows : ViewRows();
  return is_switch;
}

bool WindowWatch::is_repainted(const View& view) const {
  // Beneath a prompt in the top row, all that a command prints is new too.
  if (view.keystroke || !view.gone.empty() || (prompt_row_ == 0 && !view.line_ends.has_jumped)) return false;
  const auto is_painted = [&](const ViewRow& row) { return !row.is_inked() || row.painted > view.after; };
  // A status bar changes by itself, and a hint may be laid over a corner.
  const auto is_full = [&](const Ink& ink) { return std::max(ink.width(), ink.shaded_columns()) >= view.size.cols; };
  const auto is_same = [&](const ViewRow& a, const ViewRow& b) {
    return a.ink->has_key_of(*b.ink) || is_full(*a.ink) || is_full(*b.ink);
  };
  // Fewer rows may be a prompt with a clock, which is painted anew as it ticks.
  const auto has_several = [](const ViewRows& rows) {
    return std::ranges::count_if(rows, &ViewRow::is_inked) >= thresholds::kSeveral;
  };
  return std::ranges::all_of(view.rows, is_painted) && !std::ranges::equal(rows_, view.rows, is_same) &&
         (has_several(rows_) || has_several(view.rows));
}

/// A pane beside another scrolls by being painted anew.
bool WindowWatch::has_scrolled(const View& view) const {
  const int row = *prompt_row_;
  if (!view.pane || row + thresholds::kHeaderRows < view.size.rows || row >= view.size.rows) return false;
  const auto goes_on = [](const ViewRow& later, const ViewRow& old) { return old.ink->grows_into(*later.ink); };
  const auto end = nth(view.rows, row);
  const ViewRows last = rows_.part(std::max(row - 2, 0), row + 1);
  return std::search(view.rows.begin(), end, last.begin(), last.end(), goes_on) != end;
}

}  // namespace castdedup::dedup
