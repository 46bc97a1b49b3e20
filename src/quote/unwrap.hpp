#pragma once

#include "document/document.hpp"

namespace castdedup {

/// Joins the lines that a program broke because the next word did not fit, and drops their hanging indent.
Document unwrapped(Document document);

}  // namespace castdedup
