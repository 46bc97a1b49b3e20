#include "dedup/merge/comparison.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

#include "text/unicode.hpp"

namespace castdedup::dedup {

Comparison::Comparison(const ShownLines& ledger, LineRange window, const Page& page, LineRange compared) : page_(page) {
  if (!page.is_panned) return;
  std::unordered_map<std::size_t, std::string> longest_by_start;
  const auto note = [&](const ShownLine& line) {
    if (text_width(line.text()) <= page.size.cols) return;
    const std::size_t start = page.start_of(line.line)->key_hash();
    std::string words(RowText::of(line.line, page.is_renumbered)->words());
    std::string& longest = longest_by_start[start];
    if (words.size() > longest.size()) words.swap(longest);
    if (!longest.starts_with(words)) shared_starts_.insert(start);
  };
  std::for_each(nth(ledger, window.begin), nth(ledger, window.end), note);
  std::for_each(nth(page.lines, compared.begin), nth(page.lines, compared.end), note);
}

Counted<RowText> Comparison::of(const Line& line) const {
  if (page_.is_panned) {
    Counted<RowText> start = page_.start_of(line);
    if (!shared_starts_.contains(start->key_hash())) return start;
  }
  return RowText::of(line, page_.is_renumbered);
}

}  // namespace castdedup::dedup
