#pragma once

#include <string_view>

#include "dedup/primary/comparison.hpp"

namespace castdedup {

/// Whether a burst is a redraw, and if not, why it is new text.
enum class Verdict { Redraw, NothingRepeated, MostlyNew, FollowsCommand, TookItsTime, OnlyTheOpening };

Verdict judge(const ShownLines& transcript, const Stretch& stretch, const Comparison& comparison);

std::string_view describe(Verdict verdict);

}  // namespace castdedup
