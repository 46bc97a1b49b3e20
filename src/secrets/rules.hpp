#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "secrets/rule.hpp"

namespace castdedup {

/// What stands in each column of a secret.
constexpr char kMask = '*';

/// Any number of threads may share them.
class Rules {
 public:
  explicit Rules(std::vector<Rule> rules);

  std::span<const Rule> all() const { return rules_; }
  /// For each rule, whether a text has its hint, or it needs none. One pass finds all.
  std::vector<bool> hinted(std::string_view text) const;
  /// It differs for rules that may find other secrets.
  std::string recipe() const;

 private:
  struct Hints;
  std::vector<Rule> rules_;
  std::shared_ptr<Hints> hints_;
};

struct SecretMatch {
  std::size_t begin = 0;
  std::size_t end = 0;
  const Rule* rule = nullptr;
};

/// Searches texts that follow one another, and remembers the blocks that have opened.
class SecretMatcher {
 public:
  explicit SecretMatcher(const Rules& rules) : rules_(rules), is_open_(rules.all().size()) {}

  /// By rule, and then by place.
  std::vector<SecretMatch> find(std::string_view text);

 private:
  const Rules& rules_;
  std::vector<bool> is_open_;
};

/// The line in which a part of a text lies, up to `reach` bytes on either side.
std::string_view line_around(std::string_view text, std::size_t begin, std::size_t end, std::size_t reach);

}  // namespace castdedup
