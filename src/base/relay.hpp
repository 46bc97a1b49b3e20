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

  explicit Relay(std::function<void(const Pass&)> producer)
      : thread_(start_side_thread([this, producer = std::move(producer)] { run(producer); })) {}
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  /// Stops the producer at its next batch.
  ~Relay() {
    change([&] { is_abandoned_ = true; });
    thread_.join();
  }

  /// Swaps in the next batch, or returns false after the last. Then it throws what the producer threw.
  bool take(Batch& batch) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return taken_ < passed_ || has_ended_; });
    if (taken_ == passed_ && failure_) std::rethrow_exception(failure_);
    if (taken_ == passed_) return false;
    std::swap(batch, ring_[taken_++ % kBatches]);
    // Waking a thread is dear, so the producer sleeps until it can make several.
    if (passed_ - taken_ == kBatches / 2) changed_.notify_one();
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
  }

  void pass(Batch& batch) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return passed_ - taken_ < kBatches || is_abandoned_; });
    if (is_abandoned_) throw Abandoned();
    std::swap(batch, ring_[passed_++ % kBatches]);
    lock.unlock();
    changed_.notify_one();
  }

  void change(const auto& how) {
    const std::lock_guard lock(mutex_);
    how();
    changed_.notify_one();
  }

  std::mutex mutex_;
  /// Only one thread at a time has cause to wait.
  std::condition_variable changed_;
  std::array<Batch, kBatches> ring_;
  std::size_t passed_ = 0;
  std::size_t taken_ = 0;
  bool has_ended_ = false;
  bool is_abandoned_ = false;
  std::exception_ptr failure_;
  std::thread thread_;
};

}  // namespace castdedup
