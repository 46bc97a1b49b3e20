#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "verify/spelling.hpp"

namespace castdedup {

/// Looks for many phrases in one text at once, in time linear in both: the Aho-Corasick automaton.
class PhraseSearch {
 public:
  /// Returns the phrase's number. All are added before any text is read.
  std::uint32_t add(std::string_view phrase);
  /// The text may come in parts. `joins` marks each byte that runs together with the one before.
  void read(std::string_view text, const std::vector<bool>& joins = {});
  /// Only where it is cut may it run together with the text around it.
  bool found(std::uint32_t phrase, CutEnds cuts = {}) const { return (states_[phrase].finds & bit(cuts)) != 0; }

 private:
  struct State {
    std::uint32_t parent = 0;
    std::uint32_t depth = 0;
    /// The state of its longest proper suffix.
    std::uint32_t fallback = 0;
    /// The longest phrase that ends here.
    std::uint32_t phrase = 0;
    char byte = 0;
    /// A bit for each way of being cut that would let it be found.
    std::uint8_t finds = 0;
    /// It counts as found in every way, and so do the shorter phrases that it ends with.
    bool is_waived = false;
    bool branches = false;
  };

  static unsigned bit(CutEnds cuts) { return 1U << ((cuts.start ? 1U : 0U) + (cuts.end ? 2U : 0U)); }
  static std::uint64_t edge(std::uint32_t state, char byte) {
    return std::uint64_t{state} << 8U | static_cast<unsigned char>(byte);
  }
  /// 0 for none.
  std::uint32_t child(std::uint32_t state, char byte) const;
  std::uint32_t step(std::uint32_t state, char byte) const;
  void link();
  void note_phrases(bool is_end_joined);

  std::vector<State> states_{1};
  /// Most states have one child, which is the next. These lead to the others.
  std::unordered_map<std::uint64_t, std::uint32_t> edges_;
  /// Of all the text that has been read.
  std::vector<bool> joins_;
  std::uint32_t state_ = 0;
  bool linked_ = false;
};

}  // namespace castdedup
