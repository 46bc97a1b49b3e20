#include "dedup/views/ink.hpp"

#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// The bytes that block elements start with.
constexpr std::string_view kBlockLead = "\xe2\x96";

constexpr std::uint32_t kInverse = ~std::uint32_t{0};

std::uint32_t shade_of(Style style) {
  return style.has(Attribute::Inverse) ? kInverse : style.bg.code();
}

}  // namespace

const RowText& Ink::find_facts() const {
  facts_ = RowText::of(line_);
  return *facts_;
}

const Counted<Ink>& Ink::inside() const {
  if (inside_) return inside_;
  std::string_view text = text_;
  if (text.size() > kFrameSide.size() && text.ends_with(kFrameSide)) text.remove_suffix(kFrameSide.size());
  inside_ = SharedInk::make(slice_bytes(line_, kFrameSide.size(), trimmed(text).size()));
  return inside_;
}

const Counted<Ink>& Ink::unnumbered() const {
  if (unnumbered_) return unnumbered_;
  unnumbered_ = SharedInk::make(line_);
  unnumbered_->facts_ = RowText::of(line_, true);
  return unnumbered_;
}

const Ink::Shading& Ink::make_shading() const {
  Shading shading;
  for (const Span& span : line_.spans()) {
    if (shade_of(span.style) == 0) continue;
    const int width = text_width(span.text);
    const auto start = static_cast<std::size_t>(span.text.data() - line_.text().data());
    if (start == 0) shading.first = shade_of(span.style);
    shading.columns += width;
    if (!span.style.has(Attribute::Inverse)) continue;
    shading.inverses += span.cluster || width <= 2 ? 1 : 2;
    shading.inverse_start = start;
  }
  return shading_.emplace(shading);
}

std::optional<int> Ink::lone_block() const {
  if (shading().inverses == 1) return line_width(line_, shading().inverse_start);
  if (shading().inverses > 0 || !facts().has_block()) return std::nullopt;
  const std::size_t block = text_.find(kBlockLead);
  // A block that starts its row is the side of a box.
  if (block != text_.rfind(kBlockLead) || !has_key(text_.substr(0, block))) return std::nullopt;
  return line_width(line_, block);
}

bool Ink::is_inverse_blank(int col) const {
  return glyph(col) == ' ' && shade(col) == kInverse;
}

bool Ink::is_lone_inverse(int col) const {
  return shade(col) == kInverse && shade(col - 1) != kInverse && shade(col + 1) != kInverse;
}

std::optional<int> Ink::last_stripe() const {
  if (shading().inverses == 0) return std::nullopt;
  const int col = line_width(line_, shading().inverse_start);
  return glyph(col) == ' ' && is_lone_inverse(col) ? std::optional(col) : std::nullopt;
}

std::uint32_t Ink::find_shade(int col) const {
  if (col < 0 || shaded_columns() == 0) return 0;
  for (const Span& span : line_.spans()) {
    if ((col -= span.cluster ? 2 : text_width(span.text)) < 0) return shade_of(span.style);
  }
  return 0;
}

bool Ink::has_text_in(std::uint32_t shade) const {
  bool has_text = false;
  for (const Span& span : line_.spans()) {
    const std::uint32_t own = shade_of(span.style);
    has_text |= (own == shade || own == 0) && span.text.find_first_not_of(' ') != std::string_view::npos;
  }
  return has_text;
}

}  // namespace castdedup::dedup
