// The recent past of a live terminal. An event that leaves the ring is played into a second terminal, which so
// always holds the snapshot that the oldest event starts from: the ring is exact, with no snapshots in between.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "cast/writer.hpp"
#include "terminal/terminal.hpp"

namespace castdedup {

struct RingOptions {
  /// How far back it reaches, if the budget allows.
  std::optional<Time> keep;
  std::size_t budget_bytes = std::size_t{16} << 20;
};

class Ring {
 public:
  Ring(Header header, RingOptions options);

  void add(const Event& event);
  /// Puts an event after those of its time, unless that has left the ring.
  void insert(const Event& event);
  /// Writes a recording that opens with the screen as it stood before the oldest event, and lasts until `now`.
  void write(CastWriter::Sink sink, Time now, const Provenance& provenance = {});

  /// The time that `write` makes 0.
  Time start() const { return start_; }
  /// The memory that the events take.
  std::size_t bytes() const { return bytes_; }

 private:
  struct Entry {
    Event event;
    std::string data;

    Event view() const { return {event.time, event.kind, data, event.size}; }
    std::size_t bytes() const;
  };

  void expire(Time now);

  Header header_;
  RingOptions options_;
  Terminal opening_;
  Time start_{};
  std::deque<Entry> entries_;
  std::size_t bytes_ = 0;
};

}  // namespace castdedup
