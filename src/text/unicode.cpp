#include "text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "text/column_reader.hpp"
#include "text/text_run.hpp"

namespace castdedup {
namespace {

const utf8proc_property_t& property_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

std::string with_replaced(std::string_view text, bool (*is_replaced)(char32_t)) {
  std::string result;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    append_character(result, is_replaced(character) ? kReplacementCharacter : character);
  }
  return result;
}

}  // namespace

char32_t take_multibyte_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &character);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? static_cast<char32_t>(character) : kReplacementCharacter;
}

void append_character(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

bool is_letter_or_digit(char32_t character) {
  if (is_border(character)) return false;
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
         (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO);
}

int look_up_width(char32_t character) {
  const auto& property = property_of(character);
  // Terminals and wcwidth differ from utf8proc: a Hangul vowel or final consonant is drawn into the syllable before
  // it, and a spacing mark has a column.
  if (property.boundclass == UTF8PROC_BOUNDCLASS_V || property.boundclass == UTF8PROC_BOUNDCLASS_T) return 0;
  return property.category == UTF8PROC_CATEGORY_MC ? 1 : static_cast<int>(property.charwidth);
}

int text_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const std::size_t ascii = ascii_run_length(text);
    width += static_cast<int>(ascii);
    for (text.remove_prefix(ascii); !text.empty() && !is_printable_ascii(text.front());) {
      const auto [character, times] = take_repeated(text);
      width += static_cast<int>(times) * character_width(character);
    }
  }
  return width;
}

int line_width(const Line& line, std::size_t bytes) {
  int width = 0;
  for (const Span& span : line.spans()) {
    if (bytes == 0) break;
    width += span.cluster ? 2 : text_width(span.text.substr(0, bytes));
    bytes -= std::min(bytes, span.text.size());
  }
  return width;
}

bool may_continue_grapheme(char32_t character, bool may_follow_mark) {
  const auto kind = property_of(character).boundclass;
  return kind != UTF8PROC_BOUNDCLASS_OTHER && (may_follow_mark || kind != UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC);
}

bool continues_grapheme(std::string_view text, char32_t character) {
  utf8proc_int32_t state = 0;
  char32_t last = take_character(text);
  const auto breaks_before = [&](char32_t next) {
    return utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(std::exchange(last, next)),
                                            static_cast<utf8proc_int32_t>(next), &state);
  };
  while (!text.empty()) breaks_before(take_character(text));
  return !breaks_before(character);
}

bool selects_emoji(std::string_view grapheme, char32_t mark) {
  if (mark != U'\ufe0f') return false;
  const char32_t base = take_character(grapheme);
  const bool is_keycap = base == '#' || base == '*' || (base >= '0' && base <= '9');
  return is_keycap || property_of(base).boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

std::string in_small_letters(std::string_view text) {
  std::string small(text);
  for (char& letter : small) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return small;
}

std::string without_controls(std::string_view text) {
  return with_replaced(text, is_control);
}

std::string printable(std::string_view text) {
  return with_replaced(text,
                       [](char32_t character) { return is_control(character) || is_direction_control(character); });
}

std::string printable_lines(std::string_view text) {
  std::string result;
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    result += without_controls(text.substr(0, end)) + '\n';
    text.remove_prefix(end + 1);
  }
  return result + without_controls(text);
}

std::vector<Cell> cells_of(const Line& line) {
  std::vector<Cell> cells;
  cells.reserve(line.text().size());
  for (const Span& span : line.spans()) {
    if (span.cluster) {
      cells.push_back({span, 2});
      continue;
    }
    for (std::string_view rest = span.text; !rest.empty();) {
      const char* const start = rest.data();
      const int width = character_width(take_character(rest));
      if (width > 0 || cells.empty()) {
        cells.push_back({{{start, rest.data()}, span.style, span.link}, std::max(width, 1)});
      } else {
        cells.back().span.text = {cells.back().span.text.data(), rest.data()};
      }
    }
  }
  return cells;
}

std::optional<Cell> last_cell_of(Span span) {
  if (span.cluster) return Cell{span, 2};
  for (std::string_view rest = span.text; !rest.empty();) {
    const int width = character_width(last_character(rest));
    rest.remove_suffix(last_of(rest).size());
    if (width > 0) return Cell{{span.text.substr(rest.size()), span.style, span.link}, width};
  }
  return std::nullopt;
}

Line slice_columns(const Line& line, int from, int to) {
  ColumnReader reader(line.spans());
  reader.skip_to(from);
  Line result = reader.take_line_to(to);
  result.shown = line.shown;
  return result;
}

}  // namespace castdedup
