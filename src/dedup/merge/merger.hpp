#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "dedup/ledger/ledger.hpp"
#include "dedup/merge/overlap.hpp"
#include "dedup/merge/plan.hpp"
#include "dedup/merge/verdict.hpp"
#include "dedup/merge/windows.hpp"

namespace castdedup::dedup {

using Explain = std::function<void(Time, const std::string&)>;
/// Told of the lines of a page that take the place of old ones.
using Reworded = std::function<void(const ShownLines& old_lines, const ShownLines& lines, std::span<const Origin>)>;

/// Each may be empty.
struct MergeListeners {
  Explain explain;
  Reworded reworded;
};

/// Puts each page into the ledger: over the text that it shows again, or as a new thread.
class Merger {
 public:
  Merger(Ledger& ledger, const MergeListeners& listeners)
      : ledger_(ledger), explain_(listeners.explain), reworded_(listeners.reworded) {}

  void merge(Page&& page);
  /// Adds a page whole.
  void append(Page&& page);
  void copy_state(const Merger& other) {
    last_page_ = other.last_page_;
    threads_ = other.threads_;
    outdated_ = other.outdated_;
    fresh_starts_ = other.fresh_starts_;
  }

  /// The clears after which new text began.
  const std::vector<Moment>& fresh_starts() const { return fresh_starts_; }

 private:
  /// Where a new thread goes, and when it counts as begun.
  std::pair<std::size_t, Moment> place_for(const Page& page) const;
  Verdict judge_among_reports(const Overlap& overlap, const Page& page);
  std::optional<Overlap> find_overlap(const Page& page) const;
  std::size_t count_equal_lines(const Page& page, std::size_t end) const;
  std::optional<std::size_t> find_far_place(const Page& page, std::size_t end) const;
  void lay_over(const Overlap& overlap, Page& page);
  void resume(const Window& window, Page& page);
  bool is_cut_from_old_text(const ShownLine& top, const Page& page) const;
  void drop_sticky_headings(Page& page);
  void take_down_redrawn(const Page& page);
  void settle_last_page();
  /// As far back as a page is looked for.
  std::size_t oldest_line() const;
  std::size_t end_of_thread(std::size_t line) const;

  Ledger& ledger_;
  Explain explain_;
  Reworded reworded_;
  LineRange last_page_;
  /// When each thread began, or the one with its command.
  std::vector<Moment> threads_;
  /// The threads that another run has followed after a clear.
  std::set<std::uint32_t> outdated_;
  std::vector<Moment> fresh_starts_;
};

}  // namespace castdedup::dedup
