// Short cut: decodes events on a second thread while the first emulates them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/relay.hpp"
#include "cast/reader.hpp"

namespace castdedup {

/// Gives a reader's remaining events. The reader must not be used until they have ended.
class ReadAhead {
 public:
  explicit ReadAhead(CastReader& reader);

  /// Throws what the reader threw, though it may not give the last events before that.
  std::optional<Event> next();
  std::uint64_t stored_bytes_read() const { return current_.stored_bytes_read; }

 private:
  struct Batch {
    /// Only the lengths of their data count: the bytes are in `data`, end to end.
    std::vector<Event> events;
    std::string data;
    std::uint64_t stored_bytes_read = 0;
  };

  static void read(CastReader& reader, const Relay<Batch>::Pass& pass);

  Batch current_;
  std::size_t next_event_ = 0;
  std::size_t next_byte_ = 0;
  Relay<Batch> relay_;
};

}  // namespace castdedup
