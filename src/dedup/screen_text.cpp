#include "dedup/screen_text.hpp"

#include "dedup/ledger/watch.hpp"
#include "dedup/pages/chrome.hpp"
#include "dedup/pages/frames.hpp"
#include "dedup/pages/pager.hpp"
#include "dedup/panes/popups.hpp"

namespace castdedup::dedup {

/// The stages of one undivided pane, from the last to the first.
class ScreenText::PaneText final : public Pane {
 public:
  explicit PaneText(ScreenText& screen) : screen_(screen) {}

  void add(View&& view) override {
    watch_.see(view);
    popups_.add(std::move(view));
  }

  void finish(bool is_end) override {
    watch_.finish();
    popups_.finish();
    pager_.finish(is_end);
    frames_.finish();
    chrome_.finish();
  }

 private:
  void add(Page&& page) {
    screen_.raw_pages_.push_back({page.began, page.lines.size()});
    screen_.dedup_ ? frames_.add(std::move(page)) : screen_.merger_.append(std::move(page));
  }

  ScreenText& screen_;
  Chrome chrome_{screen_.votes_, screen_.debts_, [this](Page&& page) { screen_.merger_.merge(std::move(page)); }};
  Frames frames_{screen_.debts_, [this](Page&& page) { chrome_.add(std::move(page)); }};
  Pager pager_{screen_.votes_, screen_.debts_, [this](Page&& page) { add(std::move(page)); }};
  Popups popups_{screen_.debts_, [this](View&& view) { pager_.add(std::move(view)); }};
  Watch watch_{screen_.debts_};
};

ScreenText::ScreenText(bool dedup, Debts& debts, std::vector<RawPage>& raw_pages, Explain explain)
    : dedup_(dedup),
      debts_(debts),
      raw_pages_(raw_pages),
      ledger_(debts),
      merger_(ledger_, std::move(explain)),
      panes_{[this] { return std::make_unique<PaneText>(*this); }} {}

ShownLines ScreenText::finish(Time end) && {
  steadier_.finish(end);
  splitter_.finish(true);
  ShownLines lines = std::move(ledger_).take_lines();
  // A blank line has no moment of its own.
  Moment previous = lines.empty() ? Moment{} : lines.front().line.shown;
  for (ShownLine& line : lines) previous = line.line.shown = line.line.empty() ? previous : line.line.shown;
  return lines;
}

}  // namespace castdedup::dedup
