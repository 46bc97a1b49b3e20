#include <catch2/catch.hpp>

#include <string>
#include <vector>

#include "dedup/seed.hpp"

namespace castdedup::testing {

TEST_CASE("a seed is found wherever it stands in a text") {
  const std::string seed = "sixteen letters.";
  dedup::SeedTable table(1);
  table.add(seed.data(), 0);
  for (std::size_t before = 0; before < 20; ++before) {
    for (const std::size_t after : {0, 1, 9}) {
      const std::string text = std::string(before, '<') + seed + std::string(after, '>');
      std::vector<std::size_t> places;
      table.scan(text, 1, [&](std::size_t place, std::size_t /*value*/) {
        if (text.substr(place, seed.size()) == seed) places.push_back(place);
      });
      CHECK(places == std::vector{before});
    }
  }
}

}  // namespace castdedup::testing
