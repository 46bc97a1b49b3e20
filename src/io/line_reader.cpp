#include "io/line_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "castdedup/file_error.hpp"

namespace castdedup {
namespace {

// Small enough to stay in the processor's cache between being read and being parsed.
constexpr std::size_t kReadBytes = std::size_t{64} << 10;

}  // namespace

LineReader::LineReader(Input input, std::size_t max_line_bytes)
    : input_(std::move(input)), max_line_bytes_(max_line_bytes) {}

std::optional<std::string_view> LineReader::next() {
  std::size_t taken = 0;
  const auto line = peek(taken);
  unterminated_ = !line || taken == line->size();
  if (!line) return std::nullopt;
  begin_ += taken;
  offset_ += taken;
  ++line_number_;
  return line;
}

std::optional<std::string_view> LineReader::peek(std::size_t& distance) {
  std::size_t length = 0;
  bool ends = false;
  do {
    const std::string_view waiting(buffer_.data() + begin_ + distance, end_ - begin_ - distance);
    const std::size_t newline = waiting.find('\n', length);
    ends = newline != std::string_view::npos;
    length = std::min(newline, waiting.size());
    if (length > max_line_bytes_) {
      const auto passed = static_cast<std::size_t>(std::count(waiting.data() - distance, waiting.data(), '\n'));
      throw FileError(input_.name(), line_number_ + passed + 1,
                      fmt::format("line length is over the limit of {} MiB", max_line_bytes_ >> 20));
    }
    if (!ends && is_whole_ && is_whole_(waiting)) break;
  } while (!ends && fill());
  if (!ends && length == 0) return std::nullopt;
  const std::string_view line(buffer_.data() + begin_ + distance, length);
  distance += ends ? length + 1 : length;
  return line;
}

std::string_view LineReader::peek_bytes(std::size_t count) {
  while (end_ - begin_ < count && fill()) {
  }
  return {buffer_.data() + begin_, std::min(count, end_ - begin_)};
}

std::string_view LineReader::take_bytes(std::size_t count) {
  const std::string_view bytes = peek_bytes(count);
  begin_ += bytes.size();
  offset_ += bytes.size();
  line_number_ += static_cast<std::size_t>(std::ranges::count(bytes, '\n'));
  return bytes;
}

void LineReader::skip_to(std::uint64_t offset, std::size_t line_number) {
  if (offset < offset_) throw FileError(input_.name(), "cannot go back in a stream");
  const std::uint64_t distance = offset - offset_;
  const std::size_t buffered = std::min<std::size_t>(distance, end_ - begin_);
  begin_ += buffered;
  input_.skip(distance - buffered);
  offset_ = offset;
  line_number_ = line_number;
}

bool LineReader::fill() {
  if (begin_ > 0) std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  buffer_.resize(std::max(buffer_.size(), end_ + kReadBytes + kPadding));
  const std::size_t count = input_.read({buffer_.data() + end_, kReadBytes});
  end_ += count;
  return count > 0;
}

}  // namespace castdedup
