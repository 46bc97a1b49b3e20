#include <catch2/catch.hpp>

#include <algorithm>
#include <deque>

#include "dedup/shown_lines.hpp"
#include "support/documents.hpp"
#include "support/random_output.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

using dedup::nth;
using dedup::ShownLine;
using dedup::ShownLines;

constexpr std::size_t kReachedLines = (ShownLines::kReachedBlocks - 1) * ShownLines::kBlock;
/// Enough that lines are packed, reopened and packed again.
constexpr std::size_t kManyLines = ShownLines::kLastLines + 3 * kReachedLines;

ShownLine numbered_line(std::size_t number) {
  const Time born = 1h + Time(number * number % 1'000'003);
  // Some blocks have lines that are too long to pack.
  const std::string text = number % 7 == 0 ? "" : std::to_string(number) + std::string(number / 500 % 9 / 8 * 90, '.');
  ShownLine line{.line = styled_line({{text}, {number % 5 == 0 ? "!" : "", {.fg = Color::palette(2)}}}),
                 .since = born + Time(number % 3),
                 .painted = number % 11 == 0 ? Time{} : born,
                 .thread = static_cast<std::uint32_t>(number / 100),
                 .firm = number % 2 == 0,
                 .idle = number % 13 == 0};
  line.line.shown = {born, static_cast<std::uint32_t>(number / 3), static_cast<std::uint32_t>(number / 1000)};
  return line;
}

template <typename List>
List many_lines() {
  List lines;
  for (std::size_t number = 0; number < kManyLines; ++number) lines.push_back(numbered_line(number));
  return lines;
}

bool are_same(const ShownLines& lines, const std::deque<ShownLine>& model) {
  return std::ranges::equal(lines, model,
                            [](const auto& a, const auto& b) { return a == b && a.line.shown == b.line.shown; });
}

template <typename List>
void change_at_random(List& lines, Dice dice) {
  const auto anywhere = [&] { return static_cast<std::size_t>(dice.roll(0, static_cast<int>(lines.size()) - 200)); };
  for (int turn = 0; turn < 6; ++turn) {
    for (int count = dice.roll(0, 200); count > 0; --count) lines.push_front(numbered_line(anywhere()));
    for (int count = dice.roll(0, 200); count > 0; --count) lines.pop_front();
    for (int count = dice.roll(0, 200); count > 0; --count) lines.pop_back();
    for (int count = dice.roll(0, 200); count > 0; --count) lines.push_back(numbered_line(anywhere()));
    for (int count = 0; count < 400; ++count) lines[anywhere()].entered = true;
    for (int count = 0; count < 400; ++count) lines[anywhere()].line = Line("written over");
    const auto first = nth(lines, anywhere());
    lines.erase(first, first + dice.roll(0, 150));
  }
}

}  // namespace

TEST_CASE("shown lines are a deque, however many of them are packed") {
  auto lines = many_lines<ShownLines>();
  const auto before = many_lines<std::deque<ShownLine>>();
  REQUIRE(are_same(lines, before));

  const ShownLines copy = lines;
  std::deque<ShownLine> model = before;
  change_at_random(lines, Dice(1));
  change_at_random(model, Dice(1));
  CHECK(are_same(lines, model));
  CHECK(are_same(copy, before));
}

TEST_CASE("a reference to a packed line lasts while the promised number of others are reached") {
  auto lines = many_lines<ShownLines>();
  for (std::size_t first = 0; first < 3 * kReachedLines; first += kReachedLines - 1000) {
    ShownLine& held = lines[first];
    std::for_each_n(nth(lines, first), kReachedLines, [](ShownLine& line) { line.typed = true; });
    CHECK(&held == &lines[first]);
  }
}

TEST_CASE("a command's output of very many short lines keeps its text, its times and its section") {
  std::string numbers;
  for (std::size_t number = 0; number < kManyLines; ++number) numbers += std::to_string(number) + "\n";
  // Its rows are more than may be reached while the first is held.
  const std::string wrapped = std::string(10 * (kReachedLines * 3), 'x') + "\n";
  auto recording = Recording(10, 4).print("$ ").wait(1s).type("seq").wait(1s).print("\n").wait(1s);
  recording.print(wrapped + numbers).wait(1s).print("$ ").wait(1s).type("ls").wait(1s).print("\nfile\n");
  const Document document = clean_document(recording);
  CHECK((text_of(document) == "$ seq\n" + wrapped + numbers + "$ ls\nfile\n"));
  CHECK(document.lines[2].shown.time == document.lines[0].shown.time + 1s);
  REQUIRE(document.sections.size() == 2);
  CHECK(document.sections[1].start_line == kManyLines + 2);
}

}  // namespace castdedup::testing
