#pragma once

#include <unordered_set>

#include "base/line_range.hpp"
#include "dedup/pages/page.hpp"
#include "dedup/views/row_text.hpp"

namespace castdedup::dedup {

/// What of each line counts, as a page is set against a part of the ledger. A pane that has scrolled sideways shows a
/// long line whole or cut off, so its start stands for it, unless another line with that start goes on otherwise.
class Comparison {
 public:
  Comparison(const ShownLines& ledger, LineRange window, const Page& page, LineRange compared);

  bool is_renumbered() const { return page_.is_renumbered; }
  Counted<RowText> of(const Line& line) const;

 private:
  const Page& page_;
  /// By the hashes of their keys.
  std::unordered_set<std::size_t> shared_starts_;
};

}  // namespace castdedup::dedup
