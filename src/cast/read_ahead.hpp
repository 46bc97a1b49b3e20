// Short cut: decodes events on a second thread while the first emulates them.
#pragma once

#include <cstdint>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "cast/reader.hpp"

namespace castdedup {

/// Gives a reader's events, a batch behind it. The reader must not be used until they have ended.
class ReadAhead {
 public:
  explicit ReadAhead(CastReader& reader) : reader_(reader) {}

  /// Throws what the reader threw, though it may not give the last events before that.
  std::optional<Event> next();
  std::uint64_t stored_bytes_read() const { return current_.stored_bytes_read; }

 private:
  struct Batch {
    /// Only the lengths of their data count: the bytes are in `data`, end to end.
    std::vector<Event> events;
    std::string data;
    std::uint64_t stored_bytes_read = 0;
    bool is_last = false;
  };

  Batch read(Batch batch);

  CastReader& reader_;
  Batch current_;
  std::size_t next_event_ = 0;
  std::size_t next_byte_ = 0;
  /// Destroying it waits for the thread.
  std::future<Batch> coming_;
};

}  // namespace castdedup
