// Prints the text of a recording, and then uses each other part of the interface once.
#include <castdedup/castdedup.hpp>
#include <iostream>

int main(int count, char** arguments) try {
  if (count != 2) return 2;
  std::cout << castdedup::convert(arguments[1]).text();

  castdedup::Replay replay(arguments[1]);
  replay.seek("end");
  castdedup::Terminal terminal({80, 24});
  terminal.restore(replay.snapshot());
  castdedup::Converter converter({80, 24});
  converter.feed({}, castdedup::EventKind::Output, "\x1b[38;2;1;2;3mhello");
  const castdedup::Color color = converter.finish().line(0).spans.at(0).style.fg;
  return terminal.screen().text() == replay.screen().text() && color.hex() == "#010203" ? 0 : 3;
} catch (const castdedup::FileError& error) {
  std::cerr << "no luck with " << error.file() << '\n';
  return 1;
}
