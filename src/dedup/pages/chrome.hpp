#pragma once

#include <deque>
#include <string>
#include <vector>

#include "dedup/ledger/debts.hpp"
#include "dedup/pages/page.hpp"
#include "dedup/pages/votes.hpp"
#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// Takes a program's own rows off its pages. A header stays where it first came, and a footer where it came last. A
/// few pages are held back, so that later ones can vote on them.
class Chrome {
 public:
  Chrome(Votes& votes, Debts& debts, Sink<Page> next) : votes_(votes), debts_(debts), next_(std::move(next)) {}

  void add(Page&& page);
  void finish();
  void copy_state(const Chrome& other) {
    held_ = other.held_;
    headers_ = other.headers_;
  }

 private:
  void vote(Page& page, Page& next);
  void pass_front();
  void drop_input(Page& page);
  bool is_own(const ShownLine& line) const;
  std::size_t end_of_output(const Page& page) const;
  std::size_t find_footer(const Page& page) const;
  void strip(Page& page);
  void strip_header(Page& page);

  Votes& votes_;
  Debts& debts_;
  Sink<Page> next_;
  std::deque<Page> held_;
  /// The shapes of the headers that have been let through.
  std::vector<std::string> headers_;
};

}  // namespace castdedup::dedup
