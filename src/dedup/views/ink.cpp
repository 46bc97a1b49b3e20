#include "dedup/views/ink.hpp"

#include <algorithm>

#include "text/text_run.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// The bytes that block elements start with.
constexpr std::string_view kBlockLead = "\xe2\x96";

std::uint32_t shade_of(Style style) {
  return style.has(Attribute::Inverse) ? ~std::uint32_t{0} : style.bg.code();
}

constexpr bool is_level(char32_t glyph) {
  return glyph == U'─' || glyph == U'━' || glyph == U'═' || glyph == U'┬' || glyph == U'┴' || glyph == U'┼';
}

}  // namespace

const Ink::Hashed& Ink::make_key() const {
  return key_.emplace(key_of(text_));
}

const Ink::Wording& Ink::make_wording() const {
  std::string words = words_of(key());
  Hashed shape(words.empty() ? shape_of(key()) : shape_of_words(words));
  return wording_.emplace(Wording{std::move(words), std::move(shape)});
}

const std::vector<Ink::Part>& Ink::make_parts() const {
  std::vector<Part>& parts = parts_.emplace();
  if (words().empty()) return parts;
  const auto add = [&](std::string_view text) {
    if (!has_words(text)) return;
    // Often the rest of the row is only padding.
    const bool is_all =
        text.size() >= key().size() && !has_key({text_.begin(), text.begin()}) && !has_key({text.end(), text_.end()});
    parts.push_back(
        {text, is_all ? key_hash() : hash_of(key_of(text)), is_all ? shape_hash() : hash_of(shape_of(text))});
  };
  std::size_t start = 0;
  for (std::size_t at = is_undivided(text_) ? text_.size() : 0; at < text_.size(); ++at) {
    const bool is_gap = text_[at] == ' ' && at + 1 < text_.size() && text_[at + 1] == ' ';
    const std::size_t borders = text_[at] == '\xe2' ? border_run_length(text_.substr(at)) : 0;
    if (!is_gap && borders == 0 && text_[at] != '|') continue;
    if (at > start) add(text_.substr(start, at - start));
    at += borders > 0 ? borders * kBorderBytes - 1 : 0;
    start = at + 1;
  }
  add(text_.substr(start));
  return parts;
}

const Ink::Drawing& Ink::make_drawing() const {
  Drawing drawing{ascii_run_length(text_)};
  for (std::string_view rest = text_.substr(drawing.ascii_start); !rest.empty();) {
    const char32_t glyph = take_character(rest);
    drawing.ruled += is_level(glyph) ? 1 : 0;
    drawing.has_left_corner |= is_left_corner(glyph);
    drawing.has_block |= glyph >= U'█' && glyph <= U'▏';
    if (glyph < 0x80) rest.remove_prefix(ascii_run_length(rest));
  }
  return drawing_.emplace(drawing);
}

const Ink::Shading& Ink::make_shading() const {
  Shading shading;
  std::size_t inverse_start = 0;
  int inverses = 0;
  for (const Span& span : line_.spans()) {
    if (shade_of(span.style) == 0) continue;
    const int width = text_width(span.text);
    shading.columns += width;
    if (!span.style.has(Attribute::Inverse)) continue;
    inverses += span.cluster || width <= 2 ? 1 : 2;
    inverse_start = static_cast<std::size_t>(span.text.data() - line_.text().data());
  }
  if (inverses == 1) shading.lone_block = line_width(line_, inverse_start);
  if (inverses == 0 && drawing().has_block) shading.lone_block = lone_block_glyph();
  return shading_.emplace(shading);
}

/// A block that starts its row is the side of a box.
std::optional<int> Ink::lone_block_glyph() const {
  const std::size_t block = text_.find(kBlockLead);
  if (block != text_.rfind(kBlockLead) || !has_key(text_.substr(0, block))) return std::nullopt;
  return line_width(line_, block);
}

const std::u32string& Ink::make_glyphs() const {
  // No character has fewer bytes than columns.
  std::u32string& glyphs = glyphs_.emplace(line_.text().size() + 1, 0);
  char32_t* end = glyphs.data();
  for (const Span& span : line_.spans()) {
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::size_t ascii = span.cluster ? 0 : ascii_run_length(rest);
      end = std::copy_n(rest.data(), ascii, end);
      if (rest.remove_prefix(ascii); rest.empty()) break;
      const char32_t glyph = take_character(rest);
      const int width = span.cluster ? 2 : character_width(glyph);
      if (width > 0) *end = glyph;
      end += width;
      if (span.cluster) break;
    }
  }
  glyphs.resize(static_cast<std::size_t>(end - glyphs.data()));
  return glyphs;
}

const std::vector<int>& Ink::make_divides() const {
  std::vector<int>& divides = divides_.emplace();
  if (is_undivided(text_)) return divides;
  int col = 0;
  int blanks = 2;
  for (const char32_t glyph : glyphs()) {
    if (glyph != ' ' && (blanks >= 2 || is_upright(glyph))) divides.push_back(col);
    blanks = glyph == ' ' ? blanks + 1 : 0;
    ++col;
  }
  return divides;
}

std::uint32_t Ink::shade(int col) const {
  if (col < 0 || shaded_columns() == 0) return 0;
  for (const Span& span : line_.spans()) {
    if ((col -= span.cluster ? 2 : text_width(span.text)) < 0) return shade_of(span.style);
  }
  return 0;
}

bool Ink::has_text_in(std::uint32_t shade) const {
  for (const Span& span : line_.spans()) {
    const std::uint32_t own = shade_of(span.style);
    if ((own == shade || own == 0) && span.text.find_first_not_of(' ') != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace castdedup::dedup
