#include "cast/read_ahead.hpp"

namespace castdedup {
namespace {

/// Enough to make handing it over cheap.
constexpr std::size_t kBatchBytes = std::size_t{1} << 18;
constexpr std::size_t kCacheLine = 64;

}  // namespace

ReadAhead::ReadAhead(CastReader& reader) : relay_(std::bind_front(read, std::ref(reader))) {}

std::optional<Event> ReadAhead::next() {
  while (next_event_ == current_.events.size()) {
    if (!relay_.take(current_)) return std::nullopt;
    next_event_ = next_byte_ = 0;
  }
  Event event = current_.events[next_event_++];
  event.data = std::string_view(current_.data).substr(next_byte_, event.data.size());
  next_byte_ += event.data.size();
  // The bytes are in the other core's cache.
  for (std::size_t byte = 0; byte < event.data.size(); byte += kCacheLine) __builtin_prefetch(&event.data[byte]);
  return event;
}

void ReadAhead::read(CastReader& reader, const Relay<Batch>::Pass& pass) {
  Batch batch;
  for (bool has_ended = false; !has_ended; pass(batch)) {
    batch.events.clear();
    batch.data.clear();
    while (!has_ended && batch.data.size() + batch.events.size() * sizeof(Event) < kBatchBytes) {
      const auto event = reader.next();
      has_ended = !event;
      if (event) batch.data += batch.events.emplace_back(*event).data;
    }
    batch.stored_bytes_read = reader.input().stored_bytes_read();
  }
}

}  // namespace castdedup
