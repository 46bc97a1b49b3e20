#include "verify/stripes.hpp"

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Two status lines may end in one column, and a pane can be very low.
constexpr std::size_t kLeastRows = 3;

/// Those at either end of their span, which may also hold the mark of a cut line or a highlighted word.
std::vector<int> find_inverse_blanks(const RowContent& row) {
  std::vector<int> columns;
  int col = 0;
  for (const Span& span : row.cells.spans()) {
    const int start = std::exchange(col, col + (span.cluster ? 2 : text_width(span.text)));
    if (!span.style.has(Attribute::Inverse)) continue;
    if (span.text.starts_with(' ') && start + 1 < col) columns.push_back(start);
    if (span.text.ends_with(' ')) columns.push_back(col - 1);
  }
  return columns;
}

}  // namespace

void Stripes::resize(std::size_t rows) {
  if (rows == blanks_.size()) return;
  blanks_.assign(rows, {});
  counts_.clear();
}

bool Stripes::see(int place, const RowContent& row) {
  std::vector<int>& blanks = blanks_[static_cast<std::size_t>(place)];
  const std::vector<int> old = std::exchange(blanks, find_inverse_blanks(row));
  if (blanks == old) return false;
  for (const int col : old) {
    if (--counts_[col] == 0) counts_.erase(col);
  }
  bool makes_stripe = false;
  for (const int col : blanks) makes_stripe |= ++counts_[col] == kLeastRows;
  return makes_stripe;
}

bool Stripes::is_stripe(int col) const {
  const auto count = counts_.find(col);
  return count != counts_.end() && count->second >= kLeastRows;
}

std::optional<std::string> Stripes::drawn_in_passing(const RowContent& row) const {
  return counts_.empty() || find_inverse_blanks(row).empty() ? std::nullopt : drawn_in(row);
}

std::optional<std::string> Stripes::drawn_in(const RowContent& row) const {
  if (counts_.empty()) return std::nullopt;
  std::string text;
  int col = 0;
  for (const Span& span : row.cells.spans()) {
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string_view word =
          rest.substr(0, span.cluster ? rest.size() : std::max<std::size_t>(rest.find(' '), 1));
      text += word == " " && is_stripe(col) ? "│" : word;
      col += span.cluster ? 2 : text_width(word);
      rest.remove_prefix(word.size());
    }
  }
  return text;
}

}  // namespace castdedup
