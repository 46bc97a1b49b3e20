#pragma once

#include <string_view>

#include "dedup/merge/overlap.hpp"

namespace castdedup::dedup {

/// Whether a page shows old text again, and if not, why it is new: the same thing may have happened again.
enum class Verdict { ShownAgain, NothingRepeated, FollowsCommand, TookItsTime, Twin, OtherFigures };

Verdict judge(const Overlap& overlap, const Page& page);

std::string_view describe(Verdict verdict);

}  // namespace castdedup::dedup
