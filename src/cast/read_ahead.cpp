#include "cast/read_ahead.hpp"

#include <utility>

namespace castdedup {
namespace {

/// Enough to make starting a thread cheap. A smaller recording starts none.
constexpr std::size_t kBatchBytes = std::size_t{1} << 20;
constexpr std::size_t kCacheLine = 64;

}  // namespace

std::optional<Event> ReadAhead::next() {
  while (next_event_ == current_.events.size()) {
    if (current_.is_last) return std::nullopt;
    Batch used = std::exchange(current_, coming_.valid() ? coming_.get() : read({}));
    next_event_ = next_byte_ = 0;
    if (!current_.is_last) coming_ = std::async(std::launch::async, &ReadAhead::read, this, std::move(used));
  }
  Event event = current_.events[next_event_++];
  event.data = std::string_view(current_.data).substr(next_byte_, event.data.size());
  next_byte_ += event.data.size();
  // The bytes are in the other core's cache.
  for (std::size_t byte = 0; byte < event.data.size(); byte += kCacheLine) __builtin_prefetch(&event.data[byte]);
  return event;
}

ReadAhead::Batch ReadAhead::read(Batch batch) {
  batch.events.clear();
  batch.data.clear();
  while (!batch.is_last && batch.data.size() + batch.events.size() * sizeof(Event) < kBatchBytes) {
    const auto event = reader_.next();
    batch.is_last = !event;
    if (event) batch.data += batch.events.emplace_back(*event).data;
  }
  batch.stored_bytes_read = reader_.input().stored_bytes_read();
  return batch;
}

}  // namespace castdedup
