// Short cut: other threads decode events while one emulates them.
#pragma once

#include <array>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "cast/reader.hpp"

namespace castdedup {

/// Gives a reader's remaining events to one thread, which decodes those that no other has. A long recording gets a
/// thread just for that. Nothing else may use the reader until `next` has given its last.
class ReadAhead {
 public:
  explicit ReadAhead(CastReader& reader) : reader_(reader) {}
  ReadAhead(const ReadAhead&) = delete;
  ReadAhead& operator=(const ReadAhead&) = delete;
  ~ReadAhead();

  /// Throws what the reader threw.
  std::optional<Event> next();
  std::uint64_t stored_bytes_read() const { return current_.stored_bytes_read; }
  /// Decodes some events, or returns false if there is no need or another thread is at work. Any thread may call it.
  /// It declines for a pipe, which might keep it from its own work for long.
  bool help();

 private:
  static constexpr std::size_t kBatches = 6;
  using Lock = std::unique_lock<std::mutex>;

  struct Batch {
    /// Only the lengths of their data count: the bytes are in `data`, end to end.
    std::vector<Event> events;
    std::string data;
    std::uint64_t stored_bytes_read = 0;
    bool is_last = false;
    std::exception_ptr failure;

    void read(CastReader& reader, std::size_t bytes);
  };

  void take_batch();
  bool try_to_read(Lock& lock);
  void read_to_end();

  CastReader& reader_;
  const bool is_file_ = reader_.input().stored_size().has_value();
  Batch current_;
  std::size_t next_event_ = 0;
  std::size_t next_byte_ = 0;
  std::thread thread_;

  /// It guards all below.
  std::mutex mutex_;
  std::condition_variable changed_;
  std::array<Batch, kBatches> ring_;
  std::size_t read_ = 0;
  std::size_t taken_ = 0;
  bool is_reading_ = false;
  bool is_long_ = false;
  /// No more will be read.
  bool has_ended_ = false;
};

}  // namespace castdedup
