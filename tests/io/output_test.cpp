#include "io/output.hpp"

#include <catch2/catch.hpp>

#include "support/files.hpp"

namespace castdedup::testing {
namespace fs = std::filesystem;
namespace {

void replace(const fs::path& path, std::string_view bytes) {
  Output output(path);
  output.stream() << bytes;
  output.commit();
}

}  // namespace

TEST_CASE("output replaces the old file only when it is committed") {
  const Scratch scratch;
  const std::string more_than_a_buffer(200'000, 'x');
  write_file(scratch / "out", "old");
  Output output(scratch / "out");
  output.stream() << more_than_a_buffer << '!';
  CHECK(read_file(scratch / "out") == "old");
  output.commit();
  CHECK(read_file(scratch / "out") == more_than_a_buffer + '!');
  CHECK(output.bytes_written() == 200'001);
  CHECK(scratch.run("ls -A").out == "out\n");
}

TEST_CASE("output that is abandoned leaves nothing") {
  const Scratch scratch;
  Output(scratch / "out").stream() << "half" << std::flush;
  CHECK(scratch.run("ls -A").out.empty());
}

TEST_CASE("a replaced file keeps its permissions, and a link stays a link") {
  const Scratch scratch;
  write_file(scratch / "private", "old");
  fs::permissions(scratch / "private", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("private", scratch / "link");
  replace(scratch / "link", "new");
  CHECK(fs::is_symlink(scratch / "link"));
  CHECK(scratch.run("stat -c %a private; cat private").out == "600\nnew");
}

TEST_CASE("a failed write is an error, not a stream that goes quiet") {
  CHECK_THROWS_WITH(replace("/dev/full", std::string(GENERATE(1, 200'000), 'x')),
                    "/dev/full: cannot write: No space left on device");
}

TEST_CASE("a link to a file that is not there yet stays a link") {
  const Scratch scratch;
  fs::create_symlink("later", scratch / "link");
  replace(scratch / "link", "new");
  CHECK(read_file(scratch / "later") == "new");
}

}  // namespace castdedup::testing
