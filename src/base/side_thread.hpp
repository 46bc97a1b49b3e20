#pragma once

#include <pthread.h>
#include <sched.h>

#include <thread>
#include <utility>

namespace castdedup {

/// Starts a thread on another core than the caller's, and then leaves it free to move. In a virtual machine Linux often
/// starts it on the same one, where two threads that wake each other stay for much of a short job.
template <typename Work>
std::thread start_side_thread(Work work) {
  std::thread thread(std::move(work));
#ifdef __linux__
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return thread;
  cpu_set_t others = allowed;
  CPU_CLR(::sched_getcpu(), &others);
  for (const cpu_set_t& cores : {others, allowed})
    ::pthread_setaffinity_np(thread.native_handle(), sizeof cores, &cores);
#endif
  return thread;
}

}  // namespace castdedup
