#include <catch2/catch.hpp>

#include "interactive/keyboard_modes.hpp"
#include "interactive/keys.hpp"

namespace castdedup::testing {
namespace {

std::string names_of(std::string_view bytes, bool complete = false) {
  std::string names;
  while (const auto key = take_key(bytes, complete)) names += "<" + key->name + ">";
  return names.append(bytes);
}

}  // namespace

TEST_CASE("keys have one name, however the terminal spells them") {
  CHECK(names_of("aé \r\x7f\x03") == "<a><é>< ><enter><backspace><ctrl-c>");
  CHECK(names_of("\x1b[D\x1bOD\x1b[1;2D\x1b[d") == "<left><left><shift-left><shift-left>");
  CHECK(names_of("\x1b[H\x1b[1~\x1b[7~\x1bOF\x1b[4~") == "<home><home><home><end><end>");
  CHECK(names_of("\x1d\x1b[93;5u\x1b[27;5;93~\x1b[93;5:3u") == "<ctrl-]><ctrl-]><ctrl-]><>");
  CHECK(names_of("\x1b[61;5u\x1b[97;5u") == "<><ctrl-a>");
  CHECK(names_of("\x1b[?62;4c\x1b[Iq") == "<><><q>");
}

TEST_CASE("a key that may go on waits for its rest") {
  CHECK(names_of("a\x1b") == "<a>\x1b");
  CHECK(names_of("\x1b[1;") == "\x1b[1;");
  CHECK(names_of("\xc3") == "\xc3");
  CHECK(names_of("a\x1b", true) == "<a><escape>");
  CHECK(names_of("\x1b[1;", true) == "<>");
}

TEST_CASE("a click tells where it fell, and letting go means nothing") {
  std::string_view bytes = "\x1b[<0;12;3M\x1b[<0;12;3m";
  const Key click = take_key(bytes, false).value();
  CHECK(click.name == "click");
  CHECK(click.col == 11);
  CHECK(click.row == 2);
  CHECK(names_of(bytes) == "<>");
}

TEST_CASE("keyboard flags are pushed, changed and popped on each screen's own stack") {
  KeyboardModes modes;
  modes.see("\x1b[=1u\x1b[>2u\x1b[=5;2u\x1b[=1;3u\x1b[>8u\x1b[<u\x1b[u\x1b[?u\x1b[?1049h\x1b[>");
  modes.see("3u");
  CHECK(modes.request(false) == "\x1b[=1u\x1b[>6u");
  CHECK(modes.request(true) == "\x1b[>3u");
  modes.see("\033c");
  CHECK(modes.request(false).empty());
}

}  // namespace castdedup::testing
