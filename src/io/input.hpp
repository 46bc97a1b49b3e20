#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/decompressor.hpp"
#include "io/descriptor.hpp"

namespace castdedup {

/// The bytes of a file or a pipe, decompressed if they are zstd or gzip. Throws FileError.
class Input {
 public:
  /// `-` is standard input.
  static Input open(const std::string& path);
  /// Does not end where a file does. Some times a second while no bytes come, it asks whether to wait on.
  static Input follow(const std::string& path, std::function<bool()> waits_on);
  static Input from_bytes(std::string name, std::string bytes);
  /// Another file, which is followed if this one is.
  Input open_alike(const std::string& path) const { return follow(path, waits_on_); }
  bool is_followed() const { return static_cast<bool>(waits_on_); }

  /// The first bytes, up to `count`, which are still to be read afterwards. Call it before any other reading.
  std::string_view start(std::size_t count);
  /// Fills some of the buffer. Returns 0 at the end, which damaged compression brings early.
  std::size_t read(std::span<char> buffer);
  /// Passes over bytes: at once in a plain file, else by reading them.
  void skip(std::uint64_t count);
  /// All that is left. Damage is an error here.
  std::string read_all();

  /// The name for messages.
  const std::string& name() const { return name_; }
  Compression compression() const { return compression_; }
  /// Why the data ended early, once it has.
  const std::optional<std::string>& damage() const { return damage_; }
  /// Bytes taken from the file so far, before decompression.
  std::uint64_t stored_bytes_read() const { return stored_bytes_read_ - unread().size(); }
  /// Unknown for a pipe.
  std::optional<std::uint64_t> stored_size() const { return stored_size_; }

 private:
  Input(std::string name, Descriptor file, std::string bytes, std::function<bool()> waits_on = {});

  std::string_view unread() const { return std::string_view(stored_).substr(stored_position_); }
  std::size_t read_on(std::span<char> buffer);
  std::size_t read_stored(std::span<char> buffer);
  bool wait_for_bytes();
  bool fetch_stored();
  std::size_t read_compressed(std::span<char> buffer);

  std::string name_;
  Descriptor file_;
  std::function<bool()> waits_on_;
  /// Decompressed.
  std::string start_;
  std::string stored_;
  std::size_t stored_position_ = 0;
  std::uint64_t stored_bytes_read_ = 0;
  std::optional<std::uint64_t> stored_size_;
  Compression compression_ = Compression::None;
  std::unique_ptr<Decompressor> decompressor_;
  std::optional<std::string> damage_;
};

std::string name_in_messages(const std::string& path);

/// Whether a path can be read only once.
bool is_pipe(const std::string& path);

}  // namespace castdedup
