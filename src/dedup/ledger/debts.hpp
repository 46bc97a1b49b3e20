// Text that was shown and then left out is a debt. When the document is whole, each debt is either found in it or
// listed as superseded. So a rule that misjudges a row can move it out of `lines`, but cannot lose it.
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "dedup/ledger/joined_lines.hpp"
#include "dedup/shown_lines.hpp"
#include "document/document.hpp"

namespace castdedup::dedup {

class Debts {
 public:
  struct Entry {
    /// `before_line` is not known until the document is whole; it follows from `shown`.
    Superseded superseded;
    Moment shown;
  };

  explicit Debts(bool are_noted) : are_noted_(are_noted) {}
  bool are_noted() const { return are_noted_; }

  /// A line that went at `now`, after standing for `stood`. If only `part` of it stood, that is what must be found.
  void owe(const Line& line, std::string_view part, Time stood, Time now, Cuts cuts = {});
  void owe(const ShownLine& line, Time now) { owe(line.line, line.text(), Time::max(), now); }
  /// A row of the program's own from amid the text. It is listed even if its like stays elsewhere.
  void list(const ShownLine& line, Time now);
  /// A row of a frame, which may be a tick.
  void owe_framed(const ShownLine& line, Time now) { owe(line.line, line.text(), now - line.since, now); }
  /// Counts a screen that was first shown at `shown` and replaced at `now`. It joins a run that it continues.
  void count_frame(Moment shown, Time now);

  /// Lists each wording that `lines` lack, once.
  std::vector<Entry> settle(const ShownLines& lines) &&;

 private:
  struct Debt {
    Line line;
    std::string key;
    /// Of a debt that any line with other figures pays.
    std::string shape;
    Time time{};
    bool has_stood = false;
    Cuts cuts;
  };

  /// Which debts have a copy in the lines, or are ticks of one.
  std::vector<bool> paid_by(const ShownLines& lines) const;

  bool are_noted_;
  std::vector<Debt> debts_;
  /// Hashes, and when each key was first owed.
  std::unordered_map<std::size_t, Time> keys_;
  std::unordered_set<std::size_t> shapes_;
  std::vector<Entry> runs_;
};

}  // namespace castdedup::dedup
