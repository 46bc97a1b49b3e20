#pragma once

#include <optional>
#include <vector>

#include "dedup/ledger/watch.hpp"
#include "dedup/panes/edges.hpp"

namespace castdedup::dedup {

/// Cuts off the rows that a multiplexer keeps above and beneath its panes, so that the later stages know a pane's
/// edges by the screen's. One shaded bar at the foot stays, since any program may have that.
class HostRows {
 public:
  HostRows(Debts& debts, Sink<View> next) : next_(std::move(next)), watch_(debts) {}

  void add(View&& view);
  void finish();
  void copy_state(const HostRows& other) {
    likely_ = other.likely_;
    proven_ = other.proven_;
    held_ = other.held_;
    has_begun_ = other.has_begun_;
  }

 private:
  void prove(const View& view);
  void doubt(const View& view);
  void release();

  Sink<View> next_;
  Watch watch_;
  /// By the first view that stood. A multiplexer's rows are there from the start, while text only passes through the
  /// edges.
  std::optional<Edges> likely_;
  Edges proven_;
  /// The first views wait a second for that proof.
  std::vector<View> held_;
  bool has_begun_ = false;
};

}  // namespace castdedup::dedup
