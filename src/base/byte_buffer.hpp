#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

namespace castdedup {

/// A string that only grows at its end. Unlike std::string it inlines, and it can be written to in place: a terminal
/// appends a few bytes at a time, millions of times a second.
class ByteBuffer {
 public:
  std::string_view view() const { return {storage_.data(), size_}; }
  std::size_t size() const { return size_; }
  void clear() { size_ = 0; }
  void swap(ByteBuffer& other) noexcept {
    storage_.swap(other.storage_);
    std::swap(size_, other.size_);
  }

  /// `bytes` must not be empty.
  void append(std::string_view bytes) {
    copy(bytes, room_for(bytes.size()));
    size_ += bytes.size();
  }

  /// Where to write up to `count` bytes. `end_at` then takes them in.
  char* room_for(std::size_t count) {
    if (size_ + count > storage_.size()) grow(count);
    return storage_.data() + size_;
  }
  void end_at(const char* end) { size_ = static_cast<std::size_t>(end - storage_.data()); }

 private:
  /// A row of a usual screen fits.
  static constexpr std::size_t kLeast = 128;

  /// A call costs more than a few bytes do.
  static void copy(std::string_view bytes, char* to) {
    const auto copy_ends = [&]<std::size_t kLength>() {
      std::memcpy(to, bytes.data(), kLength);
      std::memcpy(to + bytes.size() - kLength, bytes.end() - kLength, kLength);
    };
    if (bytes.size() > 16) return void(std::memcpy(to, bytes.data(), bytes.size()));
    if (bytes.size() >= 8) return copy_ends.template operator()<8>();
    if (bytes.size() >= 4) return copy_ends.template operator()<4>();
    to[0] = bytes.front();
    to[bytes.size() / 2] = bytes[bytes.size() / 2];
    to[bytes.size() - 1] = bytes.back();
  }

  [[gnu::cold]] void grow(std::size_t count) { storage_.resize(std::max({size_ + count, 2 * size_, kLeast})); }

  /// Unlike a string it is cheap to swap, and each erased row is swapped.
  std::vector<char> storage_;
  std::size_t size_ = 0;
};

}  // namespace castdedup
