#include "text/line.hpp"

#include <algorithm>

#include "base/leb128.hpp"

// The runs after the text are LEB128 numbers. The first run is plain, and may be empty. Each
// change of style is: the length of the run that it ends, attributes and the cluster flag, fg, bg, the link's length,
// the link.
namespace castdedup {
namespace {

constexpr std::uint32_t kClusterFlag = 0x80;

std::uint32_t take_number(std::string_view& bytes) {
  // These bytes are our own, so none is missing.
  std::uint32_t number = 0;
  for (unsigned shift = 0;; shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    number |= (byte & 0x7fU) << shift;
    if (byte < 0x80) return number;
  }
}

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
  const auto taken = bytes.substr(0, count);
  bytes.remove_prefix(taken.size());
  return taken;
}

}  // namespace

Spans& Spans::operator++() {
  do {
    if (started_ && !runs_.empty()) {
      const std::uint32_t flags = take_number(runs_);
      span_.style.attributes = flags & ~kClusterFlag;
      span_.cluster = (flags & kClusterFlag) != 0;
      span_.style.fg = Color::from_code(take_number(runs_));
      span_.style.bg = Color::from_code(take_number(runs_));
      span_.link = take_bytes(runs_, take_number(runs_));
    }
    started_ = true;
    span_.text = take_bytes(text_, runs_.empty() ? text_.size() : take_number(runs_));
  } while (span_.text.empty() && !text_.empty());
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
  if (span.style != style_ || span.link != runs_.view().substr(runs_.size() - link_size_) || span.cluster ||
      in_cluster_) {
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
  end = put_leb128(end, style.attributes | flags);
  end = put_leb128(end, style.fg.code());
  end = put_leb128(end, style.bg.code());
  runs_.end_at(put_leb128(end, link_size));
  run_start_ = text_.size();
  style_ = style;
}

}  // namespace castdedup
