#include "workloads.hpp"

#include <fmt/core.h>

#include <deque>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/moment.hpp"

namespace castdedup::benchmark {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kEventBytes = 4096;

/// Cuts output into events, as a recorder's reads do.
class EventWriter {
 public:
  EventWriter(std::ostream& out, Time event_gap) : out_(out), event_gap_(event_gap) {
    out_ << R"({"version": 2, "width": 120, "height": 40})" << '\n';
  }

  std::uint64_t bytes() const { return bytes_; }

  void print(std::string_view text) {
    bytes_ += text.size();
    for (const char byte : text) {
      switch (byte) {
        case '\x1b': escaped_ += "\\u001b"; break;
        case '\r': escaped_ += "\\r"; break;
        case '\n': escaped_ += "\\n"; break;
        default: escaped_ += byte;
      }
      if (++waiting_ == kEventBytes) pause(event_gap_);
    }
  }

  void pause(Time time) {
    if (waiting_ > 0) out_ << fmt::format(R"([{:.6f}, "o", "{}"])", to_seconds(now_), escaped_) << '\n';
    escaped_.clear();
    waiting_ = 0;
    now_ += time;
  }

 private:
  std::ostream& out_;
  Time event_gap_;
  Time now_{};
  std::string escaped_;
  std::size_t waiting_ = 0;
  std::uint64_t bytes_ = 0;
};

class Author {
 public:
  Author() : vocabulary_(2000) {
    for (std::string& word : vocabulary_) {
      for (auto length = 2 + random_() % 8; length > 0; --length) word += static_cast<char>('a' + random_() % 26);
    }
  }

  std::string words(std::size_t count) {
    std::string text = word();
    while (--count > 0) text += " " + word();
    return text;
  }

  /// About 75 characters, in four runs of style.
  std::string coloured_line() {
    const auto colour = 31 + random_() % 6;
    const std::string level = word();
    const std::string message = words(5 + random_() % 6);
    return fmt::format("\x1b[2m{:07}\x1b[0m \x1b[1;{}m{}\x1b[0m {} {}\r\n", ++lines_, colour, level, message, word());
  }

 private:
  const std::string& word() { return vocabulary_[random_() % vocabulary_.size()]; }

  std::mt19937 random_{1};
  std::vector<std::string> vocabulary_;
  std::uint64_t lines_ = 0;
};

void write_redraw(EventWriter writer, Author& author, std::uint64_t bytes) {
  for (std::string history; writer.bytes() < bytes; writer.pause(200ms)) {
    for (int i = 0; i < 10; ++i) history += author.coloured_line();
    writer.print("\x1b[2J\x1b[3J\x1b[H");
    writer.print(history);
  }
}

void write_log(EventWriter writer, Author& author, std::uint64_t bytes) {
  while (writer.bytes() < bytes) writer.print(author.coloured_line());
  writer.pause({});
}

void write_in_place(EventWriter writer, Author& author, std::uint64_t bytes) {
  for (std::uint64_t frame = 0; writer.bytes() < bytes; ++frame) {
    if (frame > 0) writer.print("\x1b[2K\x1b[1A\x1b[2K\x1b[1A\x1b[2K\x1b[1A\x1b[2K\x1b[1A\x1b[2K\x1b[G");
    if (frame % 20 == 0) writer.print(author.coloured_line());
    writer.print(fmt::format("\x1b[36m{}\x1b[0m Working ({} tokens)\r\n", "|/-+"[frame % 4], frame));
    writer.print(fmt::format("  {}\r\n", author.words(12)));
    writer.print(fmt::format("\x1b[2m{:-<100}\x1b[0m\r\n\x1b[1m>\x1b[0m type a message, or press ? for help\r\n", ""));
  }
  writer.pause({});
}

/// A fullscreen program at work: a spinner at 10 Hz, and every 2 s a new line, for which all is painted again.
void write_spinner(EventWriter writer, Author& author, std::uint64_t bytes) {
  constexpr int kTextRows = 36;
  constexpr std::string_view kGlyphs = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
  std::deque<std::string> lines;
  writer.print("\x1b[?1049h\x1b[?25l");
  for (std::uint64_t tick = 0; writer.bytes() < bytes; ++tick, writer.pause(100ms)) {
    if (tick % 20 == 0) {
      lines.push_back(author.coloured_line());
      if (lines.size() > kTextRows) lines.pop_front();
      writer.print("\x1b[H");
      for (const std::string& line : lines) writer.print("\x1b[2K" + line);
      writer.print(fmt::format("\x1b[39H\x1b[2m{:─<120}\x1b[0m\x1b[40H> type a message", ""));
    }
    writer.print(
        fmt::format("\x1b[38H\x1b[36m{}\x1b[0m Working ({}s)\x1b[K", kGlyphs.substr(tick % 10 * 3, 3), tick / 10));
  }
}

}  // namespace

void write_workload(std::ostream& out, std::string_view name, std::uint64_t bytes) {
  Author author;
  if (name == "redraw") return write_redraw({out, 50us}, author, bytes);
  if (name == "log") return write_log({out, 10ms}, author, bytes);
  if (name == "in-place") return write_in_place({out, 10ms}, author, bytes);
  if (name == "spinner") return write_spinner({out, 50us}, author, bytes);
  throw std::invalid_argument("unknown workload");
}

}  // namespace castdedup::benchmark
