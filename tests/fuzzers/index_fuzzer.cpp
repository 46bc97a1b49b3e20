// The index reader: a damaged index is refused, or is safe to play from. The input is a list of edits to a sound
// index, made behind its checksum, or to one of its snapshots, made behind the compression too.
#include "fuzzing.hpp"
#include "replay/snapshot_codec.hpp"
#include "replay/timeline.hpp"

namespace castdedup::fuzzing {
namespace {

constexpr std::string_view kRecording = R"({"version": 2, "width": 6, "height": 3}
[1, "o", "\u001b]2;title\u0007\u001b[1;38;2;1;2;3mone\r\n漢e\u0301 wraps\u001b7"]
[2, "o", "\u001b[?1049;2004h\u001b]8;;link\u0007two\u001b[2;3r\u001b[4"]
[3, "o", "4m\u001b[2b\u001b[@\t\u0301\u001b[P\u001b[Z\u001b[L\u001b8x\u001bM\u001b[1K"]
[4, "r", "4x2"]
[5, "o", "\u001b[?1049l\u001b[9bthree\r\n\u001b[J"]
)";

Timeline new_timeline() {
  return Timeline([] { return CastReader(Input::from_bytes("fuzz.cast", std::string(kRecording))); }, {.spacing = 1});
}

Index sound_index() {
  Timeline timeline = new_timeline();
  timeline.seek(kEnd);
  const std::vector<Checkpoint>& all = timeline.checkpoints().all();
  return {{}, timeline.header().size, timeline.duration(), {all.begin() + 1, all.end()}};
}

/// An edit is a place, the lengths to take out and to put in, and the new bytes.
std::string edited(std::string bytes, std::string_view edits) {
  while (!edits.empty()) {
    const auto high = static_cast<std::size_t>(take_byte(edits));
    const std::size_t place = (high * 256 + take_byte(edits)) % (bytes.size() + 1);
    const auto lengths = static_cast<std::size_t>(take_byte(edits));
    const std::string_view added = edits.substr(0, lengths % 16);
    bytes.replace(place, lengths / 16, added);
    edits.remove_prefix(added.size());
  }
  return bytes;
}

Index damaged_index(std::string_view edits) {
  static const Index sound = sound_index();
  const auto choice = static_cast<std::size_t>(take_byte(edits));
  if (choice >= 128) return decode_index(edited(encode_index(sound), edits));
  Index index = sound;
  std::string& state = index.checkpoints[choice % index.checkpoints.size()].state;
  state = pack_snapshot(decode_snapshot(edited(encode_snapshot(unpack_snapshot(state)), edits)));
  return index;
}

void play_from_each_checkpoint(const Index& index) {
  Timeline timeline = new_timeline();
  timeline.adopt(index, {});
  for (const Checkpoint& checkpoint : index.checkpoints) {
    timeline.seek(checkpoint.headway.spot());
    timeline.step_bytes(1);
    timeline.step_events(3, [](const Event& /*event*/) {});
    timeline.previous_checkpoint();
  }
}

void fuzz(std::string_view edits) try { play_from_each_checkpoint(damaged_index(edits)); } catch (const DecodeError&) {
  return;
} catch (const FileError&) {
  return;
}

}  // namespace
}  // namespace castdedup::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  castdedup::fuzzing::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
