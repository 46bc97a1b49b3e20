#include "text/line.hpp"

#include <algorithm>

#include "base/leb128.hpp"

// The runs follow the text. The first is plain, and may be empty. Each change of style is: the length of the run that
// it ends, a byte of attributes and the cluster flag, fg, bg, the link's length, the link. Lengths are LEB128.
namespace castdedup {
namespace {

constexpr std::uint32_t kClusterFlag = 0x80;
/// A colour is its code in one byte, or this and then the whole code.
constexpr unsigned char kLongColor = 0xff;

/// These bytes are our own, so none is missing.
std::uint32_t take_number(const char*& bytes) {
  std::uint32_t number = static_cast<unsigned char>(*bytes++);
  // Each further byte also takes back the flag of the one before.
  for (unsigned shift = 7; (bytes[-1] & 0x80) != 0; shift += 7)
    number += (static_cast<unsigned char>(*bytes++) - 1U) << shift;
  return number;
}

char* put_color(char* out, Color color) {
  const std::uint32_t code = color.code();
  *out++ = static_cast<char>(std::min<std::uint32_t>(code, kLongColor));
  if (code < kLongColor) return out;
  std::memcpy(out, &code, sizeof code);
  return out + sizeof code;
}

Color take_color(const char*& bytes) {
  std::uint32_t code = static_cast<unsigned char>(*bytes++);
  if (code == kLongColor) std::memcpy(&code, std::exchange(bytes, bytes + sizeof code), sizeof code);
  return Color::from_code(code);
}

}  // namespace

Spans& Spans::operator++() {
  const char* runs = runs_.data();
  do {
    if (std::exchange(started_, true) && runs != runs_.end()) {
      const std::uint32_t flags = static_cast<unsigned char>(*runs++);
      span_.style.attributes = flags & ~kClusterFlag;
      span_.cluster = (flags & kClusterFlag) != 0;
      span_.style.fg = take_color(runs);
      span_.style.bg = take_color(runs);
      const std::size_t link_size = take_number(runs);
      span_.link = {std::exchange(runs, runs + link_size), link_size};
    }
    span_.text = text_.substr(0, runs == runs_.end() ? text_.size() : take_number(runs));
    text_.remove_prefix(span_.text.size());
  } while (span_.text.empty() && !text_.empty());
  runs_ = {runs, runs_.end()};
  return *this;
}

Line::Line(std::string_view text, std::string_view runs) {
  if (text.empty()) return;
  block_ = new (::operator new(sizeof(Block) + text.size() + runs.size())) Block;
  char* const bytes = reinterpret_cast<char*>(block_ + 1);
  bytes_ = bytes;
  text_size_ = static_cast<std::uint32_t>(text.copy(bytes, text.size()));
  runs_size_ = static_cast<std::uint32_t>(runs.copy(bytes + text_size_, runs.size()));
}

Line Line::start(std::size_t size) const {
  if (size >= text_size_) return *this;
  Line result = LineBytes{text(), runs()}.build_start(size);
  result.shown = shown;
  return result;
}

Line LineBytes::build_start(std::size_t size) const {
  // Runs past the end of the text are never read. To cut them off is slow, so a few may stay.
  constexpr std::size_t kSpareBytes = 32;
  if (size == text.size() || runs.size() <= size + kSpareBytes) return {text.substr(0, size), runs};
  return slice_bytes(build(), 0, size);
}

bool Line::operator==(const Line& other) const {
  if (text() != other.text()) return false;
  if (runs() == other.runs()) return true;
  auto theirs = other.spans();
  for (const Span& span : spans()) {
    if (span != *theirs) return false;
    ++theirs;
  }
  return true;
}

Line slice_bytes(const Line& line, std::size_t from, std::size_t to) {
  if (from == 0 && to >= line.text().size()) return line;
  LineBuilder slice;
  for (Span span : line.spans()) {
    const auto start = static_cast<std::size_t>(span.text.data() - line.text().data());
    const std::size_t begin = std::max(from, start);
    const std::size_t end = std::min(to, start + span.text.size());
    if (begin >= end) continue;
    span.text = line.text().substr(begin, end - begin);
    slice.append(span);
  }
  Line result = slice.build();
  result.shown = line.shown;
  return result;
}

void LineBuilder::append(const Line& line) {
  for (const Span& span : line.spans()) append(span);
}

void LineBuilder::append_rest(const LineBuilder& other, const Spans& spans, std::string_view rest) {
  append({rest, (*spans).style, (*spans).link, (*spans).cluster});
  if (spans.text_.empty()) return;
  runs_.end_at(put_leb128(runs_.room_for(kLongestLeb128), text_.size() - run_start_));
  runs_.append(spans.runs_);
  text_.append(spans.text_);
  run_start_ = text_.size() - (other.text_.size() - other.run_start_);
  style_ = other.style_;
  in_cluster_ = other.in_cluster_;
  link_size_ = other.link_size_;
}

void LineBuilder::append_blanks(int count, Style style) {
  if (count <= 0) return;
  append({" ", style});
  const auto more = static_cast<std::size_t>(count - 1);
  text_.end_at(std::fill_n(text_.room_for(more), more, ' '));
}

void LineBuilder::clear() {
  text_.clear();
  runs_.clear();
  run_start_ = 0;
  style_ = {};
  in_cluster_ = false;
  link_size_ = 0;
}

void LineBuilder::swap(LineBuilder& other) noexcept {
  text_.swap(other.text_);
  runs_.swap(other.runs_);
  std::swap(run_start_, other.run_start_);
  std::swap(style_, other.style_);
  std::swap(in_cluster_, other.in_cluster_);
  std::swap(link_size_, other.link_size_);
}

void LineBuilder::append_special(const Span& span) {
  if (span.style != style_ || span.link != last_link() || span.cluster || in_cluster_) {
    start_run(span.style, span.cluster ? kClusterFlag : 0, span.link.size());
    if (!span.link.empty()) runs_.append(span.link);
    link_size_ = static_cast<std::uint32_t>(span.link.size());
    in_cluster_ = span.cluster;
  }
  text_.append(span.text);
}

void LineBuilder::start_run(Style style, std::uint32_t flags, std::size_t link_size) {
  constexpr std::size_t kLongestRecord = 32;
  char* end = put_leb128(runs_.room_for(kLongestRecord), text_.size() - run_start_);
  *end++ = static_cast<char>(style.attributes | flags);
  end = put_color(put_color(end, style.fg), style.bg);
  runs_.end_at(put_leb128(end, link_size));
  run_start_ = text_.size();
  style_ = style;
}

}  // namespace castdedup
