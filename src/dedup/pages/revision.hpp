#pragma once

#include <vector>

#include "dedup/pages/sheet.hpp"

namespace castdedup::dedup {

/// The screen's rows, with those that have scrolled out where they left. None has a past yet.
Slots slots_of(const View& view, const ViewRows& screen);

/// What a view would make of a sheet's rows. A row is *stirred* if it has changed, has or had the cursor, or was
/// entered. Only those get new slots, and the sheet's own stand in for the rest. A scroll stirs all, and so does text
/// that takes a border's place.
class Revision {
 public:
  Revision(const Sheet& old, const View& view, ViewRows screen);

  int count() const { return static_cast<int>(numbers_.size()); }
  bool has(int place) const { return place >= 0 && place < count(); }
  const Slot& operator()(int place) const {
    return numbers_[place] == 0 ? (*old_)(place) : slots_(numbers_[place] - 1);
  }
  /// The end of the rows that are not blank.
  int inked() const { return is_whole() ? slots_.inked() : screen_.end_of_text(); }
  /// When a row was last painted, changed or not.
  Time painted(int place) const { return is_whole() ? slots_(place).row.painted : screen_[place].painted; }
  const ViewRows& screen() const { return screen_; }

  /// In order.
  const std::vector<int>& stirred() const { return stirred_; }
  /// The row must be stirred.
  Slot& to_change(int place) { return slots_(numbers_[place] - 1); }
  bool is_whole() const { return slots_.count() == count(); }
  void stir_all(const View& view);

  void write_into(Sheet& sheet) &&;

 private:
  const Slots* old_;
  ViewRows screen_;
  std::vector<int> stirred_;
  Slots slots_;
  /// For each row, that of its slot, counted from 1; or 0 if it is not stirred.
  std::vector<int> numbers_;
};

}  // namespace castdedup::dedup
