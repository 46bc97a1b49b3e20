#pragma once

#include <map>

#include "dedup/ledger/debts.hpp"
#include "dedup/pages/motion.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup {

/// The page that a pane is showing. A view is an edit of it, or a scroll, or else the start of another page.
class OpenPage {
 public:
  OpenPage(View&& view, Votes& votes, Debts& debts);

  /// Takes the view, or leaves it and returns false.
  bool follow(View& view);
  bool is_blank() const { return above_.empty() && shown_.inked() == 0; }
  bool was_resized() const { return was_resized_; }
  Page& page() { return page_; }

  /// Takes the rows that it has already from those that scrolled out on the way to another page.
  void take_known(std::vector<GoneRow>& gone);
  Page close() &&;

 private:
  Slots slots_of(const View& view) const;
  bool take_back(int count);
  void reflow(View& view);

  int unexplained(const Motion& motion, const Slots& now) const;
  bool is_being_erased(const View& view) const;
  bool follows_key(const View& view) const;
  bool covers_text(const Motion& motion, const Slots& now, const View& view) const;
  bool is_filtered_list(const Motion& motion) const;
  bool has_left_already(const Ink& ink) const;
  bool has_sunk(const Motion& motion, const View& view) const;
  bool accepts(const Motion& motion, const Slots& now, const View& view) const;
  void inherit(const Motion& motion, Slots& now, const View& view);
  void hand_down(int place, Slot& heir, const View& view, bool at_cursor);
  void show(Slots now, const View& view);
  void leave(Region region, Slot&& slot, bool is_firm);
  bool is_text(const Slot& slot) const { return votes_.is_text(slot.ink()); }

  Votes& votes_;
  Debts& debts_;
  Page page_;
  /// The rows that have left the screen, by the row at which they did.
  std::map<int, ShownLines> above_;
  Slots shown_;
  /// Of the last view.
  Moment moment_;
  std::optional<Place> cursor_;
  struct Key {
    Time time{};
    int col = 0;
  };
  std::optional<Key> last_key_;
  /// What had been typed when the open menu came.
  std::string menu_input_;
  bool has_cursor_moved_ = false;
  bool was_resized_ = false;
  /// The terminal has just wrapped some rows, so the program may have lost count of its own.
  bool rewrapped_ = false;
};

}  // namespace castdedup
