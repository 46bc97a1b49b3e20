#include <catch2/catch.hpp>

#include <fstream>

#include "replay/mark.hpp"
#include "support/files.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"

namespace castdedup::testing {
namespace {

const std::string kV2 = R"({"version": 2, "width": 9, "height": 3, "mine": [1]})";
const std::string kV3 = R"({"version": 3, "term": {"cols": 9, "rows": 3}})";

std::string marked(const std::string& cast, const Spot& spot) {
  const Scratch scratch;
  write_file(scratch / "a.cast", cast);
  add_marker(scratch / "a.cast", spot, "bug: \"x\"");
  return read_file(scratch / "a.cast");
}

std::string marker_at(const std::string& time) {
  return "[" + time + R"(, "m", "bug: \"x\""])";
}

}  // namespace

TEST_CASE("marking keeps a byte order mark, CRLF, unknown events and damaged lines") {
  const std::string before = "\xef\xbb\xbf" + kV2 + "\r\n[1.0,\"o\",\"a\"]\r\n";
  const std::string after = "\r\nnonsense\r\n[3e0, \"z\", {}]\r\n[4, \"o\", \"to";
  CHECK(marked(before + after, {.time = 2s}) == before + marker_at("2.000") + "\r\n" + after);
}

TEST_CASE("marking a v3 recording takes the marker's interval out of the next event's") {
  CHECK(
      marked(kV3 + "\n[1, \"o\", \"a\"]\n# note\n[ 2.0005 , \"o\", \"b,c\"]\n[1, \"o\", \"d\"]\n", {.time = 1500ms}) ==
      kV3 + "\n[1, \"o\", \"a\"]\n" + marker_at("0.500") + "\n# note\n[1.500500, \"o\", \"b,c\"]\n[1, \"o\", \"d\"]\n");
}

TEST_CASE("marking after times have stepped back moves no event") {
  const std::string cast = kV2 + "\n[5, \"o\", \"a\"]\n[0, \"o\", \"b\"]\n[2, \"o\", \"c\"]\n";
  CHECK(events_of(marked(cast, {.time = 6s})) == std::vector<std::string>{"5 o a", "5 o b", "6 m bug: \"x\"", "7 o c"});
}

TEST_CASE("a marker at the end follows the last whole event") {
  const std::string cast = kV3 + "\n[1, \"o\", \"a\"]";
  CHECK(marked(cast, kEnd) == cast + "\n" + marker_at("0.000"));
  CHECK(marked(cast + "\n[1, \"o", {.time = 1h}) == cast + "\n" + marker_at("0.000") + "\n[1, \"o");
  CHECK(marked(kV3 + "\n", kEnd) == kV3 + "\n" + marker_at("0.000") + "\n");
}

TEST_CASE("a compressed recording stays compressed in the same way when it is marked") {
  const std::string cast = kV2 + "\n[1, \"o\", \"a\"]\n";
  const std::string packed = GENERATE_COPY(gzip(cast), zstd(cast));
  Input result = Input::from_bytes("result", marked(packed, kEnd));
  CHECK(result.compression() == compression_of(packed));
  CHECK(result.read_all() == marked(cast, kEnd));
}

TEST_CASE("a recording that marking would harm is left as it is") {
  const Scratch scratch;
  const std::string path = scratch / "a.cast";
  const auto refuses = [&](const std::string& cast, const std::string& cause, bool held_open = false) {
    write_file(path, cast);
    const auto recorder = held_open ? std::ofstream(path, std::ios::app) : std::ofstream();
    CHECK_THROWS_WITH(add_marker(path, kEnd, "x"), Catch::Contains(cause));
    CHECK(read_file(path) == cast);
  };
  refuses(Recording(9, 3).print("a").cast(1), "v1 has no markers");
  refuses(zstd(kV2 + "\n") + zstd("[1, \"o\", \"a\"]\n").substr(0, 12), "would lose the rest");
  refuses(kV2 + "\n", "still being written", true);
  CHECK(scratch.run("ls -A").out == "a.cast\n");
}

}  // namespace castdedup::testing
