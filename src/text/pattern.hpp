#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace castdedup {

/// A regular expression in RE2's syntax. Most are never needed, so it is compiled at its first use, by any thread.
class Pattern {
 public:
  explicit Pattern(std::string source);
  /// Compiles it now. Throws std::invalid_argument with the cause.
  static Pattern checked(std::string source);

  const std::string& source() const;
  const re2::RE2& compiled() const;
  bool is_in(std::string_view text) const;
  /// What a group has in each match, from the left, unless that is nothing. The next is looked for from its end.
  std::vector<std::string_view> find_all(std::string_view text, int group = 0) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace castdedup
