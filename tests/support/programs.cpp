#include "support/programs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace castdedup::testing {
namespace {

std::string sentence(Dice& dice, int most_words) {
  static const std::vector<std::string> words = {
      "the",     "parser", "reads", "every",  "token", "before", "a",   "test",  "fails", "with", "error", "code",
      "returns", "value",  "of",    "buffer", "size",  "is",     "not", "known", "until", "then", "café",  "設定"};
  std::string text = dice.pick(words);
  for (int count = dice.roll(3, most_words); count > 1; --count) text += " " + dice.pick(words);
  return text;
}

void run_agent(Story& story, Dice& dice, Size& size) {
  constexpr std::string_view kLiveArea = "\x1b[2m* working on it\x1b[m\n> ask me anything\n";
  constexpr std::string_view kEraseLiveArea = "\x1b[2K\x1b[A\x1b[2K\x1b[A\x1b[2K";
  Recording& recording = story.recording;
  recording.type("agent\n");
  std::vector<std::string> history = {"Agent version one"};
  recording.print(history[0] + "\n").print(kLiveArea);
  for (int turn = dice.roll(3, 25); turn > 0; --turn) {
    history.push_back(dice.one_in(4) ? "all of the tests have passed" : sentence(dice, 20));
    recording.wait(1200ms).print(kEraseLiveArea).print(joined(wrapped(history.back(), size.cols))).print(kLiveArea);
    if (!dice.one_in(3)) continue;
    if (dice.one_in(2)) {
      size.cols = dice.roll(24, 70);
      recording.wait(1s).resize(size.cols, size.rows);
    }
    recording.wait(20ms).clear();
    for (const std::string& line : history) recording.print("\x1b[32m" + joined(wrapped(line, size.cols)) + "\x1b[m");
    recording.print(kLiveArea);
  }
  recording.wait(1s).print(kEraseLiveArea);
  story.transcript += "$ agent\n";
  for (const std::string& line : history) story.transcript += line + "\n";
}

}  // namespace

std::string numbered(const std::string& prefix, int first, int last) {
  std::string lines;
  for (int number = first; number <= last; ++number) lines += fmt::format("{} {}\n", prefix, number);
  return lines;
}

Rows wrapped(std::string_view text, int cols) {
  const auto width = static_cast<std::size_t>(cols);
  Rows rows;
  while (text.size() >= width) {
    const std::size_t cut = text.rfind(' ', width - 1);
    rows.emplace_back(text.substr(0, cut));
    text.remove_prefix(cut + 1);
  }
  rows.emplace_back(text);
  return rows;
}

std::string joined(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) text += row + "\n";
  return text;
}

std::string paint(const Rows& rows) {
  std::string bytes;
  for (std::size_t row = 0; row < rows.size(); ++row) bytes += fmt::format("\x1b[{}H{}\x1b[K", row + 1, rows[row]);
  return bytes;
}

Story random_story(Dice& dice) {
  const int cols = dice.roll(24, 70);
  Size size{cols, dice.roll(4, 16)};
  Story story{Recording(size.cols, size.rows), {}};
  const std::string test_run = numbered("passed test", 1, dice.roll(1, 20));
  for (int command = dice.roll(2, 6); command > 0; --command) {
    story.recording.print("$ ").wait(1s);
    if (dice.one_in(2)) {
      run_agent(story, dice, size);
      continue;
    }
    story.recording.type("clear; make test\n").wait(10ms).clear().print(test_run);
    story.transcript += "$ clear; make test\n" + test_run;
  }
  return story;
}

Story random_watcher(Dice& dice) {
  static const std::vector<Time> paces = {0ms, 1ms, 20ms, 200ms, 1s};
  Story story{Recording(100, dice.roll(8, 40)), {}};
  Rows steps(static_cast<std::size_t>(dice.roll(3, 40)));
  const bool is_retrying = dice.one_in(3);
  for (std::size_t step = 0; step < steps.size(); ++step)
    steps[step] = !is_retrying ? sentence(dice, 6) : step % 2 == 0 ? "waiting for the server" : "trying once more";
  for (int run = dice.roll(2, 5); run > 0; --run) {
    Rows errors(static_cast<std::size_t>(dice.roll(0, 3)));
    for (std::string& error : errors) error = fmt::format("E{} {}", dice.roll(0, 99'999), sentence(dice, 6));
    Rows printed = steps;
    const auto place = dice.one_in(3) ? printed.end() : printed.begin() + dice.roll(0, static_cast<int>(steps.size()));
    const auto end = dice.one_in(2) || errors.empty() ? place : printed.end();
    printed.insert(printed.erase(place, end), errors.begin(), errors.end());
    const Time pace = dice.pick(paces);
    story.recording.clear();
    for (const std::string& line : printed) story.recording.wait(pace).print(line + "\n");
    story.recording.wait(std::chrono::seconds(dice.roll(2, 10))).print(run == 1 ? "^C\n$ " : "");
    for (const std::string& error : errors) story.transcript += error.substr(0, error.find(' ')) + "\n";
  }
  return story;
}

Recording retimed(const Recording& recording, Time (*change)(Time)) {
  Recording result(recording.size().cols, recording.size().rows);
  Time last{};
  for (const auto& [time, code, data] : recording.steps())
    result.wait(change(time - std::exchange(last, time))).event(code, data);
  return result;
}

Recording recut(const Recording& recording, Dice& dice) {
  Recording result(recording.size().cols, recording.size().rows);
  Time now{};
  std::string waiting;
  const auto flush = [&] {
    while (!waiting.empty()) {
      auto length = std::min(waiting.size(), static_cast<std::size_t>(dice.roll(1, dice.one_in(2) ? 6 : 300)));
      while (length < waiting.size() && (waiting[length] & 0xc0) == 0x80) ++length;
      result.event("o", waiting.substr(0, length));
      waiting.erase(0, length);
    }
  };
  for (const auto& [time, code, data] : recording.steps()) {
    if (time != now || code != "o") flush();
    result.wait(time - now);
    now = time;
    if (code == "o") {
      waiting += data;
    } else {
      result.event(code, data);
    }
  }
  flush();
  return result;
}

}  // namespace castdedup::testing
