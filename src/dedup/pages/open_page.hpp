#pragma once

#include <map>

#include "dedup/ledger/debts.hpp"
#include "dedup/pages/hidden_rows.hpp"
#include "dedup/pages/menus.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup::dedup {

/// The page that a pane is showing. A view is an edit of it, or a scroll, or else the start of another page.
class OpenPage {
 public:
  OpenPage(View&& view, Menus menus, Votes& votes, Debts& debts);
  OpenPage(const OpenPage& other, Votes& votes, Debts& debts);

  /// The last rows of the screen that hold text, if the next view may turn the page.
  std::vector<int> text_at_foot(const View& next) const;
  /// A shaded row in a place where the page before had text is a selection, and no status line.
  void note_selection(const std::vector<int>& places);
  Menus menus_for(const View& next) const { return menus_.for_next_page(sheet_, page_, next); }
  void enter(const View& next);
  /// Takes the view, or leaves it and returns false.
  bool follow(View& view);
  bool is_blank() const { return above_.empty() && hidden_.empty() && sheet_.screen.is_blank(); }
  Page& page() { return page_; }

  /// Takes the rows that it has already from those that scrolled out on the way to another page.
  void take_known(std::vector<GoneRow>& gone);
  /// `is_end` if its screen is still showing.
  Page close(bool is_end) &&;

 private:
  bool take_back(int count);
  void reflow(View& view);
  void discount_input(View& view);
  void take_foot_for_text(int rows);
  Slot take_prompt();
  void leave_numbers_out();
  Change set_against(const View& view, ViewRows screen) const;
  void doubt_scroll(Change& change, View& view);
  void look_under_menu(Change& change);
  void owe_replaced(const Change& change);
  void take(Change&& change);
  void let_go(View& view);
  void show(View& view);
  void note_prompt(Slot& prompt, const View& view);
  ShownLine keep(Slot&& slot);
  void keep_above(int place, Slot&& slot);
  void keep_hidden();
  void leave(Region region, Slot&& slot, bool is_firm);

  Votes& votes_;
  Debts& debts_;
  Page page_;
  /// The rows that have left the screen, by the row at which they did.
  std::map<int, ShownLines> above_;
  HiddenRows hidden_;
  Sheet sheet_;
  Menus menus_;
  /// The last view, if the sheet has what its menu covers instead.
  std::optional<View> with_menu_;
  /// The terminal has just wrapped some rows, so the program may have lost count of its own.
  bool rewrapped_ = false;
};

}  // namespace castdedup::dedup
