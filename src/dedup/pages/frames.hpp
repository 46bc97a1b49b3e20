#pragma once

#include <deque>

#include "dedup/ledger/debts.hpp"
#include "dedup/pages/page.hpp"
#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// Of a run of pages that are the frames of a dashboard or an animation, it passes on the last and counts the others.
class Frames {
 public:
  Frames(Debts& debts, Sink<Page> next) : debts_(debts), next_(std::move(next)) {}

  void add(Page&& page);
  void finish();
  void copy_state(const Frames& other) {
    held_ = other.held_;
    refreshes_ = other.refreshes_;
    glimpses_ = other.glimpses_;
  }

 private:
  void drop_front(bool is_dashboard);

  Debts& debts_;
  Sink<Page> next_;
  std::deque<Page> held_;
  /// How many pages in a row, up to the last but one, were followed by their refresh; and were only glimpsed.
  std::size_t refreshes_ = 0;
  std::size_t glimpses_ = 0;
};

}  // namespace castdedup::dedup
