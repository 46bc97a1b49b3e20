// What the stories of fullscreen programs share.
#pragma once

#include <fmt/core.h>

#include "support/programs.hpp"

namespace castdedup::testing {

constexpr std::string_view kEnter = "\x1b[?1049h";
constexpr std::string_view kLeave = "\x1b[?1049l";
/// As a program does that reads a line. Without it, text that has come to rest is a finished run.
constexpr std::string_view kAskForPastes = "\x1b[?2004h";
constexpr std::string_view kHideCursor = "\x1b[?25l";

inline Recording fullscreen(int rows, int cols = 40) {
  return Recording(cols, rows).print(kEnter);
}

inline Recording editor(int rows) {
  return fullscreen(rows).print(kAskForPastes);
}

inline std::string go_to(int row) {
  return fmt::format("\x1b[{}H", row + 1);
}

inline std::string go_to(int row, int col) {
  return fmt::format("\x1b[{};{}H", row + 1, col + 1);
}

inline std::string inverted(std::string_view text) {
  return fmt::format("\x1b[7m{:40}\x1b[m", text);
}

/// Paints some rows from one row down, and leaves the others alone.
inline std::string paint_from(int row, const Rows& rows) {
  std::string bytes;
  for (const std::string& text : rows) bytes += go_to(row++) + "\x1b[K" + text;
  return bytes;
}

/// Five numbered rows, and any more beneath them.
inline Rows window(int first, const Rows& beneath = {}) {
  Rows rows;
  for (int number = first; number < first + 5; ++number) rows.push_back(fmt::format("line of the text {}", number));
  rows.insert(rows.end(), beneath.begin(), beneath.end());
  return rows;
}

/// Rows that differ in words, so that none is a tick of another.
inline Rows plants(int first, int count, std::string_view ending) {
  static const Rows kNames = {"apple", "banana",  "cherry", "damson", "elder", "fig",    "grape", "hazel",
                              "iris",  "juniper", "kiwi",   "lemon",  "mango", "nutmeg", "olive", "peach"};
  Rows rows(kNames.begin() + first, kNames.begin() + first + count);
  for (std::string& row : rows) row += ending;
  return rows;
}

inline Rows grove(int first, int count) {
  return plants(first, count, " grows in the orchard");
}

inline Rows stacked(Rows above, const Rows& beneath) {
  above.insert(above.end(), beneath.begin(), beneath.end());
  return above;
}

inline int times(std::string_view phrase, std::string_view text) {
  int count = 0;
  for (std::size_t at = text.find(phrase); at != std::string_view::npos; at = text.find(phrase, at + 1)) ++count;
  return count;
}

inline int times(std::string_view phrase, const Recording& recording) {
  return times(phrase, clean_text(recording));
}

inline std::vector<Command> commands_of(const Recording& recording) {
  std::vector<Command> commands;
  for (const Section& section : clean_document(recording).sections) {
    if (section.command) commands.push_back(*section.command);
  }
  return commands;
}

inline std::string lines(int first, int last) {
  return numbered("line of the text", first, last);
}

/// Text with a key of this length, of which no part comes twice.
inline std::string letters(std::size_t length, char letter = 'w') {
  std::string text;
  for (int number = 100; text.size() < length; ++number) text += fmt::format("{}{}", letter, number);
  return text.substr(0, length);
}

inline std::string line_of(std::size_t length, char letter) {
  return letters(length, letter) + "\n";
}

inline Recording agent(int cols, int rows) {
  return Recording(cols, rows).print(kAskForPastes);
}

/// Twenty lines of an agent that took time to appear, with some more in their middle.
inline Recording history(const std::string& middle = "") {
  return agent(300, 3).print(lines(1, 16)).wait(2s).print(middle + lines(17, 20)).wait(2s);
}

}  // namespace castdedup::testing
