#pragma once

#include <vector>

#include "dedup/ledger/debts.hpp"
#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// Sets aside the views in which a popup covers text. It holds them until the popup closes.
class Popups {
 public:
  Popups(Debts& debts, Sink<View> next) : debts_(debts), next_(std::move(next)) {}

  void add(View&& view);
  void finish();
  void copy_state(const Popups& other) {
    base_ = other.base_;
    cover_ = other.cover_;
    held_ = other.held_;
  }

 private:
  /// What has come over the rows of `base_`.
  struct Cover {
    /// The column of its left side.
    int edge = 0;
    /// It has a border or a shade of its own, which no torn text has by chance.
    bool is_boxed = false;
    std::vector<int> torn_rows;
  };

  std::optional<Cover> find_cover(const View& view) const;
  bool is_covered(const View& view) const;
  bool is_uncovered(const View& view) const;
  void release();
  void pass(View&& view);

  Debts& debts_;
  Sink<View> next_;
  /// The last view that was passed on, without its gone rows.
  View base_;
  std::optional<Cover> cover_;
  std::vector<View> held_;
};

}  // namespace castdedup::dedup
