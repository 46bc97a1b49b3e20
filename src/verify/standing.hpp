#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "verify/witness.hpp"

namespace castdedup {

/// Keeps the time for which each piece of text has been on the screen, wherever it moves.
class Standing {
 public:
  explicit Standing(Testimony& testimony) : testimony_(testimony) {}

  void replace(std::string_view old_row, std::string_view row, CutEnds cuts, Time now);
  /// Owes what stood for long enough, and has gone.
  void end_frame(Time now);

 private:
  struct Piece {
    std::string text;
    Time since{};
    CutEnds cuts;
    int rows = 0;
  };

  Testimony& testimony_;
  std::unordered_map<std::size_t, Piece> pieces_;
  /// They may yet come back in this frame, on another row.
  std::vector<std::size_t> fallen_;
};

}  // namespace castdedup
