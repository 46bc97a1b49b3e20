// Short cut: a reprint whose bytes equal the last one's is not emulated again.
//
// After a clear, output is held back for as long as it equals what followed the last clear. Lines of plain coloured
// text in it are known from then. The terminal gets the first of them and the last screenful, which leaves it in the
// state that all would have; the rest go straight to the camera, with the times of their new events.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "dedup/views/camera.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::dedup {

class ReprintCache {
 public:
  ReprintCache(Terminal& terminal, Camera& camera) : terminal_(terminal), camera_(camera) {}

  /// Does what `Terminal::play` does, though perhaps not until a later call.
  void play(const Event& event);
  /// Gives the terminal all that is held back.
  void release();

 private:
  /// Offsets count from the end of the clear.
  struct KnownLine {
    /// The end of its rows in `rows_`.
    std::size_t rows_end = 0;
    /// Its first and its last printed byte, if it has any, and the end of its CRLF.
    std::optional<std::pair<std::size_t, std::size_t>> printed;
    std::size_t end = 0;
  };
  struct HeldEvent {
    Time time{};
    std::uint32_t index = 0;
    std::size_t end = 0;
  };

  void begin_burst();
  void hold(const Event& event, std::string_view& bytes);
  void learn_lines();
  void feed_held(std::size_t from, std::size_t to);
  void advance_to(const HeldEvent& event);
  ShownLines restamp(std::span<const KnownLine> lines) const;

  Terminal& terminal_;
  Camera& camera_;
  /// What followed the last clear. Its first `matched_` bytes have also followed this one.
  std::string bytes_;
  std::size_t matched_ = 0;
  /// What has followed this clear since it differed.
  std::string unmatched_;
  int cols_ = 0;
  std::vector<KnownLine> known_;
  std::vector<Line> rows_;
  std::vector<HeldEvent> held_;
  enum class Phase { Passing, Holding, Recording } phase_ = Phase::Passing;
};

}  // namespace castdedup::dedup
