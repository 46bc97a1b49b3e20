#include "secrets/dye.hpp"

#include <fmt/compile.h>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr unsigned kColorBits = 24;

void append_color(std::string& out, int layer, ByteOffset bits) {
  fmt::format_to(std::back_inserter(out), FMT_COMPILE("\x1b[{};2;{};{};{}m"), layer, bits >> 16U & 0xffU,
                 bits >> 8U & 0xffU, bits & 0xffU);
}

void append_dyed(std::string& out, std::string_view text, ByteOffset offset) {
  // This also brings out what is concealed.
  out += "\x1b[m";
  for (ByteOffset high = kNoOffset; !text.empty();) {
    const char* const start = text.data();
    if (take_character(text) != ' ') {
      if (std::exchange(high, offset >> kColorBits) != offset >> kColorBits) append_color(out, 48, high);
      append_color(out, 38, offset);
    }
    out.append(start, text.data());
    offset += static_cast<ByteOffset>(text.data() - start);
  }
  out += "\x1b[m";
}

}  // namespace

std::string OffsetDyer::dye(std::string_view bytes) {
  std::string dyed;
  while (!bytes.empty()) {
    const char* const start = bytes.data();
    const Token token = parser_.next(bytes);
    const std::string_view taken(start, bytes.data());
    if (token.prints() && token.kind != Token::Kind::Borders && token.text == taken) {
      append_dyed(dyed, taken, offset_);
    } else {
      dyed += taken;
      if (token.kind == Token::Kind::Csi && parser_.csi().sets_style()) dyed += "\x1b[m";
    }
    offset_ += taken.size();
  }
  return dyed;
}

ByteOffset dyed_offset(Style style) {
  return style.fg.is_rgb() && style.bg.is_rgb() ? ByteOffset{style.bg.rrggbb()} << kColorBits | style.fg.rrggbb()
                                                : kNoOffset;
}

}  // namespace castdedup
