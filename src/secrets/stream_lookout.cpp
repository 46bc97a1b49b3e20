#include "secrets/stream_lookout.hpp"

#include <numeric>
#include <utility>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kGlimpseBytes = std::size_t{1} << 17U;
/// The end of each glimpse starts the next. A private key fits.
constexpr std::size_t kOverlapBytes = std::size_t{1} << 13U;

constexpr bool is_control_byte(char byte) {
  return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
}

}  // namespace

void StreamLookout::feed(std::string_view bytes, Time time) {
  if (!glimpse_.stamps.empty() && glimpse_.stamps.back().byte == glimpse_.text.size()) glimpse_.stamps.pop_back();
  glimpse_.stamps.push_back({glimpse_.text.size(), time});
  while (!bytes.empty()) {
    const bool is_in_string = parser_.is_in_string();
    const char* const start = bytes.data();
    const Token token = parser_.next(bytes);
    const std::string_view taken(start, bytes.data());
    if (is_in_string) {
      add_unprinted(taken, offset_);
    } else if (token.prints()) {
      add(taken, offset_);
    } else if (token.kind != Token::Kind::None && !(token.kind == Token::Kind::Csi && parser_.csi().sets_style())) {
      token.text == "\t" ? add(token.text, offset_) : end_line();
    }
    if (is_in_string != parser_.is_in_string()) end_line();
    offset_ += taken.size();
  }
  if (glimpse_.text.size() >= kGlimpseBytes) pass_on();
}

void StreamLookout::add(std::string_view text, ByteOffset offset) {
  const std::size_t size = glimpse_.text.size();
  glimpse_.text += text;
  if (!is_traced_) return;
  glimpse_.offsets.resize(size, kNoOffset);
  glimpse_.offsets.resize(glimpse_.text.size());
  std::iota(glimpse_.offsets.data() + size, glimpse_.offsets.data() + glimpse_.text.size(), offset);
}

void StreamLookout::add_unprinted(std::string_view bytes, ByteOffset offset) {
  const std::size_t size = glimpse_.text.size();
  add(bytes, offset);
  std::replace_if(glimpse_.text.data() + size, glimpse_.text.data() + glimpse_.text.size(), is_control_byte, '\n');
}

void StreamLookout::end_line() {
  if (!glimpse_.text.ends_with('\n')) glimpse_.text += '\n';
}

void StreamLookout::pass_on() {
  next_(glimpse_);
  // The rest of a line may look like a secret when the whole does not.
  const std::size_t cut =
      std::min(glimpse_.text.find('\n', glimpse_.text.size() - kOverlapBytes), glimpse_.text.size());
  const std::size_t from = cut < glimpse_.text.size() ? cut : glimpse_.text.size() - kOverlapBytes;
  Glimpse rest{.medium = glimpse_.medium, .stamps = {{0, glimpse_.time_of(from)}}};
  if (is_traced_) glimpse_.offsets.resize(glimpse_.text.size(), kNoOffset);
  rest.append(glimpse_, from, glimpse_.text.size());
  for (const auto& [byte, time] : glimpse_.stamps) {
    if (byte > from) rest.stamps.push_back({byte - from, time});
  }
  glimpse_ = std::move(rest);
}

std::string KeyEditor::edit(std::string_view keys) {
  constexpr std::size_t kLongestLine = 1024;
  std::string text;
  for (const char key : keys) {
    if (key == '\x7f' || key == '\b') {
      while (!line_.empty() && is_continuation(line_.back())) line_.pop_back();
      if (!line_.empty()) line_.pop_back();
      is_corrected_ = true;
      continue;
    }
    if (std::exchange(is_corrected_, false)) text.append("\n").append(line_);
    text += key;
    line_ += key;
    if (is_control_byte(key) || line_.size() > kLongestLine) line_.clear();
  }
  return text;
}

}  // namespace castdedup
