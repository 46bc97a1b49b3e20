#pragma once

#include <optional>
#include <vector>

#include "dedup/ledger/ledger.hpp"
#include "dedup/merge/overlap.hpp"
#include "dedup/merge/verdict.hpp"
#include "dedup/options.hpp"

namespace castdedup::dedup {

/// Puts each page into the ledger: over the text that it shows again, or as a new thread.
class Merger {
 public:
  /// `explain` may be empty.
  Merger(Ledger& ledger, Explain explain) : ledger_(ledger), explain_(std::move(explain)) {}

  void merge(Page&& page);
  /// Adds a page whole.
  void append(Page&& page);

  /// The clears after which new text began.
  const std::vector<Moment>& fresh_starts() const { return fresh_starts_; }

 private:
  std::optional<Overlap> find_overlap(const Page& page) const;
  std::size_t count_equal_lines(const Page& page, std::size_t end) const;
  std::optional<std::size_t> find_far_place(const Page& page, std::size_t end) const;
  void lay_over(const Overlap& overlap, Page& page);
  void drop_sticky_headings(Page& page);
  void take_down_redrawn(const Page& page);
  std::size_t end_of_thread(std::size_t line) const;

  Ledger& ledger_;
  Explain explain_;
  LineRange last_page_;
  /// When each thread began.
  std::vector<Moment> threads_;
  std::vector<Moment> fresh_starts_;
};

}  // namespace castdedup::dedup
