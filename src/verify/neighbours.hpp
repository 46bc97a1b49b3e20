// A line that is deleted may stand elsewhere too, as `}` does. But then lines touch in the document that never touched
// on the screen, and that were seen with it between them.
//
// Dedup does leave out copies, and text repeats itself by chance. So each rule asks for some lines of context, and the
// less that a screen can be trusted, the more.
#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "verify/line_index.hpp"
#include "verify/passage.hpp"
#include "verify/verify.hpp"

namespace castdedup {

/// How a passage was shown. Each is stronger evidence than the one before.
enum class Showing {
  /// Perhaps on a screen that was half painted.
  Glimpsed,
  Stood,
  /// It scrolled off, was erased, or stood at the end, so it will not grow.
  Ended,
};

class Neighbours {
 public:
  /// It marks the passages that are shown.
  Neighbours(const Document& document, LineIndex& index);

  /// Whether a line with this hash of its symbols is in `lines`.
  bool is_line(std::size_t line) const { return index_.find(line).has_value(); }

  /// A command is owed as often as it was typed. A multiplexer shows it again whenever its window comes back.
  void typed(std::size_t line);
  /// Call for each place that a passage gains.
  void shown(const Passage& passage, Showing showing, Time time);
  std::vector<MissingLine> finish() &&;

 private:
  struct Suspect {
    std::size_t line = 0;
    MissingLine missing;
  };

  void mark(const Passage& passage);
  void check_both_sides(const Passage& passage, Showing showing);
  void check_short_gap(const Passage& passage);
  void check_one_side(const Passage& passage, std::size_t back, Showing showing);
  bool is_owed(const Passage& passage, std::size_t back, Showing showing) const;
  bool is_listed(const Passage& passage, std::size_t back) const;
  /// Accuses the line at `back`, if the document has a passage that lacks it and no screen ever does.
  void suspect(const Passage& passage, std::size_t back, std::optional<LineIndex::Found> gap);

  LineIndex& index_;
  HashSet in_superseded_;
  /// The same, whatever their figures.
  HashSet like_superseded_;
  /// Of lines that the document has.
  std::unordered_map<std::size_t, std::size_t> typings_;
  /// The lines that may have been deleted, by the passage that would clear them.
  std::map<LineIndex::Found, Suspect> suspects_;
  Time now_{};
};

}  // namespace castdedup
