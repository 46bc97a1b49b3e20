#include "verify/standing.hpp"

#include <utility>

#include "verify/spelling.hpp"

namespace castdedup {
namespace {

/// The promise is for what stood this long.
constexpr Time kLongEnough = std::chrono::seconds(1);

}  // namespace

void Standing::replace(std::string_view old_row, std::string_view row, CutEnds cuts, Time now) {
  for (const std::string_view piece : pieces_in(row)) {
    Piece& known = pieces_.try_emplace(symbols_hash(piece), Piece{std::string(piece), now}).first->second;
    known.cuts |= cuts_of(piece, row, cuts);
    ++known.rows;
  }
  for (const std::string_view piece : pieces_in(old_row)) {
    if (const std::size_t identity = symbols_hash(piece); --pieces_[identity].rows == 0) fallen_.push_back(identity);
  }
}

void Standing::end_frame(Time now) {
  for (const std::size_t identity : std::exchange(fallen_, {})) {
    const auto piece = pieces_.find(identity);
    if (piece == pieces_.end() || piece->second.rows > 0) continue;
    const auto& [text, since, cuts, rows] = piece->second;
    if (now - since >= kLongEnough)
      testimony_.owed({.text = text, .time = now, .is_brief = now - since < kLongestTick, .cuts = cuts});
    pieces_.erase(piece);
  }
}

}  // namespace castdedup
