#pragma once

#include <vector>

#include "dedup/merge/chain.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup::dedup {

/// A page set against a part of the ledger.
struct Overlap {
  /// Compares the page's lines in `compared` with the ledger's in `window`. Any lines of the page before those equal
  /// the ones just before the window.
  Overlap(const ShownLines& ledger, LineRange window, const Page& page, LineRange compared, LineRange last_page);

  Comparison comparison;
  Strand old;
  Strand now;
  std::vector<Run> runs;
  Chain chain;

  /// The first that the chain repeats. There must be one.
  const ShownLine& first_old_line() const { return old.line(old.line_at(chain.runs.front().old_start)); }
  /// Whether the chain runs into an end of the window, beyond which the ledger goes on. It must not be empty.
  bool is_cut_off() const;
  LineRange old_lines(const Run& run) const { return {old.line_at(run.old_start), old.line_at(run.old_end() - 1) + 1}; }
  LineRange new_lines(const Run& run) const { return {now.line_at(run.new_start), now.line_at(run.new_end() - 1) + 1}; }
};

}  // namespace castdedup::dedup
