#pragma once

#include "base/backlog.hpp"
#include "dedup/commands/entry.hpp"
#include "dedup/ledger/ledger.hpp"
#include "dedup/merge/merger.hpp"
#include "dedup/options.hpp"
#include "dedup/pages/votes.hpp"
#include "dedup/panes/host_rows.hpp"
#include "dedup/panes/splitter.hpp"
#include "dedup/views/steadier.hpp"

namespace castdedup::dedup {

/// When a page began, and how many lines it had before dedup.
struct RawPage {
  Moment began;
  std::size_t lines = 0;
};

/// What all screens of a recording add to, besides their lines.
struct Findings {
  Debts debts{true};
  Entries entries;
  std::vector<RawPage> raw_pages;
};

/// The text of the primary screen, or of one visit to the alternate one: views, panes, pages, merge, ledger.
class ScreenText {
 public:
  ScreenText(bool dedup, Findings& findings, const MergeListeners& listeners, Backlog& merges);

  void add(View&& view) { steadier_.add(std::move(view)); }
  /// Makes a new text go on as another would, given a copy of its entries. Each stage copies what it holds, and keeps
  /// its own wiring. The watch does not, since a preview lists nothing as superseded.
  void copy_state(const ScreenText& other);
  ShownLines finish(Time end) &&;
  const std::vector<Moment>& fresh_starts() const { return merger_.fresh_starts(); }

 private:
  class PaneText;

  void merge(Page&& page);

  bool dedup_;
  Findings& findings_;
  Backlog& merges_;
  Votes votes_;
  bool has_shell_ = false;
  bool has_frames_ = false;
  bool has_panned_ = false;
  Ledger ledger_;
  Merger merger_;
  Splitter::Shared panes_;
  Splitter splitter_{panes_};
  HostRows host_rows_{findings_.debts, [this](View&& view) { splitter_.add(std::move(view)); }};
  Steadier steadier_{[this](View&& view) { host_rows_.add(std::move(view)); }};
};

}  // namespace castdedup::dedup
