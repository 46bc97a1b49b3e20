#include "render/html_cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "render/escape.hpp"
#include "text/text_run.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

struct Shape {
  char32_t character;
  std::string_view outline;
};

// Most systems have the media symbols only as emoji, and the others not at all.
constexpr std::array<Shape, 19> kShapes = {{
    {U'⎿', "polygon(20% 0,34% 0,34% 72%,100% 72%,100% 78%,20% 78%)"},
    {U'⏴', "polygon(90% 28%,10% 50%,90% 72%)"},
    {U'⏵', "polygon(10% 28%,90% 50%,10% 72%)"},
    {U'⏸', "polygon(10% 28%,40% 28%,40% 72%,60% 72%,60% 28%,90% 28%,90% 72%,10% 72%)"},
    {U'⏹', "inset(31% 10%)"},
    {U'⏺', "circle(.46ch)"},
    {0xe0a0,
     "polygon(15% 8%,35% 8%,35% 58%,65% 42%,65% 25%,50% 25%,75% 8%,100% 25%,85% 25%,85% 47%,35% 72%,35% 92%,15% 92%)"},
    {0xe0b0, "polygon(0 0,100% 50%,0 100%)"},
    {0xe0b1, "polygon(0 0,15% 0,100% 50%,15% 100%,0 100%,85% 50%)"},
    {0xe0b2, "polygon(100% 0,0 50%,100% 100%)"},
    {0xe0b3, "polygon(100% 0,85% 0,0 50%,85% 100%,100% 100%,15% 50%)"},
    {0xe0b4, "ellipse(100% 50% at 0 50%)"},
    {0xe0b5, "polygon(0 0,60% 12%,95% 38%,95% 62%,60% 88%,0 100%,50% 83%,80% 60%,80% 40%,50% 17%)"},
    {0xe0b6, "ellipse(100% 50% at 100% 50%)"},
    {0xe0b7, "polygon(100% 0,40% 12%,5% 38%,5% 62%,40% 88%,100% 100%,50% 83%,20% 60%,20% 40%,50% 17%)"},
    {0xe0b8, "polygon(0 0,100% 100%,0 100%)"},
    {0xe0ba, "polygon(100% 0,100% 100%,0 100%)"},
    {0xe0bc, "polygon(0 0,100% 0,0 100%)"},
    {0xe0be, "polygon(0 0,100% 0,100% 100%)"},
}};

constexpr std::u32string_view kPunctuation = U",.:;!?'\"-";

enum class Fit { Font, Han, Hangul, Phrase, Box };

/// One character with its marks.
struct Glyph {
  char32_t character = 0;
  int width = 1;
  Fit fit = Fit::Font;
};

constexpr bool is_within(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

/// Latin, Greek and Cyrillic with their accents and punctuation, and borders. A soft hyphen is not drawn at all.
constexpr bool is_in_monospaced_fonts(char32_t character) {
  return (character < 0x530 && character != 0xad) || is_within(character, 0x1e00, 0x1eff) ||
         is_within(character, U'–', U'…') || is_border(character);
}

Fit fit_of(char32_t character) {
  if (is_in_monospaced_fonts(character)) return Fit::Font;
  if (character_width(character) == 2) {
    if (is_within(character, 0xac00, 0xd7a3)) return Fit::Hangul;
    return character < 0x2e80 || is_within(character, 0x1f000, 0x1ffff) ? Fit::Box : Fit::Han;
  }
  // From Armenian to Khmer and beyond, letters join or take marks, so a word must stay in one piece.
  return is_within(character, 0x530, 0x1cff) || is_letter_or_digit(character) ? Fit::Phrase : Fit::Box;
}

/// A flag's two letters, or an emoji and its skin tone, are drawn as one although each has cells of its own.
constexpr bool makes_one_emoji(char32_t first, char32_t second) {
  const auto is_flag_letter = [](char32_t character) { return is_within(character, 0x1f1e6, 0x1f1ff); };
  return is_flag_letter(first) ? is_flag_letter(second) : first >= U'☀' && is_within(second, 0x1f3fb, 0x1f3ff);
}

Glyph take_glyph(std::string_view& text) {
  const char32_t character = take_character(text);
  Glyph glyph{character, character_width(character), fit_of(character)};
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const char32_t mark = take_character(rest);
    if (character_width(mark) > 0) {
      if (!makes_one_emoji(character, mark)) break;
      glyph = {character, glyph.width + character_width(mark), Fit::Box};
      text = rest;
      break;
    }
    // In a box, a direction control reaches nothing else.
    if (is_direction_control(mark) || (glyph.fit != Fit::Phrase && !is_in_monospaced_fonts(mark))) glyph.fit = Fit::Box;
  }
  return glyph;
}

/// Takes the glyphs that go on from one of this fit, and returns their cells. A phrase takes in the single blanks and
/// the punctuation between its words, so that they keep their order, but nothing that may part a table's columns.
int take_rest_of_run(std::string_view& text, Fit fit) {
  int cells = 0;
  int gap = 0;
  char32_t previous = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const Glyph glyph = take_glyph(rest);
    const bool joins_words =
        glyph.character == ' ' ? previous != ' ' : kPunctuation.find(glyph.character) != std::u32string_view::npos;
    previous = glyph.character;
    gap += glyph.width;
    if (glyph.fit == fit) {
      cells += std::exchange(gap, 0);
      text = rest;
    } else if (fit != Fit::Phrase || glyph.fit != Fit::Font || !joins_words) {
      break;
    }
  }
  return cells;
}

/// Without its element, one would reorder the rest of its line.
bool has_direction_control(std::string_view text) {
  while (!text.empty()) {
    if (is_direction_control(take_character(text))) return true;
  }
  return false;
}

/// The element for a glyph, or for a run that starts with it.
HtmlCells::Holder holder_for(const Glyph& first, int cells) {
  if (first.fit == Fit::Phrase) return {"phrase", cells};
  if (first.fit != Fit::Box) return {first.fit == Fit::Han ? "han" : "hangul"};
  if (std::ranges::count(kShapes, first.character, &Shape::character) > 0)
    return {fmt::format("shape u{:x}", std::uint32_t{first.character})};
  return {cells < 2 ? "c1" : "c2", cells > 2 ? cells : 0};
}

}  // namespace

void HtmlCells::append(std::string& html, const Span& span) {
  if (span.cluster) return hold(html, {"c2"}, span.text);
  if (ascii_run_length(span.text) == span.text.size()) return append_html(html, span.text);
  for (std::string_view rest = span.text; !rest.empty();) {
    const char* const start = rest.data();
    const Glyph first = take_glyph(rest);
    const int cells = first.width + (first.fit == Fit::Box ? 0 : take_rest_of_run(rest, first.fit));
    const std::string_view text(start, rest.data());
    first.fit == Fit::Font ? append_html(html, text) : hold(html, holder_for(first, cells), text);
  }
}

std::string HtmlCells::take_put_off() {
  return put_off_.empty() ? "" : "<!--" + std::exchange(put_off_, {}) + "-->";
}

void HtmlCells::hold(std::string& html, const Holder& holder, std::string_view text) {
  const std::string cells = holder.cells > 0 ? std::to_string(holder.cells) : "";
  if (++held_ > kMostHeldAtOnce && !has_direction_control(text)) {
    append_html(html, text);
    // Escaped text has no `<` or `>`, so it ends neither its entry nor the comment. The script makes the markup below.
    put_off_ += holder.classes + ',' + cells + ',';
    append_html(put_off_, text);
    put_off_ += '<';
    return;
  }
  html += R"(<i class=")" + holder.classes + (cells.empty() ? "" : R"(" style="--cells:)" + cells) + R"(">)";
  append_html(html, text);
  html += "</i>";
}

std::string shapes_css() {
  std::string css;
  for (const auto& [character, outline] : kShapes)
    fmt::format_to(std::back_inserter(css), ".u{:x}{{clip-path:{}}}\n", std::uint32_t{character}, outline);
  return css;
}

}  // namespace castdedup
