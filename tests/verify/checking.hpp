#pragma once

#include <string>
#include <string_view>

#include "support/recording.hpp"
#include "verify/verify.hpp"

namespace castdedup::testing {

/// A document written by hand, so that a story does not depend on dedup. Each line ends in a newline.
Document document_with(std::string_view lines, std::string_view superseded = {});

Verification verified(const Document& document, const Recording& recording);
/// A line each, without blanks at the end.
std::string missing_from(const Document& document, const Recording& recording);

}  // namespace castdedup::testing
