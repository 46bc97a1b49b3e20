#include "dedup/panes/popups.hpp"

#include <algorithm>
#include <map>

#include "dedup/commands/prompts.hpp"
#include "dedup/ledger/watch.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// Bounds the memory of held views.
constexpr std::size_t kMostHeldViews = 1024;

bool has_edge(const Ink& ink, int col) {
  return std::u32string_view(U"│┃║").find(ink.glyph(col)) != std::u32string_view::npos ||
         ink.shade(col) != ink.shade(col - 1);
}

/// Rows with a border or a change of shade at a column, which they did not have before.
int count_new_edges(const View& before, const View& after, int col) {
  return static_cast<int>(std::ranges::count_if(after.rows.changed_since(before.rows), [&](int row) {
    return has_edge(after.ink(row), col) && !has_edge(before.ink(row), col);
  }));
}

/// The first column in which two rows differ, if the first has text there or beyond, and before it.
std::optional<int> tear_in(const Ink& before, const Ink& after) {
  if (before.key().empty() || after.key().empty() || before.key().front() != after.key().front() ||
      before.grows_into(after) || before.shape() == after.shape())
    return std::nullopt;
  const std::u32string_view glyphs = before.facts().glyphs();
  const auto tear =
      static_cast<std::size_t>(std::ranges::mismatch(glyphs, after.facts().glyphs()).in1 - glyphs.begin());
  return glyphs.find_first_not_of(' ') < tear ? std::optional(static_cast<int>(tear)) : std::nullopt;
}

/// Whether the text to the left of a column stands, but for a row or two of hints.
bool stands_left_of(const View& before, const View& after, int col) {
  int changed = 0;
  for (const int row : after.rows.changed_since(before.rows)) {
    const int same = before.ink(row).facts().first_difference(after.ink(row).facts(), col);
    if (same < col && ++changed > thresholds::kSeveral) return false;
  }
  return true;
}

std::size_t count_standing(const View& before, const View& after) {
  std::size_t count = 0;
  for (int row = 0; row < after.size.rows; ++row)
    count += !after.ink(row).words().empty() && before.ink(row).has_key_of(after.ink(row)) ? 1 : 0;
  return count;
}

/// Whether text has come in a row that a box at this column does not cross.
bool has_news(const View& before, const View& after, int col) {
  for (int row = 0; row < after.size.rows; ++row) {
    const Ink& ink = after.ink(row);
    if (!is_border(ink.glyph(col)) && ink.shape() != before.ink(row).shape()) return true;
  }
  return false;
}

/// Whether most rows that a box at this column does not cross are new, wherever they stand.
bool is_turned(const View& before, const View& after, int col) {
  const auto is_beside = [&](int row) { return !after.ink(row).words().empty() && !has_edge(after.ink(row), col); };
  const auto is_known = [&](int row) {
    const auto is_same = [&](const ViewRow& old) { return old.ink->shape_hash() == after.ink(row).shape_hash(); };
    return is_same(before.rows[row]) || std::ranges::any_of(before.rows, is_same);
  };
  auto news = std::ranges::count_if(after.rows.changed_since(before.rows),
                                    [&](int row) { return is_beside(row) && !is_known(row); });
  for (int row = 0; row < after.size.rows && news > 0; ++row) news -= is_beside(row) && is_known(row) ? 1 : 0;
  return news > 0;
}

/// The left side of a drawn box that cuts into a word. No layout does that.
std::optional<int> find_floating_box(const View& view, int row) {
  const Ink& top = view.ink(row);
  if (!top.facts().has_left_corner()) return std::nullopt;
  const std::u32string_view glyphs = top.facts().glyphs();
  const auto left = static_cast<int>(std::ranges::find_if(glyphs, is_left_corner) - glyphs.begin());
  const auto right =
      static_cast<int>(std::min(glyphs.find_first_of(U"╮┐╗┓", static_cast<std::size_t>(left)), glyphs.size()));
  for (int side = row; side < view.size.rows && is_border(view.ink(side).glyph(left)); ++side) {
    const Ink& ink = view.ink(side);
    if (is_letter_or_digit(ink.glyph(left - 1)) || is_letter_or_digit(ink.glyph(right + 1))) return left;
  }
  return std::nullopt;
}

/// Whether the cursor waits behind a shell's prompt that starts at the side of a box. A `>` there filters a list.
bool is_at_boxed_prompt(const View& view) {
  if (!view.is_hosted) return false;
  const Line before = slice_columns(view.ink(view.cursor->row).line(), 0, view.cursor->col);
  const std::size_t side = before.text().rfind(kFrameSide);
  if (side == std::string_view::npos) return false;
  const std::string_view prompt = before.text().substr(side + kFrameSide.size());
  return is_usual_prompt(prompt) && trimmed(prompt) != ">";
}

/// A popup would have the cursor, or hide it. A box above a waiting shell is its output, or part of its prompt, and one
/// around it is a floating pane.
bool is_at_shell(const View& view) {
  return view.cursor && (view.prompt_row || is_at_boxed_prompt(view));
}

}  // namespace

void Popups::add(View&& view) {
  if (cover_) {
    const bool goes_on =
        view.size == base_.size && view.since - base_.until < thresholds::kLookAhead && held_.size() < kMostHeldViews;
    const bool is_open = goes_on && is_covered(view);
    if (is_open && !is_at_shell(view) && !is_turned(held_.back(), view, cover_->edge))
      return held_.push_back(std::move(view));
    if (goes_on && !is_open && is_uncovered(view)) {
      for (; !held_.empty(); held_.pop_back()) {
        owe_if_cleared(held_.back(), view, debts_);
        view.follow_on(std::move(held_.back()));
      }
    }
    release();
  }
  cover_ = find_cover(view);
  cover_ ? held_.push_back(std::move(view)) : pass(std::move(view));
}

/// A box that is still open is set aside like any other, unless text has come with it.
void Popups::finish() {
  const auto has_scrolled = [](const View& view) { return !view.gone.empty(); };
  if (cover_ && cover_->torn_rows.empty() && std::none_of(held_.begin(), held_.end(), has_scrolled) &&
      !has_news(base_, held_.back(), cover_->edge))
    held_.clear();
  release();
}

std::optional<Popups::Cover> Popups::find_cover(const View& view) const {
  if (base_.rows.empty() || view.size != base_.size || is_at_shell(view)) return std::nullopt;
  std::map<int, std::vector<int>> tears;
  for (const int row : view.rows.changed_since(base_.rows)) {
    const auto side = find_floating_box(view, row);
    if (side && count_new_edges(base_, view, *side) >= thresholds::kSeveral &&
        (!view.cleared || stands_left_of(base_, view, *side)))
      return Cover{*side, true};
    if (const auto col = view.gone.empty() && !view.cleared ? tear_in(base_.ink(row), view.ink(row)) : std::nullopt)
      tears[*col].push_back(row);
  }
  if (tears.empty()) return std::nullopt;
  // A blank of the popup may have covered a blank of the text.
  auto [first, rows] = *std::max_element(
      tears.begin(), tears.end(), [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); });
  if (!stands_left_of(base_, view, first - 1)) return std::nullopt;
  for (const int col : {first, first - 1}) {
    if (count_new_edges(base_, view, col) >= thresholds::kSeveral) return Cover{col, true, rows};
  }
  const auto is_blanked = [&, first = first](int row) {
    return view.ink(row).glyph(first) == ' ' && view.ink(row).glyph(first + 1) == ' ';
  };
  if (!std::all_of(rows.begin(), rows.end(), is_blanked)) return std::nullopt;
  rows.insert(rows.end(), tears[first + 1].begin(), tears[first + 1].end());
  // Another page of a table can tear all its rows at one column too.
  if (rows.size() < 2 || count_standing(base_, view) < rows.size()) return std::nullopt;
  return Cover{first - 1, false, rows};
}

bool Popups::is_covered(const View& view) const {
  if (cover_->is_boxed) return count_new_edges(base_, view, cover_->edge) >= thresholds::kSeveral;
  return std::any_of(cover_->torn_rows.begin(), cover_->torn_rows.end(),
                     [&](int row) { return tear_in(base_.ink(row), view.ink(row)) >= cover_->edge; });
}

bool Popups::is_uncovered(const View& view) const {
  return std::all_of(cover_->torn_rows.begin(), cover_->torn_rows.end(), [&](int torn) {
    return std::any_of(view.rows.begin(), view.rows.end(),
                       [&](const ViewRow& row) { return base_.ink(torn).grows_into(*row.ink); });
  });
}

void Popups::release() {
  cover_.reset();
  for (View& view : std::exchange(held_, {})) pass(std::move(view));
}

void Popups::pass(View&& view) {
  base_.rows = view.rows;
  base_.size = view.size;
  base_.until = view.until;
  next_(std::move(view));
}

}  // namespace castdedup::dedup
