#pragma once

#include <optional>

#include "dedup/pages/open_page.hpp"

namespace castdedup::dedup {

/// Turns a pane's views into pages.
class Pager {
 public:
  Pager(Votes& votes, Debts& debts, Sink<Page> next) : votes_(votes), debts_(debts), next_(std::move(next)) {}

  void add(View&& view);
  void finish(bool is_end);
  void copy_state(const Pager& other) {
    if (other.open_) open_.emplace(*other.open_, votes_, debts_);
  }

 private:
  Votes& votes_;
  Debts& debts_;
  Sink<Page> next_;
  std::optional<OpenPage> open_;
};

}  // namespace castdedup::dedup
