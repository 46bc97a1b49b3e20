// Follows a recording that is still being made. At each look it finishes a copy of the transcriber, so the lines
// are those of a conversion; all that is decided here is which of them have settled and are yet to be given out.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "base/line_range.hpp"
#include "cast/event.hpp"
#include "dedup/merge/plan.hpp"
#include "dedup/studio.hpp"
#include "dedup/transcriber.hpp"

namespace castdedup {

class Follower {
 public:
  /// A line is given out at the second look that finds it off the screen, so looks must be this far apart: a redraw
  /// that one catches half way is over by the next.
  static constexpr Time kLookEvery = std::chrono::milliseconds(500);

  Follower(Size size, ConvertOptions options);
  Follower(const Follower&) = delete;
  Follower& operator=(const Follower&) = delete;

  void play(const Event& event);
  /// The lines that have settled since the last look. It takes time in proportion to the document.
  Lines look();
  /// All that have not been given out.
  Lines finish();

 private:
  /// Of the lines that have one key and one time.
  struct Tally {
    std::uint32_t given = 0;
    /// So far in this look.
    std::uint32_t seen = 0;
    /// How many had settled at the last look, and at this one.
    std::uint32_t settled = 0;
    std::uint32_t settling = 0;
  };

  /// A line that has not been given out. Blank lines and borders have no past to be known by, so those above go with
  /// it.
  struct Unsaid {
    LineRange lines;
    Tally* tally = nullptr;
    /// Among the lines of its tally, from 1.
    std::uint32_t number = 0;
  };

  dedup::ShownLines preview();
  std::vector<Unsaid> find_unsaid(const dedup::ShownLines& lines);
  static void give(const Unsaid& unsaid, dedup::ShownLines& lines, Lines& news);
  void note_merge(const dedup::ShownLines& old_lines, const dedup::ShownLines& lines,
                  std::span<const dedup::Origin> origins);

  ConvertOptions options_;
  dedup::Transcriber transcriber_;
  /// Who gets the film.
  dedup::Transcriber* viewer_ = &transcriber_;
  dedup::Studio studio_;
  std::unordered_map<std::size_t, Tally> tallies_;
  bool may_have_news_ = false;
};

}  // namespace castdedup
