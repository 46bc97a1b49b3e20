// The parts of scripts/bench that a shell cannot do.
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "rivals.hpp"
#include "shapes.hpp"
#include "workloads.hpp"

int main(int argc, char** argv) {
  using namespace castdedup::benchmark;
  try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 3 && words[0] == "write") {
      write_workload(std::cout, words[1], std::stoull(words[2]) * 1'000'000);
    } else if (words.size() == 3 && words[0] == "shape") {
      write_shape(std::cout, words[1], std::stoi(words[2]));
    } else if (words.size() == 3 && words[0] == "feed") {
      feed_rival(words[1], words[2]);
    } else {
      throw std::invalid_argument("usage: bench_tool write WORKLOAD MEGABYTES | shape NAME SIZE | feed RIVAL FILE");
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
