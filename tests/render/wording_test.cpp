#include "render/wording.hpp"

#include <catch2/catch.hpp>

using namespace castdedup;
using namespace std::chrono_literals;

TEST_CASE("figures are put for people") {
  CHECK(counted(1, "line") == "1 line");
  CHECK(counted(60000, "line") == "60,000 lines");
  CHECK(byte_size(1023) == "1023 B");
  CHECK(byte_size(1024) == "1.0 KiB");
  CHECK(byte_size(3 << 19) == "1.5 MiB");
  CHECK(short_time(3599900ms) == "59:59");
  CHECK(short_time(100h + 3s) == "100:00:03");
  CHECK(reduction(60000, 4000, 108) == "60,000 → 4,000 lines, 15.0x, 108 epochs");
}
