#include <catch2/catch.hpp>

#include "support/random_output.hpp"
#include "terminal/terminal.hpp"
#include "text/unicode.hpp"

namespace castdedup::testing {
namespace {

Size random_size(Dice& dice) {
  const int cols = dice.roll(1, 14);
  return {cols, dice.roll(1, 6)};
}

bool is_sound(const Snapshot& snapshot) {
  const Size size = snapshot.registers.size;
  const Cursor& cursor = snapshot.registers.cursor;
  const auto fits = [&](const SavedRow& row) { return line_width(row.line) <= size.cols; };
  return cursor.col >= 0 && cursor.col < size.cols && cursor.row >= 0 && cursor.row < size.rows &&
         std::all_of(snapshot.primary.begin(), snapshot.primary.end(), fits) &&
         std::all_of(snapshot.alternate.begin(), snapshot.alternate.end(), fits);
}

}  // namespace

TEST_CASE("short cuts, cuts between bytes and snapshots change nothing on the terminal") {
  for (unsigned seed = 0; seed < 400; ++seed) {
    Dice dice(seed);
    const Size size = random_size(dice);
    Terminal tuned(size);
    Terminal plain(size, nullptr, {.held_rows = false, .text_runs = false});
    Terminal restored(size);
    for (int round = 0; round < 12; ++round) {
      const std::string bytes = random_output(dice, 12);
      CAPTURE(seed, round, printable(bytes));
      tuned.feed(bytes);
      plain.feed(bytes);
      for (const char byte : bytes) {
        restored.feed({&byte, 1});
        if (dice.one_in(4)) restored = Terminal(restored.snapshot());
      }
      if (dice.one_in(5)) {
        const Size new_size = random_size(dice);
        for (Terminal* each : {&tuned, &plain, &restored}) each->resize(new_size);
      }
      const Snapshot expected = plain.snapshot();
      REQUIRE(is_sound(expected));
      REQUIRE(tuned.snapshot() == expected);
      REQUIRE(restored.snapshot() == expected);
    }
  }
}

TEST_CASE("reading only the rows that changed keeps a copy of the screen right") {
  struct Mirror final : TerminalObserver {
    explicit Mirror(Size size) : terminal(size, this) {}
    void primary_frame_finished() override { copy(primary, false); }
    void alternate_frame_finished(Moment /*moment*/) override { copy(alternate, true); }
    void copy(std::vector<SavedRow>& rows, bool of_alternate) {
      rows.resize(static_cast<std::size_t>(terminal.registers().size.rows));
      for (const RowChange change : terminal.changed_rows()) {
        const Row& row = terminal.row_at(change.row, of_alternate);
        rows[change.row] = {row.line(), row.wrapped};
      }
      const Snapshot whole = terminal.snapshot();
      REQUIRE(rows == (of_alternate ? whole.alternate : whole.primary));
    }

    Terminal terminal;
    std::vector<SavedRow> primary;
    std::vector<SavedRow> alternate;
  };
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Mirror mirror(random_size(dice));
    for (int round = 0; round < 30; ++round) {
      mirror.terminal.feed(random_output(dice, 4));
      dice.one_in(10) ? mirror.terminal.resize(random_size(dice)) : mirror.terminal.flush();
    }
  }
}

}  // namespace castdedup::testing
