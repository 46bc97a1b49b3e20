#include <catch2/catch.hpp>

#include <future>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "base/backlog.hpp"

namespace castdedup::testing {

TEST_CASE("a backlog does every job, in order") {
  std::vector<int> wanted(1000);
  std::iota(wanted.begin(), wanted.end(), 0);
  std::vector<int> done;
  Backlog backlog(GENERATE(Backlog::Limits{}, Backlog::Limits{1, 10}, Backlog::Limits{7, 5000}));
  for (const int number : wanted) backlog.add(1, [&done, number] { done.push_back(number); });
  backlog.clear();
  CHECK(done == wanted);
}

TEST_CASE("a backlog's helper takes up jobs once they weigh enough") {
  std::promise<std::thread::id> doer;
  Backlog backlog({.least = 2, .most = 10});
  backlog.add(1, [&] { doer.set_value(std::this_thread::get_id()); });
  backlog.add(1, [] {});
  CHECK(doer.get_future().get() != std::this_thread::get_id());
}

TEST_CASE("whoever adds too much to a backlog does the work") {
  std::thread::id doer;
  Backlog backlog({.least = 2, .most = 10});
  backlog.add(10, [&] { doer = std::this_thread::get_id(); });
  CHECK(doer == std::this_thread::get_id());
}

TEST_CASE("a backlog throws what a job threw, and does none after it") {
  bool has_gone_on = false;
  Backlog backlog({.least = 1, .most = 10});
  backlog.add(1, [] { throw std::runtime_error("full"); });
  backlog.add(1, [&] { has_gone_on = true; });
  CHECK_THROWS_WITH(backlog.clear(), "full");
  CHECK(!has_gone_on);
}

}  // namespace castdedup::testing
