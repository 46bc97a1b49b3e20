#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "dedup/key.hpp"

namespace castdedup::dedup {

/// The ends at which a wrap has cut a text. There it may be in the midst of a word or a number.
struct Cuts {
  bool start = false;
  bool end = false;
};

/// Text is streamed, and cut off at an edge, in the midst of words. So the last word of a long one may go on, though no
/// number may.
Cuts with_open_word(Cuts cuts, std::string_view key);

using Reduce = std::string (*)(std::string_view);

/// The keys of lines, end to end. It tells a copy of a text from a part of longer words: `10 errors` does not hold
/// `0 errors`, nor `-1` or `1.5` a `1`.
class JoinedLines {
 public:
  /// With another way to reduce lines than to their keys, only what is cut at both ends can be asked for.
  explicit JoinedLines(Reduce reduce = key_of) : reduce_(reduce) {}

  void append(const Line& line);
  /// Drops the lines before those that hold the last bytes.
  void keep_end(std::size_t bytes);

  std::string_view key() const { return key_; }
  /// Where a line starts; for the number of lines, the end.
  std::size_t start(std::size_t line) const { return line < starts_.size() ? starts_[line] : key_.size(); }
  bool has_copy_at(std::size_t place, std::string_view key, Cuts cuts = {}) const;

 private:
  std::size_t line_at(std::size_t place) const;
  bool breaks_at(std::size_t place) const;

  Reduce reduce_;
  std::string key_;
  std::vector<Line> lines_;
  std::vector<std::size_t> starts_;
  /// For the few lines that are asked about, the places in their keys at which a blank or a border stood.
  mutable std::unordered_map<std::size_t, std::vector<bool>> gaps_;
};

}  // namespace castdedup::dedup
