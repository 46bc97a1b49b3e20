#include "replay/index.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include "base/limits.hpp"

namespace castdedup {
namespace {

constexpr std::string_view kMagic = "castdedup index\n";
constexpr std::size_t kChecksumBytes = sizeof(XXH64_canonical_t);
/// Keeps sums and doublings of counts far from overflow.
constexpr std::uint64_t kLargestCount = std::uint64_t{1} << 60U;

std::string checksum_of(std::string_view bytes) {
  XXH64_canonical_t checksum;
  XXH64_canonicalFromHash(&checksum, XXH3_64bits(bytes.data(), bytes.size()));
  return {std::begin(checksum.digest), std::end(checksum.digest)};
}

void put_headway(ByteWriter& out, const Headway& headway, int version) {
  out.number(headway.position.offset);
  out.number(headway.position.line);
  out.number(headway.position.events);
  out.number(headway.position.clock.count());
  out.number(headway.position.written_time.count());
  out.number(headway.bytes);
  out.number(headway.work);
  if (version == 1) return;
  out.number(headway.position.step_back.count());
  out.number(headway.position.absolute_times);
  out.number(headway.position.parting_due);
}

Headway take_headway(ByteReader& in, const Headway& before, int version) {
  const ReadPosition position{in.number(kLargestCount), in.number(kLargestCount), in.number(kEnd.events - 1),
                              Time(in.number(limits::kDuration.count())), Time(static_cast<Time::rep>(in.number()))};
  Headway headway{position, in.number(kLargestCount), in.number(kLargestCount)};
  if (version > 1) {
    headway.position.step_back = Time(in.number(4 * limits::kDuration.count()));
    headway.position.absolute_times = in.flag();
    headway.position.parting_due = in.flag();
  }
  require_sound(position.written_time >= -2 * limits::kDuration && position.written_time <= 2 * limits::kDuration);
  require_sound(before.spot().within(headway.spot()) && before.position.events < position.events &&
                before.position.offset <= position.offset && before.work <= headway.work);
  return headway;
}

}  // namespace

std::string encode_index(const Index& index) {
  ByteWriter out{std::string(kMagic)};
  out.number(index.version);
  out.number(index.source.stored_bytes);
  out.number(index.source.hash);
  out.number(index.size.cols);
  out.number(index.size.rows);
  out.number(index.duration.count());
  if (index.version > 1) out.number(index.stamp);
  out.number(index.checkpoints.size());
  std::string states;
  for (const Checkpoint& checkpoint : index.checkpoints) {
    put_headway(out, checkpoint.headway, index.version);
    states += checkpoint.state;
    out.number(states.size());
  }
  out.bytes += states;
  return out.bytes + checksum_of(out.bytes);
}

Index decode_index(std::string_view bytes) {
  if (!bytes.starts_with(kMagic)) throw DecodeError("this is not a castdedup index");
  ByteReader in(bytes.substr(kMagic.size()));
  const std::uint64_t version = in.number();
  if (version > kIndexVersion)
    throw DecodeError(fmt::format("the index has version {}, from a newer castdedup", version));
  require_sound(version > 0);

  Index index{
      {in.number(), in.number()}, {in.number<int>(), in.number<int>()}, Time(in.number(limits::kDuration.count()))};
  index.version = static_cast<int>(version);
  if (version > 1) index.stamp = in.number();
  std::vector<std::uint64_t> state_ends;
  Headway headway;
  for (auto count = in.number(); count > 0; --count) {
    headway = take_headway(in, headway, index.version);
    index.checkpoints.push_back({headway});
    state_ends.push_back(in.number());
  }
  std::uint64_t start = 0;
  for (std::size_t i = 0; i < state_ends.size(); start = state_ends[i++]) {
    require_sound(state_ends[i] > start);
    index.checkpoints[i].state = in.take(state_ends[i] - start);
  }
  require_sound(in.rest().size() == kChecksumBytes && headway.position.clock <= index.duration);
  return index;
}

bool checksum_matches(std::string_view bytes) {
  return bytes.size() >= kChecksumBytes && bytes.ends_with(checksum_of(bytes.substr(0, bytes.size() - kChecksumBytes)));
}

}  // namespace castdedup
