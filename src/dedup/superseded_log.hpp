#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "document/document.hpp"

namespace castdedup {

/// Accounts for text that dedup removes although it is no copy of text that stays.
class SupersededLog {
 public:
  struct Entry {
    /// `before_line` is not known until the document is whole; it follows from `shown`.
    Superseded superseded;
    Moment shown;
  };

  /// Lists a line that was removed at `now`, unless it has no words or is listed already.
  void add(const Line& line, Time now);
  /// Counts a screen that was first shown at `shown` and replaced at `now`. It joins a run that it continues.
  void add_frame(Moment shown, Time now);

  std::vector<Entry> take() && { return std::move(entries_); }

 private:
  std::vector<Entry> entries_;
  std::optional<std::size_t> last_run_;
  std::unordered_set<std::string> listed_;
};

}  // namespace castdedup
