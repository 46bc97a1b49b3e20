#include <catch2/catch.hpp>

#include "replay/clip.hpp"
#include "replay/snapshot_output.hpp"
#include "support/files.hpp"
#include "support/random_output.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"
#include "text/unicode.hpp"

namespace castdedup::testing {
namespace {

std::string clip_of(Timeline& timeline, const Spot& from, const Spot& to) {
  std::string clip;
  timeline.seek(from);
  write_clip(timeline, to, [&](std::string_view line) { clip += line; });
  return clip;
}

/// Without what output cannot rebuild, none of which shows.
Snapshot rebuildable(Snapshot snapshot) {
  Registers& registers = snapshot.registers;
  if (!registers.on_alternate) {
    snapshot.alternate.clear();
    registers.saved_on_alternate = {};
  }
  registers.saved_on_primary.pen.link = registers.saved_on_alternate.pen.link = "";
  registers.last_character = 0;
  for (auto* rows : {&snapshot.primary, &snapshot.alternate}) {
    for (SavedRow& row : *rows) {
      LineBuilder padded;
      padded.append(row.line);
      padded.append_blanks(registers.size.cols - line_width(row.line));
      row = {padded.build(), row.wrapped && &row != &rows->back()};
    }
  }
  return snapshot;
}

}  // namespace

TEST_CASE("a clip's first and last frames equal the original's, in every fixture") {
  unsigned seed = 0;
  for (const std::string& path : playable_fixtures()) {
    Dice dice(++seed);
    Timeline original = timeline_of(read_file(path));
    original.seek(kEnd);
    const auto events = static_cast<int>(original.here().events);
    for (int round = 0; round < 5; ++round) {
      const int from = dice.roll(0, events);
      const int to = std::min(from + (round == 0 ? 0 : dice.roll(0, 60)), events);
      CAPTURE(path, from, to);
      Timeline clip =
          timeline_of(clip_of(original, {static_cast<std::uint32_t>(from)}, {static_cast<std::uint32_t>(to)}));
      clip.seek(kEnd);
      REQUIRE(clip.terminal().screen() == original.terminal().screen());
      REQUIRE(clip.terminal().registers().cursor == original.terminal().registers().cursor);
    }
  }
}

TEST_CASE("a redraw rebuilds the terminal's state over any other") {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    Dice dice(seed);
    const Size size{dice.roll(3, 14), dice.roll(2, 6)};
    const std::string output = random_output(dice, 40);
    Terminal original(size);
    original.feed(output.substr(0, output.size() - static_cast<std::size_t>(dice.roll(0, 5))));
    const Registers& registers = original.registers();
    // Only restoring a cursor that was saved under other margins leads here, and no address does.
    const Cursor& cursor = registers.cursor;
    if (cursor.origin_mode &&
        !(registers.margins.contains(cursor.row) && registers.margins.contains_column(cursor.col)))
      continue;
    Terminal rebuilt(size);
    rebuilt.feed(random_output(dice, 10) + redraw(original.snapshot()));
    CAPTURE(seed, printable(redraw(original.snapshot())), printable(redraw(rebuilt.snapshot())));
    REQUIRE(rebuildable(rebuilt.snapshot()) == rebuildable(original.snapshot()));
  }
}

TEST_CASE("a clip that starts inside a sequence finishes it") {
  Timeline original = timeline_of(Recording(9, 2).print("ab\x1b[1Gc\x1b[").wait(1s).print("3b").cast());
  Timeline clip = timeline_of(clip_of(original, {.events = 1}, kEnd));
  clip.seek(kEnd);
  CHECK(screen_text(clip) == "cccc\n");
}

TEST_CASE("a clip starts at 0 and at the size of its moment, and lasts until its end") {
  Timeline original =
      timeline_of(Recording(9, 2).resize(7, 3).wait(5s).marker("m").print("a").wait(5s).print("b").cast(3));
  const std::string clip = clip_of(original, {.time = 4s}, {.time = 8s});
  CHECK(read_cast(clip).header().size == Size{7, 3});
  CHECK(events_of(clip) == std::vector<std::string>{"1 m m", "1 o a", "4 o "});
}

}  // namespace castdedup::testing
