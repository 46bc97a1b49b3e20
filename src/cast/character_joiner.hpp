#pragma once

#include <algorithm>
#include <bit>
#include <string>
#include <string_view>
#include <utility>

namespace castdedup {

/// A read can end inside a UTF-8 character, but an event may not: its start waits here for the next read.
class CharacterJoiner {
 public:
  /// What waited and the new bytes, up to the last whole character.
  std::string join(std::string_view bytes) {
    std::string text = finish().append(bytes);
    const std::size_t whole = text.size() - unfinished_bytes(text);
    waiting_ = text.substr(whole);
    text.resize(whole);
    return text;
  }

  /// What still waits when the stream ends.
  std::string finish() { return std::exchange(waiting_, {}); }

 private:
  static std::size_t unfinished_bytes(std::string_view text) {
    for (std::size_t count = 1; count <= std::min<std::size_t>(text.size(), 3); ++count) {
      // The leading ones of a first byte give the character's length; later bytes have a single one.
      const auto ones =
          static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[text.size() - count])));
      if (ones != 1) return ones > count && ones <= 4 ? count : 0;
    }
    return 0;
  }

  std::string waiting_;
};

}  // namespace castdedup
