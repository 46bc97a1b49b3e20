// A suffix array over the hashes of a document's lines, so that passages of every length share 14 bytes a line.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "text/lines.hpp"
#include "verify/buckets.hpp"
#include "verify/passage.hpp"

namespace castdedup {

/// Finds lines and passages in a document, and keeps a mark for each. A line is given as the hash of its symbols.
class LineIndex {
 public:
  /// A passage of the document. Equal ones are one.
  struct Found {
    std::uint32_t last_place = 0;
    std::uint32_t length = 0;

    auto operator<=>(const Found&) const = default;  // NOLINT(modernize-use-nullptr): it takes `< 0` for a pointer
  };

  explicit LineIndex(const Lines& lines);

  std::optional<Found> find(const Passage::Ending& ending) const;
  std::optional<Found> find(std::size_t line) const { return find(Passage::Ending{{{{line}}}, 1}); }
  /// In how many places it stands.
  std::size_t count(std::size_t line) const;

  void mark(Found found) { marks_[found.last_place] |= 1U << found.length; }
  bool is_marked(Found found) const { return (marks_[found.last_place] >> found.length & 1U) != 0; }

 private:
  /// The places at which a passage with this last code may end, in order.
  std::span<const std::uint32_t> candidates(std::uint64_t code) const;

  /// For each place, 48 bits of its line's hash and then 16 of its count.
  std::vector<std::uint64_t> places_;
  /// The places by their lines, and then by those before them.
  Buckets<std::uint32_t> order_;
  /// For each place, a bit for each length.
  std::vector<std::uint8_t> marks_;
  /// For each place, whether no other has its line.
  std::vector<bool> is_single_;
  /// Short cut: the next line that is asked for is mostly here or beneath, and a bucket costs several cache misses.
  mutable std::uint32_t last_found_ = 0;
};

}  // namespace castdedup
