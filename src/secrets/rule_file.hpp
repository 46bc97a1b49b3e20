#pragma once

#include <functional>
#include <string>
#include <vector>

#include "castdedup/file_error.hpp"
#include "castdedup/values.hpp"
#include "secrets/rules.hpp"

namespace castdedup {

/// Adds to the rules, and changes them, as a configuration of gitleaks says. `warn` hears once of each key that is not
/// supported. Throws FileError.
void read_rule_file(const std::string& path, std::vector<Rule>& rules,
                    const std::function<void(const FileError&)>& warn);

/// The built-in rules and the user's. Throws std::invalid_argument for a bad pattern. `warn` may be empty.
Rules gather_rules(const OwnRules& own, const std::function<void(const FileError&)>& warn);

}  // namespace castdedup
