#include <catch2/catch.hpp>

#include "replay/index_file.hpp"
#include "support/files.hpp"
#include "support/random_output.hpp"
#include "support/recording.hpp"
#include "support/repeated.hpp"
#include "support/timelines.hpp"

namespace castdedup::testing {
namespace {

/// A copy of the recording and the version 1 index under fixtures/compat/.
struct Indexed {
  Indexed() {
    write_file(path, read_file(fixture("compat/index-v1.cast.zst")));
    write_file(index_path(path), index);
  }

  /// Opens it, checks a late screen against plain playing, and returns the warnings.
  std::string warnings(ReadOptions options = {}) const {
    std::string said;
    options.warn = [&](const FileError& warning) { said += warning.what(); };
    Timeline timeline = open_timeline(path, options);
    Timeline plain([&] { return CastReader(Input::open(path), {.size = options.size}); });
    for (Timeline* each : {&timeline, &plain}) each->seek({.time = plain.duration() * 9 / 10});
    CHECK(timeline.terminal().snapshot() == plain.terminal().snapshot());
    return said;
  }

  Scratch scratch;
  std::string path = scratch / "a.cast.zst";
  std::string index = read_file(fixture("compat/index-v1.cast.zst.idx"));
};

}  // namespace

TEST_CASE("an index of any released version opens, and each of its checkpoints is right") {
  const Indexed indexed;
  const int version = GENERATE(1, 2);
  if (version == 2) write_file(index_path(indexed.path), read_file(fixture("compat/index-v2.idx")));
  CHECK(decode_index(read_file(index_path(indexed.path))).version == version);
  CHECK(indexed.warnings().empty());
  Timeline timeline = open_timeline(indexed.path, {});
  Timeline plain = timeline_of(read_file(indexed.path));
  const std::vector<Checkpoint> checkpoints = timeline.checkpoints().all();
  REQUIRE(checkpoints.size() > 3);
  for (const Checkpoint& checkpoint : checkpoints) {
    for (Timeline* each : {&timeline, &plain}) each->seek({checkpoint.headway.position.events + 1});
    REQUIRE(timeline.terminal().snapshot() == plain.terminal().snapshot());
    REQUIRE(timeline.here() == plain.here());
  }
  CHECK(timeline.duration() == plain.duration());
  CHECK(decode_index(read_file(index_path(indexed.path))).version == kIndexVersion);
}

TEST_CASE("a version 1 index that cannot be written anew is left aside, without a warning") {
  const Indexed indexed;
  const RunResult result = indexed.scratch.run(
      "(ulimit -f 0; castdedup frame a.cast.zst --at end -f txt 2>&1) | cmp - <(castdedup frame - --at end -f txt "
      "<a.cast.zst)");
  CHECK(result.status == 0);
  CHECK(read_file(index_path(indexed.path)) == indexed.index);
}

TEST_CASE("a secret that is overwritten at the same length does not come back from an index of any version") {
  Recording story(40, 5);
  for (int step = 0; step < 3000; ++step) {
    story.wait(1s).print(step == 1234 ? "\x1b[Hkey hunter2"
                                      : "\x1b[3H" + std::string(30, 'x') + repeated("\x1b[m", 60));
  }
  const Scratch scratch;
  const std::string path = scratch / "a.cast";
  write_file(path, story.cast());
  write_index(path, {});
  Index index = decode_index(read_file(index_path(path)));
  REQUIRE(index.checkpoints.back().headway.position.events > 1234);
  index.version = GENERATE(1, kIndexVersion);
  write_file(index_path(path), encode_index(index));

  const RunResult result = scratch.run(R"sh(cp -p a.cast before
    printf '*******' | dd of=a.cast bs=1 conv=notrunc status=none seek="$(grep -bo hunter2 a.cast | cut -d: -f1)"
    touch -r before a.cast
    castdedup frame a.cast --at end -f txt; castdedup cut -q a.cast --from 99% -o -)sh");
  CHECK_THAT(result.out, Catch::StartsWith("key *******\n") && !Catch::Contains("hunter2"));
  CHECK((result.err.find("stale") != std::string::npos) == (index.version > 1));
}

TEST_CASE("an index serves a copy of its recording") {
  const Indexed indexed;
  write_index(indexed.path, {});
  REQUIRE(indexed.scratch.run("cp a.cast.zst copy && mv copy a.cast.zst").status == 0);
  CHECK(indexed.warnings().empty());
  CHECK(open_timeline(indexed.path, {}).checkpoints().all().size() > 3);
}

TEST_CASE("an index that cannot be trusted gets a warning and is not used") {
  Indexed indexed;
  write_index(indexed.path, {});
  indexed.index = read_file(index_path(indexed.path));
  const auto warning_for = [&](const std::string& index) {
    write_file(index_path(indexed.path), index);
    return indexed.warnings();
  };
  using Catch::Contains;
  CHECK_THAT(indexed.warnings({.size = Size{30, 9}}), Contains("the index was made at the size"));
  CHECK_THAT(warning_for(""), Contains("a.cast.zst.idx: this is not a castdedup index; it is not used"));
  CHECK_THAT(warning_for("castdedup index\n\x03"), Contains("version 3, from a newer castdedup"));
  CHECK_THAT(warning_for(indexed.index.substr(0, 200)), Contains("damaged"));
  CHECK_THAT(warning_for(std::string(indexed.index).replace(indexed.index.size() - 20, 2, "??")), Contains("damaged"));

  Index forged = decode_index(indexed.index);
  for (Checkpoint& checkpoint : forged.checkpoints) checkpoint.state = "not a state";
  CHECK_THAT(warning_for(encode_index(forged)), Contains("damaged"));

  write_file(indexed.path, read_file(indexed.path) + zstd("[1, \"o\", \"more\"]\n"));
  CHECK_THAT(warning_for(indexed.index), Contains("stale"));
}

TEST_CASE("an index that is cut anywhere is refused, and one with a byte changed fails its checksum") {
  const Indexed indexed;
  if (GENERATE(false, true)) write_index(indexed.path, {});
  const std::string index = read_file(index_path(indexed.path));
  REQUIRE(encode_index(decode_index(index)) == index);
  for (std::size_t at = 0; at < index.size(); ++at) {
    REQUIRE_THROWS_AS(decode_index(index.substr(0, at)), DecodeError);
    std::string changed = index;
    changed[at] ^= 1;
    REQUIRE_FALSE(checksum_matches(changed));
  }
}

TEST_CASE("a change that keeps the size still changes the fingerprint") {
  const Scratch scratch;
  std::string bytes(1 << 20, 'a');
  write_file(scratch / "one", bytes);
  write_file(scratch / "copy", bytes);
  bytes[5000] = 'b';
  write_file(scratch / "other", bytes);
  CHECK(fingerprint_of(scratch / "one") == fingerprint_of(scratch / "copy"));
  CHECK(fingerprint_of(scratch / "one") != fingerprint_of(scratch / "other"));
}

TEST_CASE("an index stays within 2% of a large recording, and spares reading what lies before a checkpoint") {
  Dice dice(1);
  std::string cast = Recording(200, 60).cast(3);
  while (cast.size() < 4'000'000) {
    std::string noise(200, ' ');
    for (char& letter : noise) letter = static_cast<char>(dice.roll('a', 'z'));
    cast += R"([0.01, "o", ")" + noise + "\"]\n";
  }
  cast.insert(cast.find('\n', cast.size() / 4) + 1, "damage\n");
  const Scratch scratch;
  const std::string path = scratch / "large.cast";
  write_file(path, cast);
  const IndexSummary summary = write_index(path, {});
  CHECK(summary.checkpoints > 2);
  CHECK(summary.bytes == read_file(index_path(path)).size());
  CHECK(summary.bytes <= cast.size() / 50);

  int warnings = 0;
  open_timeline(path, {.warn = [&](const FileError& /*damage*/) { ++warnings; }}).seek(kEnd);
  CHECK(warnings == 0);
  CHECK_THROWS_AS(open_timeline(path, {.strict = true}).seek(kEnd), FileError);
}

TEST_CASE("an index is as private as its recording") {
  const Indexed indexed;
  CHECK(indexed.scratch.run("chmod 700 a.cast.zst; castdedup index a.cast.zst; stat -c %a a.cast.zst.idx").out ==
        "600\n");
}

}  // namespace castdedup::testing
