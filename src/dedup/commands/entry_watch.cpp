#include "dedup/commands/entry_watch.hpp"

#include <algorithm>
#include <utility>

#include "dedup/commands/prompts.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using Proof = Entry::Proof;

/// Bounds the work for each line of a recording whose prompt keeps changing.
constexpr std::size_t kMostPrompts = 256;

/// Whether a key grew by one character or two. Quick fingers put two into one frame; a model streams more.
bool is_keystroke(std::string_view before, std::string_view after) {
  const auto is_lead_byte = [](char byte) { return (byte & 0xc0) != 0x80; };
  return after.size() > before.size() && after.starts_with(before) &&
         std::ranges::count_if(after.substr(before.size()), is_lead_byte) <= 2;
}

/// The rest of a text that starts with a prompt, whatever their blanks and borders.
std::optional<std::string_view> after_prompt(std::string_view text, std::string_view prompt) {
  const std::string key = key_of(prompt);
  if (!key_of(text).starts_with(key)) return std::nullopt;
  return text.substr(text_offset(text, key.size()));
}

/// What is right of the caret may be a hint, so it counts only if it was part of the text.
std::string input_at(const Caret& caret, std::string_view before, std::string_view old) {
  const std::string_view rest = trimmed(std::string_view(caret.after).substr(0, caret.after.find("  ")));
  const bool is_text = has_key(rest) && old.ends_with(bare_input(rest));
  return std::string(bare_input(std::string(before).append(is_text ? rest : "")));
}

bool shows(const View& view, std::string_view text) {
  const std::string key = key_of(text).substr(0, thresholds::kChance);
  return std::ranges::any_of(view.rows,
                             [&](const ViewRow& row) { return row.ink->key().find(key) != std::string_view::npos; });
}

}  // namespace

void EntryWatch::see(const View& view) {
  pane_ = view.pane;
  is_fullscreen_ = view.is_fullscreen;
  if (const auto caret = find_caret(view)) {
    if (input_) follow(view, *caret);
    if ((!input_ || input_->text.empty()) && !resume(*caret) && !input_) begin(view, *caret);
  } else if (const auto stretch = input_ ? stretch_from(view, input_->row) : std::nullopt) {
    input_->row = std::max(stretch->first, 0);
  }
  moment_ = view.moment;
}

/// A multiplexer may close a pane before it has drawn the last Enter.
void EntryWatch::finish(bool is_end) {
  if (input_ && (is_fullscreen_ || !is_end)) end_gone(moment_, moment_);
}

void EntryWatch::begin(const View& view, const Caret& caret) {
  input_.emplace();
  take_prompt(view, caret);
}

void EntryWatch::take_prompt(const View& view, const Caret& caret) {
  const int beneath = caret.place.row + 1;
  const auto is_inked = [](const ViewRow& row) { return !row.ink->text().empty(); };
  *input_ = {.prompt = caret.before,
             .first_prompt = may_be_prompt(input_->first_prompt) ? input_->first_prompt : caret.before,
             .lead = caret.before,
             .col = caret.place.col,
             .row = caret.first,
             .prompted = std::max(view.since, nth(view.rows, caret.place.row)->painted),
             .is_reading = caret.is_drawn || (view.takes_pastes && !view.hides_cursor),
             .is_drawn = caret.is_drawn,
             .is_boxed = caret.is_drawn || (beneath < view.size.rows &&
                                            std::any_of(nth(view.rows, beneath), view.rows.end() - 1, is_inked)),
             .is_amid_text = beneath + 1 < view.size.rows && has_words(view.ink(beneath).text())};
  if (Entry* const last = ended_entry_ ? &entries_.list[*ended_entry_] : nullptr;
      last && !last->finished && (is_usual_prompt(caret.before) || shape_of(caret.before) == shape_of(last->prompt)))
    last->finished = input_->prompted;
  if (ended_ && key_of(ended_->prompt) == key_of(caret.before) && (has_key(caret.before) || caret.is_drawn))
    ended_.reset();
  if (!view.is_fullscreen && is_usual_prompt(caret.before) && entries_.prompts.size() < kMostPrompts)
    entries_.prompts.insert(caret.before);
}

/// The text is back at the caret, as after a list of completions or a blink. So it was not entered.
bool EntryWatch::resume(const Caret& caret) {
  const auto text = ended_ ? after_prompt(caret.before, ended_->lead) : std::nullopt;
  if (!text || !key_of(*text).starts_with(key_of(ended_->text))) return false;
  if (ended_entry_) entries_.list[*ended_entry_].text.clear();
  input_ = std::exchange(ended_, std::nullopt);
  input_->row = caret.first;
  input_->text = input_at(caret, *text, input_->text);
  return true;
}

void EntryWatch::follow(const View& view, const Caret& caret) {
  Input& input = *input_;
  const auto stretch = stretch_from(view, input.row);
  const bool is_beneath = stretch && caret.first > stretch->last && !view.cleared;
  const auto rest = after_prompt(caret.before, input.lead);
  const bool is_emptied =
      !input.earlier.empty() && has_key(input.prompt) && key_of(caret.before) == key_of(input.prompt);
  const std::string text = rest && !is_emptied ? input_at(caret, *rest, input.text) : "";
  const std::string old_key = key_of(input.text);
  if (!text.empty() && !old_key.empty() && key_of(text).starts_with(old_key)) return edit(view, caret, text);
  if ((!input.text.empty() || input.earlier.empty()) && wrap(view, caret)) return;
  if (is_beneath) return end_above(view, *stretch);

  const bool is_on_its_row = stretch && caret.first == stretch->first;
  if (!input.text.empty() && text.empty()) {
    if (!rest && !is_emptied && is_on_its_row && input.is_reading && !view.cleared) return take_prompt(view, caret);
    // One key was taken back, or the caret has only gone elsewhere.
    if (rest && is_on_its_row && !input.earlier.empty() && input.text.size() == 1) return edit(view, caret, text);
    if (!is_on_its_row && stretch && key_of(stretch->text).starts_with(key_of(input.lead) + old_key) && !view.cleared)
      return;
    return end_gone(view.moment, shows(view, input.earlier + input.text) ? view.moment : moment_);
  }
  const bool has_prompt = may_be_prompt(input.prompt) || input.is_drawn || input.keys > 0;
  if (rest && (has_prompt ? is_on_its_row || has_key(input.lead) || input.is_drawn || text.empty()
                          : is_on_its_row && is_keystroke("", text) && !may_be_prompt(caret.before)))
    return edit(view, caret, text);
  if (!is_on_its_row) input.first_prompt.clear();
  take_prompt(view, caret);
}

void EntryWatch::edit(const View& view, const Caret& caret, std::string text) {
  Input& input = *input_;
  if (input.text.empty() && input.earlier.empty()) input.begun = std::max(view.after, input.prompted);
  input.keys += is_keystroke(key_of(input.text), key_of(text)) ? 1 : 0;
  input.text = std::move(text);
  input.row = caret.first;
}

/// The rows above the caret, from the one that the input had come to. Nothing if they are not of it.
std::optional<std::string> EntryWatch::rows_above(const View& view, const Caret& caret) const {
  const Input& input = *input_;
  const std::string start = key_of(input.lead) + key_of(input.text.substr(0, input.text.rfind(' ')));
  std::string rows;
  for (int row = caret.first; row-- > std::max(caret.first - thresholds::kFooterRows, 0);) {
    const Ink& ink = view.ink(row);
    const bool is_first =
        start.empty() ? row == 0 || !has_words(view.ink(row - 1).text()) : ink.key().starts_with(start);
    const std::string text(bare_input(is_first ? *after_prompt(ink.text(), input.lead)
                                               : slice_columns(ink.line(), input.col, view.size.cols).text()));
    const int width = text_width(ink.text());
    if (text.empty() || (!input.is_boxed && width < thresholds::kAlike * view.size.cols)) break;
    rows.insert(0, width >= view.size.cols && !input.is_boxed ? text : text + ' ');
    if (is_first) return rows;
  }
  return std::nullopt;
}

/// Whether the program has moved the caret to a new row of the same text: beneath its start, or where the row was full,
/// to the margin.
bool EntryWatch::wrap(const View& view, const Caret& caret) {
  Input& input = *input_;
  const bool is_cut = !input.is_boxed && caret.first > 0 &&
                      text_width(view.ink(caret.first - 1).text()) + 1 >= view.size.cols &&
                      input.col + text_width(input.text) + thresholds::kSeveral >= view.size.cols &&
                      caret.place.col <= thresholds::kSeveral;
  const int col = is_cut ? 0 : input.col;
  if (caret.place.col < col || (!is_cut && !input.is_boxed && (col == 0 || input.text.empty()))) return false;
  const std::string lead(slice_columns(view.ink(caret.place.row).line(), 0, col).text());
  const auto rest = after_prompt(caret.before, lead);
  if (!rest || has_words(lead) || (has_key(input.prompt) && key_of(caret.before).starts_with(key_of(input.prompt))))
    return false;
  const std::string text(bare_input(*rest));
  const auto rows = rows_above(view, caret);
  if (!rows || !key_of(*rows + text).starts_with(key_of(input.text)) || (text.empty() && input.text.empty()))
    return false;
  // The last word may yet move down.
  if (text.empty()) {
    input.row = caret.first - 1;
    return true;
  }
  edit(view, caret, text);
  input.earlier += *rows;
  input.lead = lead;
  input.col = col;
  return true;
}

/// The row may have changed with the Enter: a paste, a completion, the end of a search.
void EntryWatch::end_above(const View& view, const Stretch& stretch) {
  Input& input = *input_;
  auto rest = after_prompt(stretch.text, input.lead);
  if (!rest && input.earlier.empty() && has_key(input.first_prompt)) {
    rest = after_prompt(stretch.text, input.first_prompt);
    if (rest) input.prompt = input.first_prompt;
  }
  const std::string text(rest ? bare_input(*rest, stretch.reaches_margin) : "");
  if (!rest || (!has_key(input.lead) && (input.text.empty() || !key_of(text).starts_with(key_of(input.text)))))
    return end_gone(view.moment, shows(view, input.earlier + input.text) ? view.moment : moment_);

  if (input.text.empty() && input.earlier.empty()) input.begun = std::max(view.after, input.prompted);
  input.text = text;
  const bool is_typed = input.keys > 0 && has_words(input.earlier + text);
  const bool is_usual = is_usual_prompt(input.prompt);
  const bool has_prompt = may_be_prompt(input.prompt);
  // Text that is printed letter by letter starts at once.
  const bool has_waited = input.keys >= thresholds::kTypedKeystrokes &&
                          moment_.time - input.prompted >= thresholds::kGlimpse &&
                          input.begun - input.prompted >= thresholds::kGlimpse;
  const bool is_input = is_fullscreen_ ? is_typed && has_prompt && (!input.is_amid_text || !has_words(input.prompt))
                        : has_prompt   ? is_typed || input.is_reading
                                       : is_typed && has_waited;
  Moment entered = view.first_line_end.value_or(view.moment);
  if (stretch.painted > entered.time) entered = view.moment;
  end({.proof = is_input || is_usual || input.is_drawn ? Proof::Input : Proof::Wait,
       .entered = entered,
       .shown = entered});
}

void EntryWatch::end_gone(Moment entered, Moment shown) {
  const Input& input = *input_;
  const bool is_at_prompt = input.is_drawn || is_usual_prompt(input.prompt) ||
                            (may_be_prompt(input.prompt) && (!has_words(input.prompt) || !input.is_amid_text));
  Proof proof = Proof::Wait;
  if (is_at_prompt && (input.keys > 0 || input.is_reading)) {
    proof = Proof::Input;
  } else if (input.keys > 0 && !has_key(input.prompt)) {
    proof = Proof::Reprint;
  }

  end({.proof = proof, .entered = entered, .shown = shown, .was_taken_away = true});
}

void EntryWatch::end(Entry entry) {
  Input input = *std::exchange(input_, std::nullopt);
  entry.text = trimmed(input.earlier + input.text);
  // A key that opens a menu is no command.
  if (entry.text.empty() || (!has_words(entry.text) && (entry.was_taken_away || input.is_drawn))) return;
  entry.prompt = input.prompt;

  entry.begun = input.begun;
  entry.pane = pane_;
  ended_entry_.reset();
  // A terminal shows an interrupt so.
  if ((entry.proof != Proof::Wait || may_be_prompt(entry.prompt)) && !entry.text.ends_with("^C")) {
    ended_entry_ = entries_.list.size();
    entries_.list.push_back(std::move(entry));
  }
  if (!input.text.empty()) ended_ = std::move(input);
}

}  // namespace castdedup::dedup
