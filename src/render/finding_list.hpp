#pragma once

#include <ostream>
#include <span>
#include <string>

#include "secrets/scan.hpp"

namespace castdedup {

/// `FILE  TIME  WHERE  RULE  EXCERPT`
void write_finding_lines(std::ostream& out, const std::string& file, std::span<const SecretFinding> findings);
/// One object on each line.
void write_finding_json(std::ostream& out, const std::string& file, std::span<const SecretFinding> findings);

}  // namespace castdedup
