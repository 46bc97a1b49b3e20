#include "castdedup/style.hpp"

#include <catch2/catch.hpp>

#include "terminal/terminal.hpp"
#include "text/sgr.hpp"

namespace castdedup {

TEST_CASE("a true colour is read and written as #rrggbb") {
  CHECK(Color::from_hex("#00A0ff") == Color::rgb(0x00a0ff));
  CHECK(Color::rgb(0x00a0ff).hex() == "#00a0ff");
  CHECK_FALSE(Color::from_hex(GENERATE("", "#fff", "00a0ff0", "#00a0fg", "#-0a0ff", "#00a0ff0")));
}

TEST_CASE("a style's sequence sets a terminal's pen to it, whatever the pen was") {
  const Color color = GENERATE(Color(), Color::palette(0), Color::palette(7), Color::palette(8), Color::palette(15),
                               Color::palette(16), Color::palette(255), Color::rgb(0), Color::rgb(0x0102ff));
  Terminal terminal(Size{5, 1});
  for (std::uint8_t attributes = 0; attributes < 0x80; ++attributes) {
    const Style style{color, color, attributes};
    terminal.feed("\x1b[1;9;33;44m" + sgr_sequence(style));
    REQUIRE(terminal.registers().cursor.pen.style == style);
  }
}

}  // namespace castdedup
