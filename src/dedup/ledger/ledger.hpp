#pragma once

#include <vector>

#include "base/line_range.hpp"
#include "dedup/ledger/debts.hpp"
#include "dedup/pages/page.hpp"

namespace castdedup::dedup {

/// What becomes of one line when a page is laid over the ledger's lines.
struct Step {
  enum class Action : char { Keep, Remove };

  Action action = Action::Keep;
  bool is_new = false;
  /// In the page if it is new, else in the ledger.
  std::size_t line = 0;
};

/// Owns the lines of one screen. For each that it removes, it either finds the copy that stays or owes it.
class Ledger {
 public:
  explicit Ledger(Debts& debts) : debts_(debts) {}

  const ShownLines& lines() const { return lines_; }
  ShownLines take_lines() && { return std::move(lines_); }
  void copy_state(const Ledger& other) { lines_ = other.lines_; }

  void insert(std::size_t at, ShownLines lines);
  /// Takes the first lines of a page in the place of as many with the same text.
  void renew(std::size_t at, ShownLines& page, std::size_t count);
  /// Puts the outcome of the steps in the place of `range`. They name each of its lines and of the page's once. A
  /// removed line stands just before its copy.
  void rewrite(LineRange range, ShownLines& page, const std::vector<Step>& steps, Time now);
  /// Takes a line off a page that has not come in yet.
  void remove(Page& page, std::size_t line);
  /// Gives these lines to a thread, and with `firm` settles them.
  void mark(LineRange range, std::uint32_t thread, bool firm);

 private:
  Debts& debts_;
  ShownLines lines_;
};

}  // namespace castdedup::dedup
