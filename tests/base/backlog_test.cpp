#include <catch2/catch.hpp>

#include <future>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

#include "base/backlog.hpp"

namespace castdedup::testing {

TEST_CASE("a backlog does every job, in order") {
  std::vector<int> wanted(1000);
  std::iota(wanted.begin(), wanted.end(), 0);
  std::vector<int> done;
  Backlog backlog(GENERATE(0, 10, 5000));
  {
    const std::jthread helper([&](const std::stop_token& stop) {
      while (!stop.stop_requested()) backlog.help();
    });
    for (const int number : wanted) backlog.add(1, [&done, number] { done.push_back(number); });
    backlog.clear();
  }
  CHECK(done == wanted);
}

TEST_CASE("a helper does one job of a backlog, unless another is at work") {
  Backlog backlog(10);
  bool has_helped_meanwhile = true;
  backlog.add(1, [&] { has_helped_meanwhile = std::async(std::launch::async, [&] { return backlog.help(); }).get(); });
  backlog.add(1, [] {});
  CHECK(backlog.help());
  CHECK_FALSE(has_helped_meanwhile);
  CHECK(backlog.help());
  CHECK_FALSE(backlog.help());
}

TEST_CASE("whoever adds too much to a backlog does the work") {
  int done = 0;
  Backlog backlog(10);
  backlog.add(9, [&] { ++done; });
  CHECK(done == 0);
  backlog.add(1, [&] { ++done; });
  CHECK(done == 2);
}

TEST_CASE("a backlog throws what a job threw, and does none after it") {
  bool has_gone_on = false;
  Backlog backlog(10);
  backlog.add(1, [] { throw std::runtime_error("full"); });
  backlog.add(1, [&] { has_gone_on = true; });
  CHECK(backlog.help());
  CHECK_THROWS_WITH(backlog.clear(), "full");
  CHECK(!has_gone_on);
}

}  // namespace castdedup::testing
