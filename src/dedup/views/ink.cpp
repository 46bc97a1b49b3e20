#include "dedup/views/ink.hpp"

#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// The bytes that block elements start with.
constexpr std::string_view kBlockLead = "\xe2\x96";

std::uint32_t shade_of(Style style) {
  return style.has(Attribute::Inverse) ? ~std::uint32_t{0} : style.bg.code();
}

}  // namespace

Ink::Details& Ink::make_details() const {
  details_ = std::make_unique<Details>(Details{key_of(text_)});
  details_->key_hash = hash_of(details_->key);
  return *details_;
}

const Ink::Wording& Ink::make_wording() const {
  Wording& wording = details_->wording.emplace(Wording{words_of(key())});
  wording.shape = wording.words.empty() ? shape_of(key()) : shape_of_words(wording.words);
  wording.shape_hash = hash_of(wording.shape);
  return wording;
}

const std::vector<Column>& Ink::columns() const {
  std::vector<Column>& columns = details().columns;
  if (!columns.empty()) return columns;
  columns.reserve(line_.text().size());
  for (const Span& span : line_.spans()) {
    const std::uint32_t shade = shade_of(span.style);
    for (std::string_view rest = span.text; !rest.empty();) {
      const char32_t glyph = take_character(rest);
      const int width = span.cluster ? 2 : character_width(glyph);
      if (width > 0) columns.push_back({glyph, shade});
      if (width > 1) columns.push_back({0, shade});
      if (span.cluster) break;
    }
  }
  return columns;
}

Column Ink::column(int col) const {
  return col >= 0 && col < std::ssize(columns()) ? columns()[static_cast<std::size_t>(col)] : Column{};
}

std::optional<int> Ink::lone_block() const {
  std::optional<std::size_t> found;
  int count = 0;
  for (const Span& span : line_.spans()) {
    const auto start = static_cast<std::size_t>(span.text.data() - line_.text().data());
    if (span.style.has(Attribute::Inverse)) {
      count += span.cluster || text_width(span.text) <= 2 ? 1 : 2;
      found = start;
    }
  }
  // A block that starts its row is the side of a box.
  const std::size_t block = text_.find(kBlockLead);
  if (count == 0 && block != std::string_view::npos && block == text_.rfind(kBlockLead) &&
      has_key(text_.substr(0, block)) &&
      std::string_view("█▉▊▋▌▍▎▏").find(text_.substr(block, 3)) != std::string_view::npos)
    return line_width(line_, block);
  return count == 1 ? std::optional(line_width(line_, *found)) : std::nullopt;
}

bool Ink::is_bar(int cols) const {
  const double least = thresholds::kMost * cols;
  if (static_cast<double>(line_.text().size()) < least) return false;
  int shaded = 0;
  for (const Span& span : line_.spans()) shaded += shade_of(span.style) != 0 ? text_width(span.text) : 0;
  return shaded >= least;
}

}  // namespace castdedup::dedup
