#include "dedup/commands/entry_watch.hpp"

#include <algorithm>
#include <utility>

#include "dedup/commands/prompts.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// Bounds the memory for a recording whose prompt keeps changing.
constexpr std::size_t kMostPrompts = 256;

/// A view that the same event replaces is never seen.
bool stands(const View& view) {
  return view.until > view.moment.time;
}

bool shows(const ViewRows& rows, std::string_view text) {
  const std::string key = key_of(text).substr(0, thresholds::kChance);
  return std::ranges::any_of(rows,
                             [&](const ViewRow& row) { return row.ink->key().find(key) != std::string_view::npos; });
}

}  // namespace

void EntryWatch::see(View& view) {
  pane_ = view.pane;
  is_fullscreen_ = view.is_fullscreen;
  if (view.switched) draft_.reset();
  if (view.line_ends.of_reading) end_reading(*view.line_ends.of_reading);
  if (const auto caret = find_caret(view)) {
    if (draft_) draft_->take_typed_ahead(view, *caret) ? note_prompt(*caret) : follow(view, *caret);
    if ((!draft_ || draft_->is_empty()) && !resume(*caret)) {
      if (!draft_) draft_.emplace(view, *caret, entries_.prompts);
      if (draft_->prompt() == caret->before) note_prompt(*caret);
    }
  } else if (draft_ && !draft_->is_empty() && (view.sweep || view.cleared)) {
    // A view in mid-frame has no cursor.
    follow(view, Caret{});
  } else if (draft_) {
    draft_->follow_unattended(view);
  }
  if (stands(view)) moment_ = view.moment;
  if (wipe_watch_.see(view)) view.take_for_cleared();
}

/// A multiplexer may close a pane before it has drawn the last Enter, or in the same event.
void EntryWatch::finish(bool is_end) {
  if (!is_fullscreen_ && is_end) return;
  if (draft_) end(draft_->entry(Draft::Fate::Gone, is_fullscreen_), moment_, moment_);
  if (!ended_ || !ended_->entry) return;
  Moment& shown = entries_.list[*ended_->entry].shown;
  shown = std::min(shown, moment_);
}

void EntryWatch::copy_state(const EntryWatch& other) {
  draft_ = other.draft_;
  ended_ = other.ended_;
  wipe_watch_ = other.wipe_watch_;
  running_ = other.running_;
  unfinished_ = other.unfinished_;
  moment_ = other.moment_;
}

void EntryWatch::follow(View& view, const Caret& caret) {
  const Draft::Fate fate = draft_->follow(view, caret);
  if (fate == Draft::Fate::Open) return;
  Entry entry = draft_->entry(fate, is_fullscreen_);
  if (was_entered(view, entry)) view.entered = draft_->row();
  if (fate == Draft::Fate::Gone) {
    const Moment shown = stands(view) && shows(view.rows, entry.text) ? view.moment : moment_;
    return end(std::move(entry), view.moment, shown);
  }
  const Moment line_end = view.line_ends.first.value_or(view.moment);
  const Moment entered = draft_->painted() > line_end.time ? view.moment : line_end;
  const bool is_read_on = view.takes_pastes && !view.line_ends.of_reading && !entry.is_boxed && !is_fullscreen_;
  const std::size_t place = entries_.list.size();
  end(std::move(entry), entered, entered);
  if (is_read_on && !unfinished_ && place < entries_.list.size()) unfinished_ = place;
}

/// This asks less than a command needs: any line at which the cursor waited for a newline is worth keeping.
bool EntryWatch::was_entered(const View& view, const Entry& entry) const {
  // A box has hints where its text would be.
  if (entry.proof == Entry::Proof::Input && !entry.text.empty() && (draft_->is_typed() || !entry.is_boxed)) return true;
  if (entry.was_taken_away || !view.line_ends.first || view.line_ends.has_jumped) return false;
  return draft_->is_typed() || view.line_ends.first->time - moment_.time >= thresholds::kShortestWait;
}

void EntryWatch::end_reading(Moment moment) {
  if (!unfinished_) return;
  running_ = std::exchange(unfinished_, std::nullopt);
  std::for_each(nth(entries_.list, *running_ + 1), entries_.list.end(), [](Entry& row) { row.text.clear(); });
  Entry& entry = entries_.list[*running_];
  entry.entered = entry.shown = moment;
  entry.has_more_rows = true;
  draft_.reset();
  ended_.reset();
}

bool EntryWatch::resume(const Caret& caret) {
  if (!ended_ || !ended_->draft.resume(caret)) return false;
  if (ended_->entry) entries_.list[*ended_->entry].text.clear();
  if (ended_->entry == unfinished_) unfinished_.reset();
  draft_ = std::exchange(ended_, std::nullopt)->draft;
  return true;
}

void EntryWatch::note_prompt(const Caret& caret) {
  const std::string& prompt = draft_->prompt();
  const bool is_usual = is_usual_prompt(prompt);
  if (running_ && !trimmed(prompt).starts_with("...") &&
      (is_usual || shape_of(prompt) == shape_of(entries_.list[*running_].prompt))) {
    entries_.list[*std::exchange(running_, std::nullopt)].finished = draft_->prompted();
    unfinished_.reset();
  }
  if (ended_ && ended_->draft.is_prompted_anew(caret)) ended_.reset();
  if (is_usual) learn_prompt(prompt);
}

void EntryWatch::learn_prompt(const std::string& prompt) {
  if (!is_fullscreen_ && entries_.prompts.size() < kMostPrompts) entries_.prompts.insert(prompt);
}

void EntryWatch::end(Entry entry, Moment entered, Moment shown) {
  Ended ended{*std::exchange(draft_, std::nullopt)};
  if (entry.text.empty()) return;
  // A terminal shows an interrupt as `^C`.
  if ((entry.proof != Entry::Proof::Wait || may_be_prompt(entry.prompt)) && !entry.text.ends_with("^C")) {
    if (entry.proof == Entry::Proof::Input && has_key(entry.prompt) && !may_be_prompt(entry.prompt))
      learn_prompt(entry.prompt);
    entry.entered = entered;
    entry.shown = shown;
    entry.pane = pane_;
    ended.entry = entries_.list.size();
    if (is_fullscreen_) wipe_watch_.expect(entry);
    if (has_key(entry.prompt) || !running_) running_ = ended.entry;
    entries_.list.push_back(std::move(entry));
  }
  if (!ended.draft.is_empty()) ended_ = std::move(ended);
}

}  // namespace castdedup::dedup
