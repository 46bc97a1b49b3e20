#include "dedup/screen_text.hpp"

#include "dedup/commands/entry_watch.hpp"
#include "dedup/commands/window_watch.hpp"
#include "dedup/ledger/watch.hpp"
#include "dedup/pages/chrome.hpp"
#include "dedup/pages/frames.hpp"
#include "dedup/pages/pager.hpp"
#include "dedup/panes/framing.hpp"
#include "dedup/panes/numbering.hpp"
#include "dedup/panes/panning.hpp"
#include "dedup/panes/popups.hpp"
#include "dedup/panes/sweeps.hpp"

namespace castdedup::dedup {

/// The stages of one undivided pane, from the last to the first.
class ScreenText::PaneText final : public Pane {
 public:
  explicit PaneText(ScreenText& screen) : screen_(screen) {}

  void add(View&& view) override {
    framing_.see(view);
    // Beside a wall or a frame, a step to an indent has text to its left, as a key has.
    view.keystroke = view.keystroke && view.ink(view.cursor->row).has_text_before(view.cursor->col);
    view.prompt_row = find_prompt_row(view);
    view.is_hosted = screen_.has_shell_ |= view.prompt_row.has_value();
    view.switched = window_watch_.see(view);
    sweeps_.see(view);
    if (debts_.are_noted()) watch_.see(view);
    entry_watch_.see(view);
    view.drop_swept_blanks();
    popups_.add(std::move(view));
  }

  void finish(bool is_end) override {
    framing_.finish();
    watch_.finish();
    entry_watch_.finish(is_end);
    popups_.finish();
    pager_.finish(is_end);
    frames_.finish();
    chrome_.finish();
  }

  void copy_state(const Pane& pane) override {
    const auto& other = dynamic_cast<const PaneText&>(pane);
    window_watch_ = other.window_watch_;
    panning_ = other.panning_;
    numbering_ = other.numbering_;
    sweeps_.copy_state(other.sweeps_);
    entry_watch_.copy_state(other.entry_watch_);
    framing_.copy_state(other.framing_);
    popups_.copy_state(other.popups_);
    pager_.copy_state(other.pager_);
    frames_.copy_state(other.frames_);
    chrome_.copy_state(other.chrome_);
  }

 private:
  void add_uncovered(View&& view) {
    panning_.see(view, debts_);
    // An editor's windows show the same lines, but a shell's next program need be no viewer.
    view.is_panned = screen_.has_panned_ = view.is_joined || (screen_.has_panned_ && !view.prompt_row);
    numbering_.see(view);
    pager_.add(std::move(view));
  }

  void add(Page&& page) {
    screen_.findings_.raw_pages.push_back({page.began, page.lines.size()});
    screen_.dedup_ ? frames_.add(std::move(page)) : screen_.merger_.append(std::move(page));
  }

  ScreenText& screen_;
  Debts& debts_ = screen_.findings_.debts;
  Chrome chrome_{screen_.votes_, debts_, [this](Page&& page) { screen_.merge(std::move(page)); }};
  Frames frames_{debts_, [this](Page&& page) { chrome_.add(std::move(page)); }};
  Pager pager_{screen_.votes_, debts_, [this](Page&& page) { add(std::move(page)); }};
  Numbering numbering_;
  Panning panning_;
  Popups popups_{debts_, [this](View&& view) { add_uncovered(std::move(view)); }};
  Framing framing_{debts_, screen_.has_frames_};
  WindowWatch window_watch_;
  Sweeps sweeps_{debts_};
  Watch watch_{debts_};
  EntryWatch entry_watch_{screen_.findings_.entries};
};

ScreenText::ScreenText(bool dedup, Findings& findings, const MergeListeners& listeners, Backlog& merges)
    : dedup_(dedup),
      findings_(findings),
      merges_(merges),
      ledger_(findings.debts),
      merger_(ledger_, listeners),
      panes_{[this] { return std::make_unique<PaneText>(*this); }, findings.debts} {}

void ScreenText::merge(Page&& page) {
  const std::size_t weight = page.lines.size() + 1;
  merges_.add(weight, [this, page = std::move(page)]() mutable { merger_.merge(std::move(page)); });
}

void ScreenText::copy_state(const ScreenText& other) {
  votes_ = other.votes_;
  has_shell_ = other.has_shell_;
  has_frames_ = other.has_frames_;
  has_panned_ = other.has_panned_;
  panes_.proven = other.panes_.proven;
  panes_.prompt = other.panes_.prompt;
  steadier_.copy_state(other.steadier_);
  host_rows_.copy_state(other.host_rows_);
  splitter_.copy_state(other.splitter_);
  merger_.copy_state(other.merger_);
  ledger_.copy_state(other.ledger_);
}

ShownLines ScreenText::finish(Time end) && {
  steadier_.finish(end);
  host_rows_.finish();
  splitter_.finish(true);
  merges_.clear();
  return std::move(ledger_).take_lines();
}

}  // namespace castdedup::dedup
