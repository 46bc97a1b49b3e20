#include "replay/ring.hpp"

#include <algorithm>

#include "replay/clip.hpp"

namespace castdedup {
namespace {

/// What malloc adds to each block, at most.
constexpr std::size_t kAllocationBytes = 32;

}  // namespace

std::size_t Ring::Entry::bytes() const {
  return sizeof(Entry) + data.capacity() + kAllocationBytes;
}

Ring::Ring(Header header, RingOptions options)
    : header_(std::move(header)), options_(options), opening_(header_.size) {}

void Ring::add(const Event& event) {
  entries_.push_back({event, std::string(event.data)});
  bytes_ += entries_.back().bytes();
  expire(event.time);
}

void Ring::insert(const Event& event) {
  if (event.time < start_) return;
  const auto is_before = [&](const Entry& entry) { return entry.event.time <= event.time; };
  const auto place = std::partition_point(entries_.begin(), entries_.end(), is_before);
  bytes_ += entries_.insert(place, {event, std::string(event.data)})->bytes();
}

void Ring::write(CastWriter::Sink sink, Time now, const Provenance& provenance) {
  expire(now);
  ClipWriter clip(std::move(sink), header_, opening_.snapshot(), start_, provenance);
  for (const Entry& entry : entries_) clip.write(entry.view());
  clip.hold_until(now);
}

void Ring::expire(Time now) {
  if (options_.keep) start_ = std::max(start_, now - *options_.keep);
  while (!entries_.empty() && (bytes_ > options_.budget_bytes || entries_.front().event.time < start_)) {
    const Entry& oldest = entries_.front();
    opening_.play(oldest.view());
    start_ = std::max(start_, oldest.event.time);
    bytes_ -= oldest.bytes();
    entries_.pop_front();
  }
}

}  // namespace castdedup
