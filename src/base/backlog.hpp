#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "base/side_thread.hpp"

namespace castdedup {

/// Jobs that are done in order, one at a time, by a helping thread or by the one that adds them.
class Backlog {
 public:
  /// The weight for which waking the helper pays, and the most that may wait.
  struct Limits {
    std::size_t least = 0;
    std::size_t most = 0;
  };

  /// With no limits each job is done at once, and there is no helper.
  explicit Backlog(Limits limits) : limits_(limits) {}
  Backlog(const Backlog&) = delete;
  Backlog& operator=(const Backlog&) = delete;
  /// Jobs that have not been taken up stay undone.
  ~Backlog() {
    if (!helper_.joinable()) return;
    change([&] { is_abandoned_ = true; });
    grown_.notify_one();
    helper_.join();
  }

  void add(std::size_t weight, std::function<void()> job) {
    const std::size_t waiting = change([&] {
      jobs_.push_back(std::move(job));
      return weight_ += weight;
    });
    if (waiting >= limits_.most) return clear();
    if (waiting < limits_.least) return;
    if (!helper_.joinable()) helper_ = start_side_thread([this] { help(); });
    grown_.notify_one();
  }

  /// Returns when all jobs are done, or throws what one of them threw.
  void clear() {
    if (const std::exception_ptr failure = work()) std::rethrow_exception(failure);
  }

 private:
  template <typename How>
  auto change(const How& how) -> decltype(how()) {
    const std::lock_guard lock(mutex_);
    return how();
  }

  std::exception_ptr work() {
    const std::lock_guard turn(turn_);
    auto jobs = change([&] {
      weight_ = 0;
      return std::exchange(jobs_, {});
    });
    try {
      for (auto job = jobs.begin(); job != jobs.end() && !failure_; ++job) std::exchange(*job, nullptr)();
    } catch (...) {
      failure_ = std::current_exception();
    }
    return failure_;
  }

  void help() {
    while (wait_for_work()) work();
  }

  bool wait_for_work() {
    std::unique_lock lock(mutex_);
    grown_.wait(lock, [&] { return weight_ >= limits_.least || is_abandoned_; });
    return !is_abandoned_;
  }

  Limits limits_;
  std::mutex mutex_;
  std::condition_variable grown_;
  std::vector<std::function<void()>> jobs_;
  std::size_t weight_ = 0;
  bool is_abandoned_ = false;
  /// Held while jobs are done. It guards the failure too.
  std::mutex turn_;
  std::exception_ptr failure_;
  std::thread helper_;
};

}  // namespace castdedup
