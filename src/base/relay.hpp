#pragma once

#include <array>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

#include "base/side_thread.hpp"

namespace castdedup {

/// Runs a producer on a thread of its own, a few batches ahead of the thread that takes them.
template <typename Batch>
class Relay {
 public:
  /// Hands on a batch, and leaves a used one in its place, whose memory can serve again.
  using Pass = std::function<void(Batch&)>;

  /// Either thread calls `do_chore` when it would have to wait, for as long as that finds something to do. The
  /// producer's thread does so until `take` has returned false.
  explicit Relay(
      std::function<void(const Pass&)> producer, std::function<bool()> do_chore = [] { return false; })
      : do_chore_(std::move(do_chore)),
        thread_(start_side_thread([this, producer = std::move(producer)] { run(producer); })) {}
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  /// Stops the producer at its next batch.
  ~Relay() {
    change([&] { is_over_ = true; });
    thread_.join();
  }

  /// Swaps in the next batch, or returns false after the last. Then it throws what the producer threw.
  bool take(Batch& batch) {
    const auto lock = wait_until([&] { return taken_ < passed_ || has_ended_; });
    if (taken_ == passed_ && failure_) std::rethrow_exception(failure_);
    if (taken_ == passed_) {
      is_over_ = true;
      changed_.notify_one();
      return false;
    }
    std::swap(batch, ring_[taken_++ % kBatches]);
    // Waking a thread is dear, so the producer sleeps until it can make several.
    if (has_ended_ || passed_ - taken_ == kBatches / 2) changed_.notify_one();
    return true;
  }

 private:
  static constexpr std::size_t kBatches = 6;
  struct Abandoned {};

  void run(const std::function<void(const Pass&)>& producer) {
    try {
      producer([this](Batch& batch) { pass(batch); });
    } catch (...) {
      change([&] { failure_ = std::current_exception(); });
    }
    change([&] { has_ended_ = true; });
    // Each batch that is yet to be taken may bring more chores.
    for (std::size_t seen = 0;;) {
      const auto lock = wait_until([&] { return taken_ > seen || is_over_; });
      if (is_over_) return;
      seen = taken_;
    }
  }

  void pass(Batch& batch) {
    auto lock = wait_until([&] { return passed_ - taken_ < kBatches || is_over_; });
    if (is_over_) throw Abandoned();
    std::swap(batch, ring_[passed_++ % kBatches]);
    lock.unlock();
    changed_.notify_one();
  }

  std::unique_lock<std::mutex> wait_until(const auto& is_ready) {
    std::unique_lock lock(mutex_);
    for (bool has_worked = true; has_worked && !is_ready(); lock.lock()) {
      lock.unlock();
      has_worked = do_chore_();
    }
    changed_.wait(lock, is_ready);
    return lock;
  }

  void change(const auto& how) {
    const std::lock_guard lock(mutex_);
    how();
    changed_.notify_one();
  }

  std::function<bool()> do_chore_;
  std::mutex mutex_;
  /// Only one thread at a time has cause to wait.
  std::condition_variable changed_;
  std::array<Batch, kBatches> ring_;
  std::size_t passed_ = 0;
  std::size_t taken_ = 0;
  bool has_ended_ = false;
  /// No more will be taken.
  bool is_over_ = false;
  std::exception_ptr failure_;
  std::thread thread_;
};

}  // namespace castdedup
