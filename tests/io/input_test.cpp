#include "io/input.hpp"

#include <catch2/catch.hpp>

#include "castdedup/file_error.hpp"
#include "support/files.hpp"
#include "support/random_output.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

using Catch::Contains;

std::string all_of(std::string bytes) {
  return Input::from_bytes("file", std::move(bytes)).read_all();
}

/// Several blocks long, even when compressed.
std::string long_text() {
  Dice dice(1);
  std::string text(400'000, ' ');
  for (char& byte : text) byte = static_cast<char>(dice.roll('!', '~'));
  return text;
}

}  // namespace

TEST_CASE("all zstd frames and gzip members are read") {
  using namespace std::string_literals;
  const std::string skippable_frame = "\x50\x2a\x4d\x18\x02\0\0\0hi"s;
  CHECK(all_of(skippable_frame + zstd("one ") + zstd("") + zstd(long_text())) == "one " + long_text());
  CHECK(all_of(gzip("one ") + gzip("") + gzip(long_text())) == "one " + long_text());
}

TEST_CASE("damaged compression ends the data, and says why") {
  const auto compress = GENERATE(&gzip, &zstd);
  Input input = Input::from_bytes("file", compress("sound") + "not compressed at all");
  std::string buffer(100, '\0');
  CHECK(buffer.substr(0, input.read(buffer)) == "sound");
  CHECK(input.read(buffer) == 0);
  CHECK_THAT(input.damage().value_or(""), Catch::StartsWith("bad "));
  CHECK_THROWS_WITH(all_of(compress("sound").substr(0, 9)), "file: the compressed data is cut short");
}

TEST_CASE("skipping lands on the same byte in plain and compressed files") {
  const std::string text = long_text();
  const Scratch scratch;
  write_file(scratch / "file", GENERATE_REF(as<std::string>(), text, gzip(text), zstd(text)));
  Input input = Input::open(scratch / "file");
  input.skip(3);
  input.skip(300'000);
  CHECK(input.read_all() == text.substr(300'003));
}

TEST_CASE("a missing file and a folder are named with the cause") {
  const Scratch scratch;
  CHECK_THROWS_WITH(Input::open(scratch / "absent"), Contains("absent: cannot open: No such file"));
  CHECK_THROWS_WITH(Input::open(scratch / "."), Contains("cannot read: Is a directory"));
}

TEST_CASE("compression is known by content, also from a pipe that gives a byte at a time") {
  const Scratch scratch;
  write_file(scratch / "wrong.txt", GENERATE(&gzip, &zstd)(Recording(20, 3).print("one\n").cast()));
  CHECK(scratch.run("castdedup wrong.txt -f txt").out == "one\n");
  CHECK(scratch.run("(head -c 1; sleep 0.1; dd bs=1 status=none) <wrong.txt | castdedup - -f txt").out == "one\n");
}

}  // namespace castdedup::testing
