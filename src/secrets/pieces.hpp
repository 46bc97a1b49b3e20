#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "secrets/rules.hpp"
#include "secrets/stretches.hpp"

namespace castdedup {

/// Knows secrets by any stretch of them, so that one is recognised when it is half typed, edited or cut off.
class Pieces {
 public:
  /// A secret that is shorter than a stretch is known only as a whole word.
  void add(std::string_view secret);

  /// For each byte of a text, whether it is part of a match or of a piece.
  std::vector<bool> find(std::string_view text, std::span<const SecretMatch> matches) const;
  /// The length of the longest start of a secret, shorter than a stretch, that is the last word of a text.
  std::size_t start_at_end(std::string_view text) const;

 private:
  void find_words(std::string_view text, std::vector<bool>& found) const;

  std::unordered_set<std::uint64_t> pieces_;
  std::set<std::string, std::less<>> words_;
  std::size_t longest_word_ = 0;
  std::set<std::string, std::less<>> starts_;
};

/// Each character that has a marked byte gives way to as many masks as it has columns. Blanks and controls stay.
std::string masked(std::string_view text, const std::function<bool(std::size_t)>& is_marked);

/// With what the rules match in it, and all pieces, masked.
std::string masked(std::string_view text, const Rules& rules, const Pieces& pieces);

}  // namespace castdedup
