#include "dedup/merge/overlap.hpp"

namespace castdedup::dedup {
namespace {

using Weight = Strand::Weight;

}  // namespace

Overlap::Overlap(const ShownLines& ledger, LineRange window, const Page& page, LineRange compared, LineRange last_page)
    : comparison(ledger, window, page, compared),
      old(ledger, window, comparison,
          [&](const ShownLine& line, std::size_t key_hash) {
            return line.doubtful || page.overwritten.contains(key_hash) ? Weight::None : Weight::Full;
          }),
      now(page.lines, compared, comparison,
          [](const ShownLine& line, std::size_t /*key_hash*/) {
            // Typing is never a copy.
            if (line.typed) return Weight::Hidden;
            return line.doubtful ? Weight::None : Weight::Full;
          }),
      runs(find_runs(old, now)),
      chain(best_chain(runs, old, now, last_page, page)) {}

bool Overlap::is_cut_off() const {
  return (old.range().begin > 0 && chain.runs.front().old_start == 0) ||
         (old.range().end < old.lines().size() && chain.runs.back().old_end() == old.size());
}

}  // namespace castdedup::dedup
