#include "shapes.hpp"

#include <stdexcept>

#include "writing.hpp"

namespace castdedup::benchmark {
namespace {

void write_dots(EventWriter& writer, int size) {
  for (int dot = 0; dot < 3'000 * size; ++dot, writer.pause(10s)) writer.print(".\r\n");
}

void write_long_line(EventWriter& writer, Author& author, int size) {
  while (writer.bytes() < 100'000 * static_cast<std::uint64_t>(size)) writer.print(author.words(10) + " ");
  for (int clear = 0; clear < 100 * size; ++clear, writer.pause(1s))
    writer.print("\x1b[H\x1b[2J" + author.coloured_line());
}

/// One symbol that is no border, over and over in one event.
void write_symbols(std::ostream& out, int size) {
  std::string run;
  for (int symbol = 0; symbol < 200'000 * size; ++symbol) run += "⎯";
  out << fmt::format(R"([0, "o", "{}"])", run) << '\n';
}

void write_timeless_spinner(EventWriter& writer, int size) {
  for (int tick = 0; tick < 100'000 * size; ++tick, writer.pause(0s))
    writer.print(fmt::format("\x1b[?2026h\r{} Working ({} tokens)\x1b[K\x1b[?2026l", "|/-+"[tick % 4], tick));
}

/// A table of processes, whose figures and order change.
void write_dashboard(EventWriter& writer, Author& author, int frames, std::string_view home) {
  std::vector<std::string> names(60);
  for (std::string& name : names) name = author.words(3);
  std::mt19937 random(2);
  for (int frame = 0; frame < frames; ++frame, writer.pause(1500ms)) {
    std::swap(names[random() % 20], names[random() % names.size()]);
    writer.print(
        fmt::format("{}up {} s, load {}\x1b[K\r\n\x1b[7m  CPU   MEMORY  COMMAND\x1b[m", home, frame, random() % 100));
    for (std::size_t row = 0; row < 38; ++row) {
      const auto share = random() % 100;
      writer.print(fmt::format("\r\n{:4}% {:7}K  {}\x1b[K", share, random() % 1'000'000, names[row]));
    }
  }
}

/// The largest screen, with another colour in each cell, is resized to one column.
void write_narrowing(EventWriter& writer, int size) {
  writer.resize(2000, 100 * size);
  for (int cell = 1; cell < 200'000 * size; ++cell)
    writer.print(fmt::format("\x1b[38;5;{}m{}", cell % 256, static_cast<char>('a' + cell % 26)));
  writer.resize(1, 100 * size);
}

}  // namespace

void write_shape(std::ostream& out, std::string_view name, int size) {
  Author author;
  EventWriter writer(out, 50us);
  if (name == "dots") {
    write_dots(writer, size);
  } else if (name == "long-line") {
    write_long_line(writer, author, size);
  } else if (name == "timeless-spinner") {
    write_timeless_spinner(writer, size);
  } else if (name == "log-then-dashboard") {
    for (int line = 0; line < 20'000 * size; ++line) writer.print(author.coloured_line());
    write_dashboard(writer, author, 500 * size, "\x1b[H\x1b[2J");
  } else if (name == "dashboard") {
    writer.print("\x1b[?1049h");
    write_dashboard(writer, author, 500 * size, "\x1b[H");
  } else if (name == "short-lines") {
    for (int line = 1; line <= 300'000 * size; ++line) writer.print(fmt::format("{}\r\n", line));
  } else if (name == "symbols") {
    write_symbols(out, size);
  } else if (name == "narrowing") {
    write_narrowing(writer, size);
  } else {
    throw std::invalid_argument("unknown shape");
  }
  writer.pause({});
}

}  // namespace castdedup::benchmark
