#include <catch2/catch.hpp>

#include "replay/snapshot_codec.hpp"
#include "support/random_output.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::testing {

TEST_CASE("packing a snapshot, restoring it and feeding the rest equals feeding all, at any byte") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Size size{dice.roll(1, 14), dice.roll(1, 6)};
    Terminal whole(size);
    Terminal restored(size);
    for (const char byte : random_output(dice, 60)) {
      whole.feed({&byte, 1});
      restored.feed({&byte, 1});
      restored = Terminal(unpack_snapshot(pack_snapshot(restored.snapshot())));
    }
    REQUIRE(restored.snapshot() == whole.snapshot());
  }
}

TEST_CASE("a snapshot that no terminal could be in is refused") {
  using Spoil = void (*)(Snapshot&);
  const std::vector<Spoil> spoils = {
      [](Snapshot& state) { state.registers.size.cols = 0; },
      [](Snapshot& state) { state.registers.size.rows = 1'000'000; },
      [](Snapshot& state) { state.registers.cursor.col = 5; },
      [](Snapshot& state) { state.registers.cursor.pending_wrap = true; },
      [](Snapshot& state) { state.registers.saved_on_alternate.row = -1; },
      [](Snapshot& state) { state.registers.margins.top = 3; },
      [](Snapshot& state) { state.registers.hidden_margins.left = 4; },
      [](Snapshot& state) { state.registers.title = "\x1b[31m"; },
      [](Snapshot& state) { state.registers.last_character = 0x1b; },
      [](Snapshot& state) { state.primary[0].line = Line("too long"); },
      [](Snapshot& state) { state.primary[0].line = Line("\x1b[2J"); },
      [](Snapshot& state) { state.primary[0].line = Line("\u0301a"); },
      [](Snapshot& state) { state.alternate.pop_back(); },
  };
  const std::size_t which = GENERATE_COPY(range<std::size_t>(0, spoils.size()));
  CAPTURE(which);
  Snapshot snapshot = Terminal(Size{5, 3}).snapshot();
  spoils[which](snapshot);
  CHECK_THROWS_AS(unpack_snapshot(pack_snapshot(snapshot)), DecodeError);
}

TEST_CASE("a snapshot with bytes changed is refused, or gives a terminal that works") {
  int refused = 0;
  int accepted = 0;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Terminal terminal(Size{8, 4});
    terminal.feed(random_output(dice, 30));
    std::string bytes = encode_snapshot(terminal.snapshot());
    bytes[dice.roll(0, static_cast<int>(bytes.size()) - 1)] = static_cast<char>(dice.roll(0, dice.one_in(2) ? 8 : 255));
    try {
      terminal = Terminal(decode_snapshot(bytes));
    } catch (const DecodeError&) {
      ++refused;
      continue;
    }
    terminal.feed(random_output(dice, 30));
    terminal.resize({5, 5});
    REQUIRE(decode_snapshot(encode_snapshot(terminal.snapshot())) == terminal.snapshot());
    ++accepted;
  }
  CHECK(refused > 100);
  CHECK(accepted > 100);
}

}  // namespace castdedup::testing
