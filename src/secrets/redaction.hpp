// A recording is redacted as it is read, so that all that is made from it is too: every format, field and frame.
#pragma once

#include <functional>
#include <memory>

#include "cast/reader.hpp"
#include "secrets/rules.hpp"

namespace castdedup {

/// Scans a recording, and if it has secrets reads it again to find the bytes that showed them. `open` gives a new
/// reader each time, which with `threads` is read by a second one. The result is for `ReadOptions::censor`.
std::shared_ptr<const Censor> plan_redaction(const std::function<CastReader()>& open, const Rules& rules,
                                             bool threads = false);

}  // namespace castdedup
