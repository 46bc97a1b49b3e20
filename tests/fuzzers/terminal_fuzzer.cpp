// The sequence splitter and the adapter: short cuts and snapshots must change nothing, whatever the bytes.
#include "fuzzing.hpp"
#include "replay/snapshot_codec.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::fuzzing {
namespace {

struct Collector final : TerminalObserver {
  void scrolled_off(const Row& row) override { lines.push_back(row.line()); }
  void erased(const Erasure& erasure) override {
    for (const RowContent* row : erasure.rows) lines.push_back(row->cells.build());
  }

  std::vector<Line> lines;
};

void fuzz(std::string_view bytes) {
  const Size size = take_size(bytes);
  Collector from_tuned;
  Collector from_plain;
  Terminal tuned(size, &from_tuned);
  Terminal plain(size, &from_plain, {.held_rows = false, .text_runs = false});
  Terminal restored(size);
  for (const Event& event : events_from(bytes)) {
    for (Terminal* each : {&tuned, &plain, &restored}) each->play(event);
    if (event.kind == EventKind::Marker) restored = Terminal(decode_snapshot(encode_snapshot(restored.snapshot())));
  }
  const Snapshot expected = plain.snapshot();
  expect(tuned.snapshot() == expected, "short cuts leave the same screen");
  expect(from_tuned.lines == from_plain.lines, "short cuts report the same rows");
  expect(restored.snapshot() == expected, "a restored terminal goes on as the original does");
  expect(decode_snapshot(encode_snapshot(expected)) == expected, "a snapshot survives encoding");
}

}  // namespace
}  // namespace castdedup::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  castdedup::fuzzing::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
