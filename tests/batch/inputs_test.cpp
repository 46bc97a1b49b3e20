#include "batch/inputs.hpp"

#include <catch2/catch.hpp>

#include "support/files.hpp"

using namespace castdedup;
using namespace castdedup::testing;

TEST_CASE("the search follows links to files, and is trapped by no cycle or pipe") {
  const Scratch scratch;
  REQUIRE(scratch.run("mkdir in; touch a.cast; ln -s ../a.cast in/link.cast; ln -s . in/loop; mkfifo in/pipe.cast")
              .status == 0);
  const auto found = find_inputs({scratch / "in"});
  REQUIRE(found.size() == 2);
  CHECK(found[0].relative == "link.cast");
  CHECK(found[0].error.empty());
  CHECK_THAT(found[1].error, Catch::EndsWith("pipe.cast: not a regular file"));
}

TEST_CASE("a shard is I/N, counted from 1") {
  CHECK(parse_shard("2/3")->index == 2);
  CHECK(parse_shard("3/3")->count == 3);
  for (const char* text : {"0/3", "4/3", "1/0", "-1/3", "1", "1/", "/3", "1/3x", "1/99999999999"})
    CHECK(!parse_shard(text));
}

TEST_CASE("shards split paths evenly, each into exactly one") {
  std::array<int, 3> sizes{};
  for (int file = 0; file < 900; ++file) {
    for (unsigned index = 1; index <= 3; ++index) {
      sizes.at(index - 1) += Shard{index, 3}.holds(std::to_string(file) + ".cast") ? 1 : 0;
    }
  }
  CHECK(sizes[0] + sizes[1] + sizes[2] == 900);
  CHECK(*std::min_element(sizes.begin(), sizes.end()) > 250);
}

TEST_CASE("a path's shard is XXH64 modulo N, plus one") {
  // The published hash of "abc".
  CHECK(Shard{0x44bc2cf5ad770999 % 1000 + 1, 1000}.holds("abc"));
}
