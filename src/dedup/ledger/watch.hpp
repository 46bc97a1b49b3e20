#pragma once

#include <initializer_list>
#include <unordered_map>
#include <vector>

#include "dedup/ledger/debts.hpp"
#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// Owes whatever stood in a pane for a second and then went without scrolling out. It comes before every rule that
/// could misjudge a row, and asks none of them.
class Watch {
 public:
  explicit Watch(Debts& debts) : debts_(debts) {}

  void see(const View& view);
  /// Of a multiplexer's own rows. No page has them, so here they are also owed when they are cleared away.
  void see_only(const View& view, std::initializer_list<Region> parts);
  void finish();

 private:
  /// A row, or a part of one between wide gaps; exactly, or whatever its figures.
  struct Standing {
    SharedInk ink;
    std::string_view part;
    Moment shown;
    Time since{};
    bool is_exact = true;
    Cuts cuts;
    std::size_t order = 0;
    int rows = 0;
  };

  void look();
  void count(const ViewRows& rows, std::size_t place, int step);
  void close(Time now, Time least);

  Debts& debts_;
  std::unordered_map<std::size_t, Standing> standing_;
  std::vector<std::size_t> fallen_;
  ViewRows latest_;
  Time latest_time_{};
  Time latest_until_{};
  /// Of the last view that was looked at.
  ViewRows rows_;
  /// The first rows to scroll out since then. Their page has them.
  std::vector<SharedInk> scrolled_out_;
  Time looked_until_{};
  std::size_t order_ = 0;
};

/// Owes a view that was set aside, if the next has cleared it away. No page has it, and it may not have stood.
void owe_if_cleared(const View& aside, const View& next, Debts& debts);

}  // namespace castdedup::dedup
