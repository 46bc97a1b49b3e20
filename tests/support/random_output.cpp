#include "support/random_output.hpp"

#include <fmt/core.h>

#include <string_view>
#include <vector>

namespace castdedup::testing {

std::string random_output(Dice& dice, int pieces) {
  static const std::vector<std::string_view> texts = {"a",       "word ",  "a much longer run of plain text",
                                                      "  ",      "é",      "日本",
                                                      "e\u0301", "\u0308", "🚀",
                                                      "\r\n",    "\r\n",   "\r",
                                                      "\n",      "\b",     "\t",
                                                      "\u200d",  "\ufe0f", "❤",
                                                      "🏽",    "🇳",      "\u1112",
                                                      "\u1161"};
  static const std::vector<std::string_view> fixed = {"\x1b[m",
                                                      "\x1b[1;31m",
                                                      "\x1b[44m",
                                                      "\x1b[38;2;1;2;3m",
                                                      "\x1b[0;8m",
                                                      "\x1b[m",
                                                      "\x1b[K",
                                                      "\x1b[1K",
                                                      "\x1b[2K",
                                                      "\x1b[J",
                                                      "\x1b[1J",
                                                      "\x1b[2J",
                                                      "\x1b[H",
                                                      "\0337",
                                                      "\0338",
                                                      "\x1bM",
                                                      "\033D",
                                                      "\033E",
                                                      "\x1bH",
                                                      "\x1b[g",
                                                      "\033c",
                                                      "\x1b[!p",
                                                      "\x1b[4h",
                                                      "\x1b[4l",
                                                      "\x1b[?6h",
                                                      "\x1b[?6l",
                                                      "\x1b[?7l",
                                                      "\x1b[?7h",
                                                      "\x1b[?25l",
                                                      "\x1b[?1049h",
                                                      "\x1b[?1049l",
                                                      "\x1b[?47h",
                                                      "\x1b[?1047l",
                                                      "\x1b[?2026h",
                                                      "\x1b[?2026l",
                                                      "\x1b[?2004h",
                                                      "\x1b(0",
                                                      "\x1b(B",
                                                      "\x1b)0\x0e",
                                                      "\x0f",
                                                      "\x1b[r",
                                                      "\x1b]0;tïtle\a",
                                                      "\x1b]8;;https://example.com\x1b\\",
                                                      "\x1b]8;;\a",
                                                      "\x1b]133;A\a",
                                                      "\x1bP+q\x1b\\",
                                                      "\x1b]2;£\u009c",
                                                      "\x1b_£\u009c",
                                                      "\x1b]66;s=2;big 🚀🏽\a",
                                                      "\x1b[?69h",
                                                      "\x1b[?69h\x1b[2;5s",
                                                      "\x1b[?69l",
                                                      "\x1b[?2027h",
                                                      "\x1b[?2027h",
                                                      "\x1b[?2027l",
                                                      "\x1b[42;2;2;3;4$x",
                                                      "\x1b[1;3$z"};
  constexpr std::string_view kCounted = "@ABCDEFGILMPSTXZbd";
  std::string output;
  for (int i = 0; i < pieces; ++i) {
    const int kind = dice.roll(0, 9);
    const int first = dice.roll(0, 6);
    const int second = dice.roll(0, 12);
    if (kind < 5) output += dice.pick(texts);
    if (kind == 5 || kind == 6) output += dice.pick(fixed);
    if (kind == 7 || kind == 8) output += fmt::format("\x1b[{}{}", first, dice.pick(kCounted));
    if (kind == 9) output += fmt::format("\x1b[{};{}{}", first, second, dice.pick(std::string_view("rrsHHHHH")));
  }
  return output;
}

}  // namespace castdedup::testing
