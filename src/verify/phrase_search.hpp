#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace castdedup {

/// Looks for many phrases in one text at once, in time linear in both: the Aho-Corasick automaton.
class PhraseSearch {
 public:
  /// Returns the phrase's number. All are added before any text is read.
  std::uint32_t add(std::string_view phrase);
  /// The text may come in parts.
  void read(std::string_view text);
  bool found(std::uint32_t phrase) const { return states_[phrase].reached; }

 private:
  struct State {
    std::uint32_t parent = 0;
    std::uint32_t depth = 0;
    /// The state of its longest proper suffix.
    std::uint32_t fallback = 0;
    char byte = 0;
    bool reached = false;
    bool branches = false;
  };

  static std::uint64_t edge(std::uint32_t state, char byte) {
    return std::uint64_t{state} << 8U | static_cast<unsigned char>(byte);
  }
  /// 0 for none.
  std::uint32_t child(std::uint32_t state, char byte) const;
  std::uint32_t step(std::uint32_t state, char byte) const;
  void link();

  std::vector<State> states_{1};
  /// Most states have one child, which is the next. These lead to the others.
  std::unordered_map<std::uint64_t, std::uint32_t> edges_;
  std::uint32_t state_ = 0;
  bool linked_ = false;
};

}  // namespace castdedup
