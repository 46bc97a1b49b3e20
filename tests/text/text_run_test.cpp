#include "text/text_run.hpp"

#include <catch2/catch.hpp>

#include <string>

namespace castdedup::testing {

TEST_CASE("a run of ASCII ends at the first other byte, wherever that lies among the blocks") {
  const char stop = GENERATE('\n', '\x7f', '\xe2');
  for (std::size_t size = 0; size < 50; ++size) {
    CHECK(ascii_run_length(std::string(size, '~')) == size);
    for (std::size_t run = 0; run < size; ++run)
      CHECK(ascii_run_length(std::string(size, ' ').replace(run, 1, 1, stop)) == run);
  }
}

}  // namespace castdedup::testing
