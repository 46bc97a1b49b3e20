#include <catch2/catch.hpp>

#include <sstream>

#include "support/answers.hpp"
#include "support/screen_programs.hpp"
#include "verify/verify.hpp"

namespace castdedup::testing {
namespace {

constexpr unsigned kSeeds = 60;
constexpr std::array kScreenPrograms{&random_pager, &random_chat, &random_multiplexer};

/// Any bytes at all, with pauses, markers and resizes between them.
Recording random_noise(Dice& dice) {
  const int cols = dice.roll(2, 30);
  Recording recording(cols, dice.roll(1, 8));
  for (int step = 0; step < 40; ++step) {
    recording.event("o", random_output(dice, dice.roll(1, 20)));
    if (dice.one_in(2)) recording.wait(dice.one_in(4) ? 6s : 100ms);
    if (dice.one_in(10)) recording.marker("here");
    if (dice.one_in(20)) recording.resize(cols + dice.roll(0, 9), 5);
  }
  return recording;
}

/// A history that grows and is reprinted, with all that could mislead the reprint cache.
Recording random_reprints(Dice& dice) {
  static const std::vector<std::string> lines = {"\n",
                                                 "plain text\n",
                                                 "\x1b[1;31mred\x1b[m and plain\n",
                                                 "a line that is long enough to wrap around the margin\n",
                                                 "日本語の行 e\u0301\n",
                                                 "   \n",
                                                 "\x1b]8;;https://example.com\x1b\\link\x1b]8;;\x1b\\\n",
                                                 "\x1b[44mblue\x1b[m\n"};
  static const std::vector<std::string> oddities = {"\x1b[42m\n", "half\rway\n", "\x1b[Aup\n", "no end", "\x1b[2J"};
  static const std::vector<std::string> clears = {"\x1b[2J\x1b[3J\x1b[H", "\x1b[H\x1b[2J\x1b[3J", "\x1b[H\x1b[J"};
  Recording recording(20, dice.roll(1, 5));
  const std::string& clear = dice.pick(clears);
  std::string history;
  for (int reprint = 0; reprint < 12; ++reprint) {
    if (dice.one_in(8)) history.insert(history.rfind('\n', history.size() / 2) + 1, "an edit\n");
    for (int i = dice.roll(0, 6); i > 0; --i) history += dice.one_in(40) ? dice.pick(oddities) : dice.pick(lines);
    if (dice.one_in(10)) recording.resize(dice.roll(15, 25), 4);
    recording.wait(dice.one_in(4) ? 1ms : 2s).print(clear + history);
  }
  Recording spread(20, recording.size().rows);
  Time now{};
  const Recording pieces = recut(recording, dice);
  for (const auto& [time, code, data] : pieces.steps()) {
    spread.wait(time - std::exchange(now, time) + (dice.one_in(100) ? 9ms : 100us)).event(code, data);
  }
  return spread;
}

Recording random_recording(Dice& dice, unsigned seed) {
  switch (seed % 4) {
    case 0: return random_story(dice).recording;
    case 1: return dice.pick(kScreenPrograms)(dice).recording;
    case 2: return random_reprints(dice);
    default: return random_noise(dice);
  }
}

}  // namespace

TEST_CASE("a reprint adds nothing, a typed rerun is kept, and verify agrees") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    Dice dice(seed);
    const Story story = random_story(dice);
    const Document document = clean_document(story.recording);
    CAPTURE(seed, story.transcript, text_of(document));
    const WordScore score = score_transcript(story.transcript, text_of(document));
    REQUIRE(score.lost == 0);
    REQUIRE(score.extra == 0);
    CastReader reader = read_cast(story.recording.cast());
    REQUIRE(verify(reader, document).missing.empty());
  }
}

TEST_CASE("a pager, a chat or a multiplexer loses nothing, repeats little, and verify agrees") {
  const auto program = GENERATE(from_range(kScreenPrograms));
  unsigned untidy = 0;
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    Dice dice(seed);
    const Story story = program(dice);
    const Document document = clean_document(story.recording);
    CAPTURE(seed, story.transcript, text_of(document));
    const WordScore score = score_bounds(story.transcript, text_of(document));
    REQUIRE(score.lost == 0);
    REQUIRE(count_tears(story.transcript, text_of(document)) <= 4);
    CastReader reader = read_cast(story.recording.cast());
    REQUIRE(verify(reader, document).passes());
    untidy += score.extra > std::max<std::size_t>(score.wanted / 100, 10) ? 1 : 0;
  }
  // Where a file repeats itself, a pager's jump or the overlap of its pages is in doubt, and text comes twice.
  CHECK(untidy <= (program == &random_pager ? 3 : 0));
}

TEST_CASE("a log beneath a panel of figures keeps every line") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    Dice dice(seed);
    const Story story = random_monitor(dice);
    const std::string text = clean_text(story.recording);
    CAPTURE(seed, text);
    std::istringstream log(story.transcript);
    for (std::string line; std::getline(log, line);) REQUIRE_THAT(text, Catch::Contains(line));
  }
}

TEST_CASE("at any pace, a pager, a chat or a multiplexer loses nothing") {
  const auto change = GENERATE(
      +[](Time pause) { return pause / 4; }, +[](Time pause) { return pause * 4; },
      +[](Time pause) { return std::min<Time>(pause, 100ms); });
  for (unsigned seed = 0; seed < kSeeds / 2; ++seed) {
    Dice dice(seed);
    const Story story = dice.pick(kScreenPrograms)(dice);
    const Recording recording = retimed(story.recording, change);
    const Document document = clean_document(recording);
    CAPTURE(seed, to_seconds(change(1s)));
    REQUIRE(score_bounds(story.transcript, text_of(document)).lost == 0);
    CastReader reader = read_cast(recording.cast());
    REQUIRE(verify(reader, document).passes());
  }
}

TEST_CASE("cutting events elsewhere changes no text") {
  for (unsigned seed = 0; seed < 2 * kSeeds; ++seed) {
    Dice dice(seed);
    const Recording recording = random_recording(dice, seed);
    CAPTURE(seed);
    REQUIRE(clean_text(recut(recording, dice)) == clean_text(recording));
  }
}

TEST_CASE("each short cut changes nothing in the document") {
  const auto shortcuts =
      GENERATE(Shortcuts{.terminal = {.held_rows = false}}, Shortcuts{.terminal = {.text_runs = false}},
               Shortcuts{.reprint_cache = false}, Shortcuts{.threads = true});
  for (unsigned seed = 0; seed < 2 * kSeeds; ++seed) {
    Dice dice(seed);
    const Recording recording = shortcuts.reprint_cache ? random_recording(dice, seed) : random_reprints(dice);
    // Without dedup, every line of every reprint shows, with its time.
    const bool dedup = dice.one_in(2);
    CAPTURE(seed);
    REQUIRE(json_of(clean_document(recording, {.dedup = dedup, .shortcuts = shortcuts})) ==
            json_of(clean_document(recording, {.dedup = dedup})));
  }
}

TEST_CASE("no row is listed as superseded for having bypassed the terminal") {
  for (unsigned seed = 0; seed < 4 * kSeeds; ++seed) {
    Dice dice(seed);
    const Recording recording = random_reprints(dice);
    CAPTURE(seed);
    REQUIRE(superseded_text(clean_document(recording, {.dedup = false})) ==
            superseded_text(clean_document(recording, {.dedup = false, .shortcuts = {.reprint_cache = false}})));
  }
}

TEST_CASE("sections tile the lines, the events and the time") {
  for (unsigned seed = 0; seed < 2 * kSeeds; ++seed) {
    Dice dice(seed);
    const Recording recording = random_recording(dice, seed);
    const Document document = clean_document(recording);
    CAPTURE(seed);
    Section last;
    for (const Section& section : document.sections) {
      REQUIRE(std::tuple(section.start_line, section.start_event, section.start_time) ==
              std::tuple(last.end_line, last.end_event, last.end_time));
      REQUIRE((section.start_line <= section.end_line && section.start_event <= section.end_event &&
               section.start_time <= section.end_time));
      last = section;
    }
    REQUIRE(last.end_line == document.lines.size());
    REQUIRE((document.sections.empty() || last.end_event == document.source.events));
    const auto markers = std::count_if(recording.steps().begin(), recording.steps().end(),
                                       [](const auto& step) { return step.code == "m"; });
    REQUIRE(std::count_if(document.sections.begin(), document.sections.end(),
                          [](const Section& section) { return section.type == SectionType::Marker; }) == markers);
  }
}

TEST_CASE("the raw line count is the length of the document without dedup") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    Dice dice(seed);
    const Recording recording = random_recording(dice, seed);
    CAPTURE(seed);
    REQUIRE(clean_document(recording).raw_lines == clean_document(recording, {.dedup = false}).lines.size());
  }
}

TEST_CASE("a recording with no erasure comes out unchanged") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    Dice dice(seed);
    Recording recording(20, 4);
    std::string printed;
    for (int step = 0; step < 30; ++step) {
      const std::string block = numbered("the same line", 1, dice.roll(1, 6)) + (dice.one_in(3) ? "\n\n\nend\n" : "");
      recording.wait(dice.one_in(2) ? 1ms : 7s).print(block);
      if (dice.one_in(6)) recording.resize(dice.roll(8, 30), 4);
      printed += block;
    }
    CAPTURE(seed);
    REQUIRE(clean_text(recording) == printed);
  }
}

}  // namespace castdedup::testing
