#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace castdedup {

struct Key {
  /// The character typed, or a name such as `left`, `shift-left`, `enter`, `ctrl-c` or `click`.
  /// Empty for a sequence that means nothing to us.
  std::string name;
  bool is_text = false;
  /// Where a click fell, from 0.
  int col = 0;
  int row = 0;
};

/// Removes the first key from `bytes`, unless the rest of it may still come. With `complete`, nothing more will.
std::optional<Key> take_key(std::string_view& bytes, bool complete);

}  // namespace castdedup
