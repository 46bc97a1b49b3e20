#include "workloads.hpp"

#include <deque>
#include <stdexcept>

#include "writing.hpp"

namespace castdedup::benchmark {
namespace {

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
