// A line that is deleted may stand elsewhere too, as `}` does. But then lines touch in the document that never touched
// on the screen, and that were seen with it between them.
#pragma once

#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "verify/hash_set.hpp"
#include "verify/verify.hpp"
#include "verify/witness.hpp"

namespace castdedup {

class Neighbours {
 public:
  explicit Neighbours(const Document& document);

  void scrolled(std::string_view row, bool wrapped, int top, Time time);
  void frame(const std::vector<Testimony::ScreenRow>& rows, Region changed, Time time);
  /// The top of the screen is no longer the start of all text.
  void erased() { scrolled_ = {}; }
  std::vector<MissingLine> finish() &&;

  /// Equal lines in a row, by the hash of their symbols.
  struct Repeat {
    std::size_t line = 0;
    std::size_t count = 0;
  };
  /// Enough lines to tell one table or function from its like.
  using Window = std::array<Repeat, 8>;

 private:
  /// The last lines of some text.
  struct Tail {
    Window lines{};
    std::array<std::string, std::tuple_size_v<Window>> texts;
    /// The start of a line whose next row is to come.
    std::string open;
  };

  void read(Tail& tail, std::string_view row, bool wrapped);
  void add(Tail& tail, std::size_t line, std::string text);

  /// The document's lines in twos, threes and windows. Marked if they were seen so.
  HashSet touching_;
  HashSet in_lines_;
  HashSet in_superseded_;
  /// The lines that may have been deleted, by what the document would then hold.
  std::unordered_map<std::size_t, MissingLine> suspects_;

  Tail scrolled_;
  Tail last_frame_;
  int scrolled_at_ = 0;
  Time now_{};
};

}  // namespace castdedup
