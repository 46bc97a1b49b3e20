#include "shapes.hpp"

#include <algorithm>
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

/// Each of 30,000 frames changes one row of a full screen. Only the screen's height grows with `size`. A shell waits
/// in each pane that `sides` leave, so that they count as walls or as a frame.
void write_tall(EventWriter& writer, Author& author, int size, std::initializer_list<int> sides) {
  const int rows = 40 * size;
  const int left = std::ranges::count(sides, 1) > 0 ? 2 : 1;
  writer.resize(120, rows);
  writer.pause(2s);
  writer.print("\x1b[?1049h");
  for (const int col : sides) {
    for (int row = 1; row <= rows; ++row) writer.print(fmt::format("\x1b[{};{}H│", row, col));
    if (col < 120) writer.print(fmt::format("\x1b[1;{}H$ ", col + 1));
  }
  writer.print(fmt::format("\x1b[1;{}H$ ", left));
  writer.pause(2s);
  for (int row = 2; row < rows; ++row) writer.print(fmt::format("\x1b[{};{}H{}", row, left, author.words(4)));
  for (int tick = 0; tick < 30'000; ++tick, writer.pause(100ms))
    writer.print(fmt::format("\x1b[{};{}H{} Working ({}s)", rows, left, "|/-+"[tick % 4], tick / 10));
}

void write_slow_lines(EventWriter& writer, int size) {
  std::mt19937 random{1};
  for (int line = 1; line <= 300'000 * size; ++line, writer.pause(Time(random() % 2000)))
    writer.print(fmt::format("{}\r\n", line));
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
  } else if (name == "slow-lines") {
    write_slow_lines(writer, size);
  } else if (name == "tall") {
    write_tall(writer, author, size, {});
  } else if (name == "tall-panes") {
    write_tall(writer, author, size, {60});
  } else if (name == "tall-frame") {
    write_tall(writer, author, size, {1, 120});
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
