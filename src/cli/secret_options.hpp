#pragma once

#include <optional>
#include <string>

#include "castdedup/values.hpp"
#include "secrets/rules.hpp"

namespace castdedup {

struct SecretOptions {
  bool redacts = false;
  OwnRules own;

  /// The built-in rules with those that were asked for. Throws FileError.
  Rules rules() const;
  std::optional<Rules> rules_to_redact() const { return redacts ? std::optional(rules()) : std::nullopt; }
};

/// `2 secrets masked`
std::string secrets_masked(std::size_t count);

}  // namespace castdedup
