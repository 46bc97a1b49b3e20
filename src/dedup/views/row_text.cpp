#include "dedup/views/row_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "text/ascii.hpp"
#include "text/text_run.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

// These bound the memory of what is remembered.
constexpr std::size_t kRemembered = 1024;
constexpr std::size_t kLongestRemembered = 1024;

constexpr bool is_level(char32_t glyph) {
  return glyph == U'─' || glyph == U'━' || glyph == U'═' || glyph == U'┬' || glyph == U'┴' || glyph == U'┼';
}

std::optional<int> read_number(std::string_view digits) {
  int number = 0;
  return std::from_chars(digits.begin(), digits.end(), number).ec == std::errc() ? std::optional(number) : std::nullopt;
}

}  // namespace

RowText::RowText(Line line, std::string_view keyed)
    : line_(std::move(line)),
      text_(trimmed(line_.text())),
      key_(key_of(keyed)),
      number_(read_number(number_in(keyed))) {}

Counted<RowText> RowText::of(const Line& line) {
  if (line.text().size() > kLongestRemembered) return Counted<RowText>::make(line);
  thread_local std::array<Counted<RowText>, kRemembered> latest;
  Counted<RowText>& known = latest[hash_of(line.text()) % latest.size()];
  if (!known || !known->line_.has_text_of(line)) known = Counted<RowText>::make(line);
  return known;
}

Counted<RowText> RowText::of(const Line& line, bool is_renumbered) {
  Counted<RowText> whole = of(line);
  if (!is_renumbered || !whole->number_) return whole;
  if (!whole->unnumbered_) whole->unnumbered_ = Counted<RowText>::make(line, without_number(whole->text_));
  return whole->unnumbered_;
}

int RowText::first_difference(const RowText& other, int end) const {
  const std::size_t same = std::min(shared_start(text_, other.text_), drawing().ascii_start);
  int col = std::min(static_cast<int>(same), end);
  while (col < end && glyph(col) == other.glyph(col)) ++col;
  return col;
}

const RowText::Wording& RowText::make_wording() const {
  std::string words = words_of(key());
  Hashed shape(words.empty() ? shape_of(key()) : shape_of_words(words));
  return wording_.emplace(Wording{Hashed(std::move(words)), std::move(shape)});
}

const std::vector<RowText::Part>& RowText::make_parts() const {
  std::vector<Part>& parts = parts_.emplace();
  if (words().empty()) return parts;
  const auto add = [&](std::string_view text) {
    if (!has_words(text)) return;
    // Often the rest of the row is only padding.
    const bool is_all =
        text.size() >= key().size() && !has_key({text_.begin(), text.begin()}) && !has_key({text.end(), text_.end()});
    parts.push_back({text, is_all ? key_hash() : hash_of(key_of(text)), is_all ? shape_hash() : hash_of(shape_of(text)),
                     text.begin() == text_.begin(), text.end() == text_.end()});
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

const RowText::Drawing& RowText::make_drawing() const {
  Drawing drawing{ascii_run_length(text_), text_width(text_)};
  for (std::string_view rest = text_.substr(drawing.ascii_start); !rest.empty();) {
    const auto [glyph, times] = take_repeated(rest);
    drawing.ruled += is_level(glyph) ? static_cast<int>(times) : 0;
    drawing.has_left_corner |= is_left_corner(glyph);
    drawing.has_block |= glyph >= U'█' && glyph <= U'▏';
    if (glyph < 0x80) rest.remove_prefix(ascii_run_length(rest));
  }
  return drawing_.emplace(drawing);
}

const std::u32string& RowText::make_glyphs() const {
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

const std::vector<int>& RowText::make_divides() const {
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

}  // namespace castdedup::dedup
