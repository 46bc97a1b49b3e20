#pragma once

#include <functional>
#include <string>

#include "dedup/options.hpp"
#include "dedup/primary/comparison.hpp"
#include "dedup/primary/replays.hpp"
#include "dedup/primary/stretch.hpp"
#include "dedup/primary/verdict.hpp"
#include "dedup/superseded_log.hpp"

namespace castdedup {

/// The clean text of the primary screen so far. Each stretch joins it as new text, as a redraw or as the next frame.
class Transcript {
 public:
  /// `explain` may be empty.
  Transcript(SupersededLog& superseded, Explain explain) : superseded_(superseded), explain_(std::move(explain)) {}

  void merge(Stretch stretch);
  /// Adds a stretch whole.
  void append(Stretch stretch);

  ShownLines take_lines() && { return std::move(lines_); }
  /// The clears after which new text began.
  const std::vector<Moment>& fresh_starts() const { return fresh_starts_; }

 private:
  /// The last stretch, if it was a frame; its lines end the transcript.
  struct Frame {
    std::size_t lines = 0;
    Moment shown;
    bool glimpsed = false;
    bool follows_glimpse = false;
  };

  std::pair<Comparison, Verdict> examine(Stretch& stretch);
  void take_redraw(Stretch& stretch, const Comparison& comparison);
  void take_new_text(Stretch stretch, Verdict verdict);
  bool is_own_screen(std::size_t lines, std::size_t last_start) const;
  bool refreshes_frame(const Stretch& stretch) const;
  void replace_frame(Stretch stretch, std::string_view kind);
  void explain(const Stretch& stretch, const std::string& what) const;

  SupersededLog& superseded_;
  Explain explain_;
  ShownLines lines_;
  /// Where the last stretch begins: the next redraw is likely to begin there too.
  std::size_t last_start_ = 0;
  std::optional<Frame> frame_;
  Replays replays_;
  std::vector<Moment> fresh_starts_;
};

}  // namespace castdedup
