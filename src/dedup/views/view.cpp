#include "dedup/views/view.hpp"

#include <algorithm>
#include <iterator>

namespace castdedup::dedup {

void View::follow_on(View&& skipped) {
  std::move(gone.begin(), gone.end(), std::back_inserter(skipped.gone));
  gone = std::move(skipped.gone);
  after = skipped.after;
  since = skipped.since;
  if (!cleared && !wiped) cleared = skipped.cleared;
  overshoot += skipped.overshoot;
  from_top |= skipped.from_top;
  scrolled_back |= skipped.scrolled_back;
}

}  // namespace castdedup::dedup
