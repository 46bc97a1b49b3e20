#include "verify/stripes.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

std::vector<int> lone_inverse_blanks(const RowContent& row) {
  std::vector<int> columns;
  int col = 0;
  for (const Span& span : row.cells.spans()) {
    if (span.text == " " && span.style.has(Attribute::Inverse)) columns.push_back(col);
    col += span.cluster ? 2 : text_width(span.text);
  }
  return columns;
}

}  // namespace

void Stripes::see(const RowContent& row, const RowContent& neighbour) {
  const std::vector<int> own = lone_inverse_blanks(row);
  if (!own.empty())
    std::ranges::set_intersection(own, lone_inverse_blanks(neighbour), std::inserter(columns_, columns_.end()));
}

std::optional<std::string> Stripes::drawn_in(const RowContent& row) const {
  if (columns_.empty()) return std::nullopt;
  std::string text;
  int col = 0;
  for (const Span& span : row.cells.spans()) {
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string_view word =
          rest.substr(0, span.cluster ? rest.size() : std::max<std::size_t>(rest.find(' '), 1));
      text += word == " " && columns_.contains(col) ? "│" : word;
      col += span.cluster ? 2 : text_width(word);
      rest.remove_prefix(word.size());
    }
  }
  return text;
}

}  // namespace castdedup
