#include "dedup/commands/draft.hpp"

#include <algorithm>
#include <utility>

#include "dedup/commands/prompts.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// Whether a key grew by one character or two. Quick fingers put two into one frame; a model streams more.
bool is_keystroke(std::string_view before, std::string_view after) {
  const auto is_lead_byte = [](char byte) { return !is_continuation(byte); };
  return after.size() > before.size() && after.starts_with(before) &&
         std::ranges::count_if(after.substr(before.size()), is_lead_byte) <= 2;
}

bool reads_line(const View& view) {
  return view.takes_pastes && !view.hides_cursor;
}

/// What is right of the caret may be a hint, so it counts only if it was part of the text.
std::string input_at(const Caret& caret, std::string_view before, std::string_view old) {
  const std::string_view rest = trimmed(std::string_view(caret.after).substr(0, caret.after.find("  ")));
  const bool is_text = has_key(rest) && old.ends_with(bare_input(rest));
  return std::string(bare_input(std::string(before).append(is_text ? rest : "")));
}

}  // namespace

void Draft::take_prompt(const View& view, const Caret& caret) {
  if (!may_be_prompt(first_prompt_)) first_prompt_ = caret.before;
  prompt_ = lead_ = caret.before;
  col_ = caret.place.col;
  row_ = caret.first;
  earlier_.clear();
  text_.clear();
  keys_ = old_keys_ = 0;
  prompted_ = std::max(view.since, nth(view.rows, caret.place.row)->painted);
  is_drawn_ = caret.is_drawn;
  is_reading_ = is_drawn_ || reads_line(view);
  // The last row may be a multiplexer's.
  const int beneath = caret.place.row + 1;
  const bool has_room = beneath + 1 < view.size.rows;
  is_boxed_ = is_drawn_ || (has_room && view.prompt_row != caret.place.row &&
                            !view.rows.part(beneath, view.rows.size() - 1).is_blank());
  is_amid_text_ = has_room && !view.ink(beneath).key().empty();
}

bool Draft::take_typed_ahead(const View& view, const Caret& caret) {
  if (is_reading_ || !reads_line(view) || may_be_prompt(caret.before)) return false;
  const auto start = find_typed_ahead(caret.before);
  if (!start || have_one_key(caret.before.substr(0, *start), lead_)) return false;
  const std::string keys = caret.before.substr(*start);
  Caret prompted = caret;
  prompted.before.resize(*start);
  prompted.place.col = std::max(caret.place.col - text_width(keys), 0);
  take_prompt(view, prompted);
  edit(view, caret.first, std::string(bare_input(keys)));
  return true;
}

/// Output may have cut the echo into parts, so a prompt that is known tells better.
std::optional<std::size_t> Draft::find_typed_ahead(std::string_view line) const {
  const auto known = std::find_if(known_->rbegin(), known_->rend(),
                                  [&](const std::string& prompt) { return line.starts_with(prompt); });
  if (known != known_->rend() && known->size() < line.size()) return known->size();
  if (text_.empty()) return std::nullopt;
  // The first key may have come with its row, and so been taken for a prompt; and the next may come with the prompt.
  for (const std::string& keys : {lead_ + text_, text_}) {
    const std::size_t start = line.rfind(keys);
    const std::string_view shown = start == std::string_view::npos || start == 0 ? "" : trimmed(line.substr(start));
    if (shown == keys || is_keystroke(keys, shown)) return start;
  }
  return std::nullopt;
}

Draft::Fate Draft::follow(const View& view, const Caret& caret) {
  const auto rest = starts_over(caret) ? std::nullopt : after_key_of(caret.before, lead_);
  std::string text = rest ? input_at(caret, *rest, text_) : "";
  if (!text.empty() && !text_.empty() && key_starts_with(text, text_)) {
    edit(view, caret.first, std::move(text));
    return Fate::Open;
  }
  if ((!text_.empty() || earlier_.empty()) && wrap(view, caret)) return Fate::Open;
  const auto stretch = stretch_from(view, row_);
  // It stayed, until it cleared the screen itself. On the way to that, the cursor goes home.
  const bool has_ended = text.empty() && !is_boxed_ && view.line_ends.first && !view.line_ends.has_jumped;
  if (has_ended && view.cleared) return Fate::Left;
  if (stretch && !view.cleared && (caret.first > stretch->last || (has_ended && caret.first + caret.place.col == 0)))
    return leave(*stretch);
  if (!text_.empty() && text.empty()) return lose_text(view, caret, stretch);

  const bool is_on_its_row = stretch && caret.first == stretch->first;
  if (key_starts_with(caret.before, lead_) && goes_on_as(caret, text, is_on_its_row)) {
    edit(view, caret.first, std::move(text));
  } else {
    if (!is_on_its_row) first_prompt_.clear();
    take_prompt(view, caret);
  }
  return Fate::Open;
}

void Draft::follow_unattended(const View& view) {
  if (const auto stretch = stretch_from(view, row_)) row_ = std::max(stretch->first, 0);
}

bool Draft::resume(const Caret& caret) {
  const auto rest = after_key_of(caret.before, lead_);
  if (!rest || !key_starts_with(*rest, text_)) return false;
  row_ = caret.first;
  text_ = input_at(caret, *rest, text_);
  old_keys_ = keys_;
  return true;
}

bool Draft::is_prompted_anew(const Caret& caret) const {
  return (has_key(caret.before) || caret.is_drawn) && have_one_key(prompt_, caret.before);
}

/// A box of several rows has been emptied.
bool Draft::starts_over(const Caret& caret) const {
  return !earlier_.empty() && has_key(prompt_) && have_one_key(caret.before, prompt_);
}

/// Whether other text behind the same lead is a new form of it, and not a new prompt.
bool Draft::goes_on_as(const Caret& caret, std::string_view text, bool is_on_its_row) const {
  if (may_be_prompt(prompt_) || is_known_prompt() || is_drawn_ || keys_ > 0)
    return is_on_its_row || has_key(lead_) || is_drawn_ || text.empty();
  return is_on_its_row && is_keystroke("", text) && !may_be_prompt(caret.before);
}

void Draft::edit(const View& view, int row, std::string text) {
  if (text_.empty() && earlier_.empty()) {
    begun_ = std::max(view.after, prompted_);
    first_key_ = view.moment.time;
  }
  row_ = row;
  if (text == text_) return;
  keys_ += is_keystroke(key_of(text_), key_of(text)) ? 1 : 0;
  has_shrunk_ = text_.starts_with(text);
  if (!has_shrunk_ && !key_starts_with(text, text_)) old_keys_ = keys_;
  text_ = std::move(text);
}

/// The caret has no text before it any more.
Draft::Fate Draft::lose_text(const View& view, const Caret& caret, const std::optional<Stretch>& stretch) {
  // On the way to a clear the cursor goes home, which may be on this row.
  if (!stretch || caret.first != stretch->first || (caret.before.empty() && has_key(lead_))) {
    const bool still_stands = stretch && key_starts_with(stretch->text, lead_ + text_) && !view.cleared;
    return still_stands ? Fate::Open : Fate::Gone;
  }
  if (!key_starts_with(caret.before, lead_)) {
    // A search has put its own prompt there.
    if (starts_over(caret) || !is_reading_ || view.cleared || view.line_ends.of_reading) return Fate::Gone;
    take_prompt(view, caret);
    return Fate::Open;
  }
  // A last key is taken back if others were, or if it stood alone on a new row.
  if (text_width(text_) > 1 || (earlier_.empty() && !has_shrunk_)) return Fate::Gone;
  edit(view, caret.first, "");
  return Fate::Open;
}

/// The row may have changed with the Enter: a paste, a completion, the end of a search.
Draft::Fate Draft::leave(const Stretch& stretch) {
  auto rest = after_key_of(stretch.text, lead_);
  if (!rest && earlier_.empty() && has_key(first_prompt_)) {
    rest = after_key_of(stretch.text, first_prompt_);
    if (rest) prompt_ = first_prompt_;
  }
  if (!rest) return Fate::Gone;
  const std::string_view text = bare_input(*rest, stretch.reaches_margin);
  if (!has_key(lead_) && (text_.empty() || !key_starts_with(text, text_))) return Fate::Gone;
  // A search leaves its find right of the caret.
  if (text_.empty() && earlier_.empty()) begun_ = prompted_;
  text_ = text;
  painted_ = stretch.painted;
  return Fate::Left;
}

/// The rows above the caret, from the one that it had come to. Nothing if they are not of it.
std::optional<std::string> Draft::rows_above(const View& view, const Caret& caret) const {
  const std::string start = key_of(lead_) + key_of(text_.substr(0, text_.rfind(' ')));
  std::string rows;
  for (int row = caret.first; row-- > std::max(caret.first - thresholds::kFooterRows, 0);) {
    const Ink& ink = view.ink(row);
    const bool is_first = start.empty() ? row == 0 || view.ink(row - 1).words().empty() : ink.key().starts_with(start);
    const std::string text(bare_input(is_first ? *after_key_of(ink.text(), lead_)
                                               : slice_columns(ink.line(), col_, view.size.cols).text()));
    const int width = ink.width();
    if (text.empty() || (!is_boxed_ && width < thresholds::kAlike * view.size.cols)) break;
    rows.insert(0, width >= view.size.cols && !is_boxed_ ? text : text + ' ');
    if (is_first) return rows;
  }
  return std::nullopt;
}

/// Whether the program has moved the caret to a new row of the same text: beneath its start, or where the row was full,
/// to the margin.
bool Draft::wrap(const View& view, const Caret& caret) {
  // What has gone by since the margin was output, if a prompt follows it.
  if (text_.empty() && (caret.place.col == col_ || (col_ == 0 && is_usual_prompt(caret.before)))) return false;
  const bool was_full = caret.first > 0 && col_ + text_width(text_) + thresholds::kSeveral >= view.size.cols &&
                        view.ink(caret.first - 1).width() + 1 >= view.size.cols;
  const bool is_cut = !is_boxed_ && was_full && caret.place.col <= thresholds::kSeveral;
  const bool may_hang = is_boxed_ || (col_ > 0 && !text_.empty());
  if (!is_cut && (!may_hang || caret.place.col < col_)) return false;
  const int col = is_cut ? 0 : col_;
  std::string lead(slice_columns(view.ink(caret.place.row).line(), 0, col).text());
  const auto rest = after_key_of(caret.before, lead);
  if (!rest || has_words(lead) || (has_key(prompt_) && key_starts_with(caret.before, prompt_))) return false;
  std::string text(bare_input(*rest));
  if (text.empty() && text_.empty()) return false;
  const auto rows = rows_above(view, caret);
  if (!rows || !key_starts_with(*rows + text, text_)) return false;
  // The last word may yet move down.
  if (text.empty()) {
    row_ = caret.first - 1;
    return true;
  }
  edit(view, caret.first, std::move(text));
  earlier_ += *rows;
  lead_ = std::move(lead);
  col_ = col;
  return true;
}

Entry Draft::entry(Fate fate, bool is_fullscreen) const {
  const bool is_gone = fate == Fate::Gone;
  std::string text(trimmed(earlier_ + text_));
  // A key that opens a menu is no command.
  if (!has_words(text) && (is_gone || is_drawn_)) text.clear();
  return {.proof = is_gone ? proof_when_gone() : proof_when_left(is_fullscreen),
          .prompt = prompt_,
          .text = std::move(text),
          .begun = begun_,
          .was_taken_away = is_gone,
          .is_boxed = is_boxed_};
}

Entry::Proof Draft::proof_when_left(bool is_fullscreen) const {
  using enum Entry::Proof;
  // In an editor, any sign may start a line.
  if (is_fullscreen && is_amid_text_ && !is_drawn_) return Wait;
  if (is_drawn_ || is_usual_prompt(prompt_) || (is_known_prompt() && !is_fullscreen)) return Input;
  const std::string text = earlier_ + text_;
  const bool is_typed = keys_ > 0 && has_words(text);
  if (may_be_prompt(prompt_)) return is_typed || (is_reading_ && !is_fullscreen) ? Input : Wait;
  // With no prompt, only the manner tells: text that a program prints bit by bit starts at once, and in larger bits.
  const bool is_by_hand = keys_ >= thresholds::kTypedKeystrokes && first_key_ - prompted_ >= thresholds::kGlimpse &&
                          keys_ >= thresholds::kMost * static_cast<double>(key_of(text).size());
  return is_typed && is_by_hand && !is_fullscreen ? Input : Wait;
}

Entry::Proof Draft::proof_when_gone() const {
  using enum Entry::Proof;
  const bool is_in_editor = is_amid_text_ && has_words(prompt_);
  const bool is_at_prompt = is_drawn_ || is_usual_prompt(prompt_) || (may_be_prompt(prompt_) && !is_in_editor);
  if (is_at_prompt && (keys_ > 0 || is_reading_)) return Input;
  return keys_ > 0 && !has_key(prompt_) ? Reprint : Wait;
}

}  // namespace castdedup::dedup
