// A document holds millions of lines, so a line is one allocation: its text, then a few bytes for each
// run of one style. A vector of spans would take several times the text; a shared style table would tie
// every line to the terminal that made it.
#pragma once

#include <atomic>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/byte_buffer.hpp"
#include "base/moment.hpp"
#include "castdedup/style.hpp"

namespace castdedup {

/// Without the blanks at its end.
inline std::string_view trimmed(std::string_view text) {
  // Programs pad their rows to the margin.
  constexpr std::string_view kBlanks = "        ";
  while (text.size() >= kBlanks.size() && std::memcmp(text.end() - kBlanks.size(), kBlanks.data(), kBlanks.size()) == 0)
    text.remove_suffix(kBlanks.size());
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// A stretch of text in one style. It points into the line that it came from.
struct Span {
  std::string_view text;
  Style style;
  std::string_view link;
  /// The text is one grapheme in two columns, whatever the widths of its code points add up to.
  bool cluster = false;

  bool operator==(const Span&) const = default;
};

/// Walks the spans of a line; it is its own range.
class Spans {
 public:
  Spans(std::string_view text, std::string_view runs) : text_(text), runs_(runs) { ++*this; }

  Spans begin() const { return *this; }
  static std::default_sentinel_t end() { return {}; }
  const Span& operator*() const { return span_; }
  Spans& operator++();
  bool operator==(std::default_sentinel_t /*end*/) const { return span_.text.empty(); }

 private:
  friend class LineBuilder;

  std::string_view text_;
  std::string_view runs_;
  Span span_;
  bool started_ = false;
};

/// Styled UTF-8 text without control characters.
class Line {
 public:
  Line() = default;
  explicit Line(std::string_view plain_text) : Line(plain_text, {}) {}
  Line(const Line& other)
      : shown(other.shown),
        block_(other.block_),
        bytes_(other.bytes_),
        text_size_(other.text_size_),
        runs_size_(other.runs_size_) {
    if (block_) block_->owners.fetch_add(1, std::memory_order_relaxed);
  }
  ~Line() {
    // Most lines have one owner, which needs no lock to let go.
    if (block_ && (block_->owners.load(std::memory_order_acquire) == 1 ||
                   block_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1))
      ::operator delete(block_);
  }
  Line(Line&& other) noexcept
      : shown(other.shown),
        block_(std::exchange(other.block_, nullptr)),
        bytes_(std::exchange(other.bytes_, nullptr)),
        text_size_(std::exchange(other.text_size_, 0)),
        runs_size_(std::exchange(other.runs_size_, 0)) {}
  Line& operator=(Line other) & noexcept {
    swap(other);
    return *this;
  }

  std::string_view text() const { return {bytes_, text_size_}; }
  Spans spans() const { return {text(), runs()}; }
  bool empty() const { return text_size_ == 0; }

  /// Its first bytes.
  Line start(std::size_t size) const;

  bool has_text_of(const Line& other) const { return bytes_ == other.bytes_ || text() == other.text(); }
  /// The same text in the same styles, whenever it was shown.
  bool operator==(const Line& other) const;

  /// When the line was first written.
  Moment shown;

 private:
  friend struct LineBytes;
  friend class PackedLines;

  /// The bytes follow it. They never change, so copies share them; std::shared_ptr would cost 20 bytes more.
  struct Block {
    std::atomic<std::uint32_t> owners = 1;
  };

  Line(std::string_view text, std::string_view runs);
  std::string_view runs() const { return {bytes_ + text_size_, runs_size_}; }

  void swap(Line& other) noexcept {
    std::swap(shown, other.shown);
    std::swap(block_, other.block_);
    std::swap(bytes_, other.bytes_);
    std::swap(text_size_, other.text_size_);
    std::swap(runs_size_, other.runs_size_);
  }

  Block* block_ = nullptr;
  /// In the block, which packed lines share.
  const char* bytes_ = nullptr;
  std::uint32_t text_size_ = 0;
  std::uint32_t runs_size_ = 0;
};

/// The bytes [from, to) of a line.
Line slice_bytes(const Line& line, std::size_t from, std::size_t to);

/// The makings of a line, which are stored elsewhere.
struct LineBytes {
  std::string_view text;
  std::string_view runs;

  /// Whether `build` would give the same bytes.
  bool are_of(const Line& line) const { return text == line.text() && (line.empty() || runs == line.runs()); }
  Line build() const { return {text, runs}; }
  Line build_start(std::size_t size) const;
  /// Without the blanks at the end, whatever their style.
  Line build_trimmed() const { return build_start(trimmed(text).size()); }
};

/// Collects spans into a line. It keeps its memory when cleared, so a terminal row allocates only once.
class LineBuilder {
 public:
  void append(const Span& span) {
    if (span.text.empty()) return;
    if (!span.link.empty() || span.cluster || in_cluster_ || link_size_ > 0) return append_special(span);
    if (span.style != style_) start_run(span.style, 0, 0);
    text_.append(span.text);
  }
  void append(const Line& line);
  /// Appends the end of another: `rest` of the span that `spans` has come to, and the later ones, which it need not
  /// read.
  void append_rest(const LineBuilder& other, const Spans& spans, std::string_view rest);
  void append_blanks(int count, Style style = {});
  void clear();
  void swap(LineBuilder& other) noexcept;

  std::string_view text() const { return text_.view(); }
  Spans spans() const { return {text(), runs_.view()}; }
  Span last_span() const { return {text().substr(run_start_), style_, last_link(), in_cluster_}; }
  LineBytes bytes() const { return {text(), runs_.view()}; }
  Line build() const { return bytes().build(); }
  Line build_trimmed() const { return bytes().build_trimmed(); }

 private:
  std::string_view last_link() const { return runs_.view().substr(runs_.size() - link_size_); }
  /// After or in a link or a cluster.
  void append_special(const Span& span);
  void start_run(Style style, std::uint32_t flags, std::size_t link_size);

  ByteBuffer text_;
  ByteBuffer runs_;
  std::size_t run_start_ = 0;
  Style style_;
  bool in_cluster_ = false;
  /// The link of the last run ends `runs_`.
  std::uint32_t link_size_ = 0;
};

}  // namespace castdedup
