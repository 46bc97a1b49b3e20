#pragma once

#include <vector>

#include "dedup/merge/chain.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup {

/// A page set against a part of the ledger.
struct Overlap {
  /// The page's lines before `fresh` are compared with `window`, but for the first `equal`, which equal those just
  /// before the window.
  Overlap(const ShownLines& ledger, LineRange window, const Page& page, LineRange compared, LineRange last_page);

  Strand old;
  Strand now;
  std::vector<Run> runs;
  Chain chain;

  LineRange old_lines(const Run& run) const { return {old.line_at(run.old_start), old.line_at(run.old_end() - 1) + 1}; }
  LineRange new_lines(const Run& run) const { return {now.line_at(run.new_start), now.line_at(run.new_end() - 1) + 1}; }
};

}  // namespace castdedup
