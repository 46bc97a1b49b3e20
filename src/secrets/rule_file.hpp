#pragma once

#include <functional>
#include <string>
#include <vector>

#include "io/file_error.hpp"
#include "secrets/rule.hpp"

namespace castdedup {

/// Adds to the rules, and changes them, as a configuration of gitleaks says. `warn` hears once of each key that is not
/// supported. Throws FileError.
void read_rule_file(const std::string& path, std::vector<Rule>& rules,
                    const std::function<void(const FileError&)>& warn);

}  // namespace castdedup
