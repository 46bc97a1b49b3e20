#include "cast/read_ahead.hpp"

#include <utility>

#include "base/side_thread.hpp"

namespace castdedup {
namespace {

/// Decoding gets a thread of its own only after this many bytes. Until then it would take a core from the others.
constexpr std::uint64_t kWorthAThread = 1U << 21U;
/// Until then a batch is short: a helper is soon back at its own work, and a short job pays for all memory that it
/// touches. A long batch makes it cheap to wake a thread.
constexpr std::size_t kShortBatchBytes = 1U << 15U;
constexpr std::size_t kLongBatchBytes = 1U << 18U;
constexpr std::size_t kCacheLine = 64;

}  // namespace

ReadAhead::~ReadAhead() {
  if (!thread_.joinable()) return;
  Lock lock(mutex_);
  has_ended_ = true;
  lock.unlock();
  changed_.notify_all();
  thread_.join();
}

std::optional<Event> ReadAhead::next() {
  while (next_event_ == current_.events.size()) {
    if (current_.failure) std::rethrow_exception(current_.failure);
    if (current_.is_last) return std::nullopt;
    take_batch();
    next_event_ = next_byte_ = 0;
  }
  Event event = current_.events[next_event_++];
  event.data = std::string_view(current_.data).substr(next_byte_, event.data.size());
  next_byte_ += event.data.size();
  // The bytes may be in another core's cache.
  for (std::size_t byte = 0; byte < event.data.size(); byte += kCacheLine) __builtin_prefetch(&event.data[byte]);
  return event;
}

bool ReadAhead::help() {
  Lock lock(mutex_);
  return is_file_ && !is_long_ && try_to_read(lock);
}

void ReadAhead::take_batch() {
  Lock lock(mutex_);
  if (is_long_ && !has_ended_ && !thread_.joinable()) thread_ = start_side_thread([this] { read_to_end(); });
  while (taken_ == read_) {
    if (!try_to_read(lock)) changed_.wait(lock);
  }
  std::swap(current_, ring_[taken_++ % kBatches]);
  // Waking a thread is dear, so it sleeps until it can read several.
  if (read_ - taken_ == kBatches / 2) changed_.notify_all();
}

bool ReadAhead::try_to_read(Lock& lock) {
  if (is_reading_ || has_ended_ || read_ - taken_ == kBatches) return false;
  Batch& batch = ring_[read_ % kBatches];
  const std::size_t bytes = is_long_ ? kLongBatchBytes : kShortBatchBytes;
  is_reading_ = true;
  lock.unlock();
  batch.read(reader_, bytes);
  lock.lock();
  is_reading_ = false;
  is_long_ = reader_.position().offset >= kWorthAThread;
  has_ended_ |= batch.is_last;
  ++read_;
  changed_.notify_all();
  return true;
}

void ReadAhead::read_to_end() {
  for (Lock lock(mutex_); !has_ended_;) {
    if (!try_to_read(lock)) changed_.wait(lock);
  }
}

void ReadAhead::Batch::read(CastReader& reader, std::size_t bytes) try {
  events.clear();
  data.clear();
  // The last event may run over.
  data.reserve(bytes + bytes / 2);
  while (!is_last && data.size() + events.size() * sizeof(Event) < bytes) {
    const auto event = reader.next();
    is_last = !event;
    if (is_last) break;
    data += event->data;
    events.push_back(*event);
    // A resize is slow to play, and the reader's polls must not run far ahead of it.
    if (event->kind == EventKind::Resize) break;
  }
  stored_bytes_read = reader.input().stored_bytes_read();
} catch (...) {
  failure = std::current_exception();
  is_last = true;
}

}  // namespace castdedup
