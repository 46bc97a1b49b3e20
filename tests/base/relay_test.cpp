#include <catch2/catch.hpp>

#include <future>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "base/relay.hpp"

namespace castdedup::testing {
namespace {

void count_to(int end, const Relay<int>::Pass& pass) {
  for (int number = 0; number < end; ++number) {
    int batch = number;
    pass(batch);
  }
}

}  // namespace

TEST_CASE("a relay hands on every batch, in order") {
  std::vector<int> wanted(GENERATE(0, 1, 1000));
  std::iota(wanted.begin(), wanted.end(), 0);
  Relay<int> relay(std::bind_front(count_to, static_cast<int>(wanted.size())));
  std::vector<int> taken;
  for (int batch = 0; relay.take(batch);) taken.push_back(batch);
  CHECK(taken == wanted);
}

TEST_CASE("a relay throws what its producer threw, after the batches before that") {
  Relay<int> relay([](const auto& pass) {
    count_to(1, pass);
    throw std::runtime_error("damaged");
  });
  int batch = 0;
  CHECK(relay.take(batch));
  CHECK_THROWS_WITH(relay.take(batch), "damaged");
}

TEST_CASE("a relay's thread does chores rather than wait") {
  std::promise<void> chore;
  std::once_flag once;
  const auto do_chore = [&] {
    std::call_once(once, [&] { chore.set_value(); });
    return false;
  };
  int batch = -1;
  SECTION("for a batch") {
    const auto count_after_chore = [&](const auto& pass) {
      chore.get_future().wait();
      count_to(1, pass);
    };
    Relay<int>(count_after_chore, do_chore).take(batch);
  }
  SECTION("for room") {
    Relay<int> relay(std::bind_front(count_to, 1000), do_chore);
    chore.get_future().wait();
    relay.take(batch);
  }
  CHECK(batch == 0);
}

TEST_CASE("a relay's thread that has passed its last batch does the chores that come as that is taken") {
  std::promise<void> idle;
  std::promise<void> busy;
  int chores = 0;
  const auto do_chore = [&] {
    if (++chores <= 2) (chores == 1 ? idle : busy).set_value();
    return false;
  };
  Relay<int> relay(std::bind_front(count_to, 1), do_chore);
  idle.get_future().wait();
  int batch = -1;
  REQUIRE(relay.take(batch));
  CHECK(busy.get_future().wait_for(std::chrono::minutes(1)) == std::future_status::ready);
}

TEST_CASE("a relay's thread ends once the last batch has been taken") {
  std::promise<void> end;
  Relay<int> relay([&](const auto& /*pass*/) { end.set_value_at_thread_exit(); });
  int batch = 0;
  REQUIRE_FALSE(relay.take(batch));
  CHECK(end.get_future().wait_for(std::chrono::minutes(1)) == std::future_status::ready);
}

TEST_CASE("a relay that is given up stops its producer") {
  bool has_finished = false;
  {
    Relay<int> relay([&](const auto& pass) {
      count_to(1000, pass);
      has_finished = true;
    });
    int batch = 0;
    CHECK(relay.take(batch));
  }
  CHECK_FALSE(has_finished);
}

}  // namespace castdedup::testing
