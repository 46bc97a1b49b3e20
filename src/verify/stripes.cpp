#include "verify/stripes.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Those that end their span, which may start with the mark of a cut line.
std::vector<int> last_inverse_blanks(const RowContent& row) {
  std::vector<int> columns;
  int col = 0;
  for (const Span& span : row.cells.spans()) {
    col += span.cluster ? 2 : text_width(span.text);
    if (span.text.ends_with(' ') && span.style.has(Attribute::Inverse)) columns.push_back(col - 1);
  }
  return columns;
}

}  // namespace

void Stripes::resize(std::size_t rows) {
  if (rows == blanks_.size()) return;
  blanks_.assign(rows, {});
  counts_.clear();
}

void Stripes::see(int place, const RowContent& row) {
  std::vector<int>& blanks = blanks_[static_cast<std::size_t>(place)];
  for (const int col : blanks) {
    if (--counts_[col] == 0) counts_.erase(col);
  }
  blanks = last_inverse_blanks(row);
  for (const int col : blanks) ++counts_[col];
}

bool Stripes::is_stripe(int col) const {
  const auto count = counts_.find(col);
  return count != counts_.end() && 2 * count->second > blanks_.size();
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
