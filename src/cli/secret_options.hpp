#pragma once

#include <optional>
#include <string>
#include <vector>

#include "secrets/rules.hpp"

namespace castdedup {

struct SecretOptions {
  bool redacts = false;
  std::vector<std::string> patterns;
  std::vector<std::string> rule_files;

  /// The built-in rules with those that were asked for. Throws UsageError or FileError.
  Rules rules() const;
  std::optional<Rules> rules_to_redact() const { return redacts ? std::optional(rules()) : std::nullopt; }
};

/// `2 secrets masked`
std::string secrets_masked(std::size_t count);

}  // namespace castdedup
