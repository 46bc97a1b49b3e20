#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace castdedup {

/// The letters, digits and brackets of a text, and where each of its words starts among them.
struct Spelling {
  explicit Spelling(std::string_view text);

  std::string letters;
  std::vector<std::size_t> word_starts;
};

/// Lines, searchable whatever their wrapping.
class TextIndex {
 public:
  /// What a match must lie between.
  enum class Edge : char { Anything, Word, Line };

  void add(std::string_view line);

  bool contains(std::string_view letters, Edge start, Edge end);
  /// Counts no further than `enough`.
  std::size_t count(std::string_view letters, std::size_t enough);

 private:
  std::size_t find(std::string_view letters, Edge start, Edge end, std::size_t from, std::size_t to) const;
  std::size_t whole_lines(std::string_view letters) const;

  std::string letters_;
  /// The strongest edge before each letter, and at the end.
  std::vector<Edge> edges_{Edge::Line};
  /// How many lines have each hash.
  std::unordered_map<std::size_t, std::size_t> lines_;
  /// Lines are asked for in about the order in which they stand, so a search starts at the last match.
  std::size_t last_match_ = 0;
};

}  // namespace castdedup
