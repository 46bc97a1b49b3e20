#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/pattern.hpp"

namespace castdedup {

/// What excuses a match.
struct Allowlist {
  enum class Target { Secret, Match, Line };

  std::vector<Pattern> patterns;
  Target target = Target::Secret;
  /// In small letters. They are looked for in the secret.
  std::vector<std::string> stopwords;
  /// Both a pattern and a stopword, if it has both.
  bool needs_all = false;
};

struct Rule {
  std::string id;
  Pattern pattern;
  /// A text without this is not searched. It is far cheaper to look for than the pattern.
  std::optional<Pattern> hint;
  /// The group that is the secret. By default it is the first that holds anything, or else the whole match.
  std::optional<int> group;
  /// A secret has more, in bits per character.
  double least_entropy = 0;
  std::vector<Allowlist> allowlists;
  /// The hint opens a block of many lines, which may be paged through. So it holds for the rest of the recording.
  bool is_block = false;
};

/// The most telling come first.
std::vector<Rule> built_in_rules();

}  // namespace castdedup
