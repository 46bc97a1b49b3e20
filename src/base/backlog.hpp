#pragma once

#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <utility>

namespace castdedup {

/// Jobs that are done in order, one at a time, by whichever thread has nothing better to do.
class Backlog {
 public:
  /// Once this weight is waiting, the thread that adds to it does the work. So with 0 each job is done at once.
  explicit Backlog(std::size_t most) : most_(most) {}

  void add(std::size_t weight, std::function<void()> job) {
    std::unique_lock lock(mutex_);
    jobs_.push_back({weight, std::move(job)});
    if ((weight_ += weight) < most_) return;
    lock.unlock();
    clear();
  }

  /// Does a job, or returns false if there is none or another thread is at work.
  bool help() {
    const std::unique_lock turn(turn_, std::try_to_lock);
    return turn && do_next();
  }

  /// Returns when all jobs are done, or throws what one of them threw.
  void clear() {
    const std::lock_guard turn(turn_);
    while (do_next()) {
    }
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Job {
    std::size_t weight = 0;
    std::function<void()> work;
  };

  bool do_next() {
    std::unique_lock lock(mutex_);
    if (jobs_.empty() || failure_) return false;
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    weight_ -= job.weight;
    lock.unlock();
    try {
      job.work();
    } catch (...) {
      failure_ = std::current_exception();
    }
    return true;
  }

  std::size_t most_;
  std::mutex mutex_;
  std::deque<Job> jobs_;
  std::size_t weight_ = 0;
  /// Held while a job is done. It guards the failure too.
  std::mutex turn_;
  std::exception_ptr failure_;
};

}  // namespace castdedup
