#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "verify/line_index.hpp"
#include "verify/verify.hpp"
#include "verify/witness.hpp"

namespace castdedup {

/// Checks that each piece of what was owed is somewhere in the document, with its symbols, however it is wrapped.
class Presence {
 public:
  Presence(const Document& document, const LineIndex& index);

  void owed(const Sighting& sighting);
  void erased(Time time) { erasures_.push_back(time); }
  Verification finish() &&;

 private:
  /// A piece that is no piece of the document as it stands.
  struct Doubt {
    std::string piece;
    Time time{};
    bool is_brief = false;
    bool scrolled_off = false;
  };
  /// What is known of all sightings of a piece in doubt.
  struct Doubted {
    /// Where any of them was cut: a program that paints a row again does not say so.
    CutEnds cuts;
    bool was_brief = false;
    bool was_lasting = false;
  };

  bool may_be_tick(const Doubt& doubt) const;

  const Document& document_;
  const LineIndex& index_;
  /// The pieces that are only a part of their line.
  HashSet in_parts_;
  HashSet in_superseded_;
  std::unordered_map<std::size_t, Doubted> doubted_;
  std::vector<Doubt> doubts_;
  std::vector<Time> erasures_;
  Verification result_;
};

}  // namespace castdedup
