#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "io/input.hpp"

namespace castdedup {

/// Splits input into lines without copying them.
class LineReader {
 public:
  /// This many bytes can be read past the end of any line, as vectorised parsers need.
  static constexpr std::size_t kPadding = 64;

  /// A line of more than `max_line_bytes` is a FileError.
  LineReader(Input input, std::size_t max_line_bytes);

  /// The next line without its LF, valid until the next call.
  std::optional<std::string_view> next();
  /// Lines that pass this test are whole without their LF, so that a reader of a growing file does not wait for it.
  void take_for_whole(std::function<bool(std::string_view)> is_whole) { is_whole_ = std::move(is_whole); }

  /// The line that starts `distance` bytes after the next one does, which is then moved past it. Nothing is taken,
  /// but the line last returned is no longer valid.
  std::optional<std::string_view> peek(std::size_t& distance);
  /// The next bytes, whatever lines they make; fewer only at the end. They are valid until the next call.
  std::string_view peek_bytes(std::size_t count);
  std::string_view take_bytes(std::size_t count);
  /// Goes forwards to an earlier reader's `offset()` and `line_number()`.
  void skip_to(std::uint64_t offset, std::size_t line_number);

  /// Of the line last returned, from 1.
  std::size_t line_number() const { return line_number_; }
  /// Whether the line last returned had no LF.
  bool unterminated() const { return unterminated_; }
  /// Where the next line starts, in decompressed bytes.
  std::uint64_t offset() const { return offset_; }
  const Input& input() const { return input_; }

 private:
  bool fill();

  Input input_;
  std::size_t max_line_bytes_;
  std::function<bool(std::string_view)> is_whole_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t offset_ = 0;
  std::size_t line_number_ = 0;
  bool unterminated_ = false;
};

}  // namespace castdedup
