#include <catch2/catch.hpp>

#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

using Catch::Contains;

struct Captured {
  Header header;
  /// `SECONDS CODE DATA|` for each.
  std::string events;
  std::string warnings;
};

Captured captured(InputFormat format, std::string bytes, const std::optional<std::string>& timing = {}) {
  const Scratch scratch;
  Captured result;
  ReadOptions options{.warn = [&](const FileError& damage) { result.warnings += damage.what(); }, .format = format};
  if (timing) write_file(options.timing_file = scratch / "timing", *timing);
  CastReader reader = read_cast(std::move(bytes), options);
  result.header = reader.header();
  while (const auto event = reader.next()) {
    result.events += std::to_string(event->time / 100ms) + "oimrx?"[static_cast<int>(event->kind)] +
                     (event->kind == EventKind::Resize ? to_string(event->size) : std::string(event->data)) + '|';
  }
  return result;
}

Document raw_document(std::string bytes, std::optional<Size> size = {}) {
  CastReader reader = read_cast(std::move(bytes), {.size = size, .format = InputFormat::Raw});
  return convert(reader);
}

std::string frame_of(std::uint32_t seconds, std::uint32_t micros, std::string_view data, std::uint32_t missing = 0) {
  std::string frame;
  for (const std::uint32_t number : {seconds, micros, static_cast<std::uint32_t>(data.size()) + missing}) {
    for (unsigned shift = 0; shift < 32; shift += 8) frame += static_cast<char>(number >> shift);
  }
  return frame.append(data);
}

const std::string kScriptStart =
    R"(Script started on 2026-03-01 14:02:00+01:00 [COMMAND="echo "a" LINES="9"" TERM="xterm" COLUMNS="90" LINES="20"])"
    "\n";
const std::string kScriptEnd = "\nScript done on 2026-03-01 14:03:00+01:00 [COMMAND_EXIT_CODE=\"3\"]\n";

}  // namespace

TEST_CASE("a raw log is its lines, however it was saved") {
  const std::string bytes = GENERATE(as<std::string>(), "one\n\n  two", "one\r\n\r\n  two\r\n",
                                     "\xef\xbb\xbfone\n\n  two\n", gzip("one\n\n\x1b[31m  two\x1b[m\n"));
  CHECK(text_of(raw_document(bytes)) == "one\n\n  two\n");
  CHECK(text_of(raw_document("one\n\x1b]0;cut\ntwo\n\x1bPcut\r\nthree")) == "one\n\ntwo\n\nthree\n");
  CHECK_THROWS_WITH(raw_document("\xff\xfeo"), Contains("test.cast:1: the text is UTF-16"));
}

TEST_CASE("in a raw log a second passes where output turns back over its text, and nowhere else") {
  const auto [bytes, events] = GENERATE(table<std::string, std::string>({
      {"a\nb\n", "0oa\r\n|0ob\r\n|"},
      {"a\rb\n", "0oa\r|10ob\r\n|"},
      {"a\r\x1b[1Bb", "0oa\r\x1b[1Bb|"},
      {"a\n\x1b[A\x1b[Kb", "0oa\r\n|0o\x1b[A|10o\x1b[Kb|"},
      {"a\x1b[H\x1b[2Jb", "0oa\x1b[H|10o\x1b[2J|20ob|"},
      {"\x1b[?2026ha\rb\x1b[?2026lc", "0o\x1b[?2026ha\rb\x1b[?2026l|10oc|"},
      {"\r\n\x1b[?1049ha\nb", "0o\r\n|0o\x1b[?1049ha\n|0ob|"},
  }));
  CHECK(captured(InputFormat::Raw, bytes).events == events);
}

TEST_CASE("a raw log keeps what was drawn over, and a run that is the same as the last") {
  const Document steps = raw_document("fetching sources\r\x1b[Kbuilding objects\r\x1b[Kdone\n");
  CHECK(text_of(steps) + superseded_text(steps) == "done\nfetching sources\nbuilding objects\n");
  const std::string run = "running the tests of the cart\nall twelve tests have passed\n";
  CHECK(text_of(raw_document(run + "\x1b[H\x1b[2J" + run)) == run + run);
}

TEST_CASE("in a raw log, a line that is drawn over at a hidden cursor was not being edited") {
  const auto draw_over = [](const std::string& cursor_mode) {
    std::string bytes;
    for (const char* plant : {"apple", "banana", "cherry", "damson", "elder", "fig", "grape", "hazel", "iris"})
      bytes += std::string("...\r") + plant + " grows here\n";
    return text_of(raw_document(bytes + cursor_mode + "\x1b[2Ha note\x1b[K\x1b[6H", Size{40, 6}));
  };
  CHECK_THAT(draw_over("\x1b[?25l"), Contains("fig"));
  CHECK_THAT(draw_over("\x1b[?25h"), !Contains("fig"));
}

TEST_CASE("in a raw log, any string that is cut short ends with its line") {
  for (const char kind : std::string_view("]P_^Xk"))
    CHECK(text_of(raw_document(std::string("one\n\x1b") + kind + "title\ntwo\n")) == "one\n\ntwo\n");
}

TEST_CASE("the output of real programs loses no word for lack of times") {
  for (const auto& [folder, suffix, score] : {std::tuple("truth", ".txt", &score_transcript),
                                              {"everyday", ".bounds", &score_bounds},
                                              {"talks", ".words", &score_words},
                                              {"programs", ".words", &score_words}}) {
    for (const auto& path : recordings_in(folder)) {
      INFO(path.filename());
      CastReader reader(Input::open(path));
      Size size = reader.header().size;
      std::vector<std::pair<Time, std::string>> writes;
      while (const auto event = reader.next()) {
        if (event->kind == EventKind::Output) writes.emplace_back(event->time, event->data);
        if (event->kind == EventKind::Resize)
          size = {std::max(size.cols, event->size.cols), std::max(size.rows, event->size.rows)};
      }
      std::string bytes;
      Recording timed(size.cols, size.rows);
      for (Time last{}; const auto& [time, data] : writes) {
        bytes += data;
        timed.wait(time - std::exchange(last, time)).event("o", data);
      }
      const auto lost = [&, suffix = suffix, score = score](const Document& document) {
        return score(read_file(answer_of(path, suffix)), text_of(document)).lost;
      };
      // A raw log has no resizes either, so a program may draw over the wrong rows. That is no fault of the times.
      if (const std::size_t raw = lost(raw_document(bytes, size)); raw > 0) CHECK(raw <= lost(clean_document(timed)));
    }
  }
}

TEST_CASE("a size that is only assumed is doubted once, when the output addresses more") {
  CHECK(captured(InputFormat::Ttyrec, frame_of(1, 0, "\x1b[24;80H\x1b[999;999H")).warnings.empty());
  CHECK(captured(InputFormat::Ttyrec, frame_of(1, 0, "\x1b[25H") + frame_of(1, 0, "\x1b[1;40r")).warnings ==
        "test.cast: its size is taken for 80x24, and it addresses column 1 of row 25; --size gives the true one");
  CHECK(captured(InputFormat::Raw, "\x1b[H").warnings.empty());
  CHECK_THAT(captured(InputFormat::Raw, "\x1b[2H").warnings, Contains("--size"));
  CHECK_THAT(captured(InputFormat::Raw, "\x1b[30;5f").warnings, Contains("--size"));
  CHECK(captured(InputFormat::Script, kScriptStart + "\x1b[50H").warnings.empty());
}

TEST_CASE("ttyrec's frames are events, with no character cut in two and no time going back") {
  const Captured result =
      captured(InputFormat::Ttyrec, frame_of(1'790'000'000, 900'000, "a\xc3") + frame_of(1'790'000'002, 0, "\xa9") +
                                        frame_of(1'790'000'001, 0, "\n"));
  CHECK(result.events == "0oa|11oé|11o\n|");
  CHECK(result.header.timestamp == 1'790'000'000);
}

TEST_CASE("a ttyrec file that is cut short keeps what it has, and a damaged one is refused") {
  const std::string first = frame_of(1, 0, "a");
  for (const std::string& rest : {frame_of(1, 0, "b", 5), frame_of(1, 0, "").substr(0, 7)})
    CHECK_THAT(captured(InputFormat::Ttyrec, first + rest).warnings,
               Contains("at byte 13: the last frame is cut short"));
  CHECK(captured(InputFormat::Ttyrec, first + frame_of(1, 0, "b", 5)).events == "0oa|0ob|");
  CHECK_THROWS_WITH(captured(InputFormat::Ttyrec, first + frame_of(1, 1'000'000, "b")),
                    Contains("at byte 13: the frame is damaged"));
  CHECK_THROWS_WITH(captured(InputFormat::Ttyrec, first + frame_of(1, 0, "b", 32 << 20)), Contains("limit of 32 MiB"));
  CHECK_THROWS_WITH(captured(InputFormat::Ttyrec, "some text that is no recording"),
                    Contains("not a ttyrec recording"));
}

TEST_CASE("script's first and last lines are a header and an exit status") {
  const Captured result = captured(InputFormat::Script, kScriptStart + "ab\r\n" + kScriptEnd, "0.5 1\r\n\r\n1.25 3");
  CHECK(result.events == "5oa|17ob\r\n|17x3|");
  CHECK(result.warnings.empty());
  CHECK(result.header.size == Size{90, 20});
  CHECK(result.header.command == R"(echo "a" LINES="9")");
  CHECK(result.header.timestamp == 1'772'370'120);
  CHECK(captured(InputFormat::Script, "Skript gestartet 2026-03-01 [COLUMNS=\"50\" LINES=\"5\"]\na").events == "0oa|");
  CHECK_THAT(captured(InputFormat::Script, "Script started on Monday\rtext\r [COMMAND_EXIT_CODE=\"0\"]").events,
             Contains("text"));
  CHECK(captured(InputFormat::Script, "no header\r\n").events == "0ono header\r\n|");
}

TEST_CASE("a log that shows another log's first line keeps it, and one with two sessions has both") {
  const std::string shown = kScriptStart.substr(0, kScriptStart.size() - 1) + "\r\n";
  CHECK(captured(InputFormat::Script, kScriptStart + shown).events == "0o" + shown + "|");
  CHECK(captured(InputFormat::Script, kScriptStart + "a" + kScriptEnd + kScriptStart + "b").events ==
        "0oa\r\n|0x3|0o\r|0ob|");
}

TEST_CASE("in script's advanced timing, keys take bytes of the log only if they were written to it") {
  const std::string entries = "O 0.1 1\nI 0.1 1\nS 0.1 SIGWINCH ROWS=5 COLS=40\nO 0.1 1\nH 0.0 EXIT_CODE 3\n";
  CHECK(captured(InputFormat::Script, kScriptStart + "akb" + kScriptEnd,
                 "H 0.0 OUTPUT_LOG a b\nH 0.0 INPUT_LOG a b\n" + entries)
            .events == "1oa|2ik|3r40x5|4ob|4x3|");
  CHECK(captured(InputFormat::Script, kScriptStart + "ab" + kScriptEnd,
                 "H 0.0 OUTPUT_LOG a\nH 0.0 INPUT_LOG b\n" + entries)
            .events == "1oa|2?|3r40x5|4ob|4x3|");
}

TEST_CASE("a timing file that does not fit its log loses no text, and says so") {
  const auto [timing, events, warning] = GENERATE(table<std::string, std::string, std::string>({
      {"0.1 1\n", "1oa|1obc|", "test.cast:2: the timing ends here"},
      {"0.1 1\n0.1 9\n", "1oa|1obc|", "timing:2: test.cast ends before its timing does"},
      {"0.1 1\n0.1 x\n0.1 2\n", "1oa|2obc|", "timing:2: the line is no timing entry"},
  }));
  const Captured result = captured(InputFormat::Script, kScriptStart + "abc", timing);
  CHECK(result.events == events);
  CHECK_THAT(result.warnings, Contains(warning));
}

TEST_CASE("a wrong timing file is refused") {
  const auto [timing, cause] = GENERATE(table<std::string, std::string>({
      {"Script started\n", "timing:1: not a timing file"},
      {"nan 1\n", "timing:1: not a timing file"},
      {"0.1 33554433\n", "timing:1: the entry is over the limit of 32 MiB"},
      {"1e30 1\n", "limit of 100 years"},
      {"S 0.1 SIGWINCH ROWS=9999 COLS=9999\n", "limit"},
  }));
  CHECK_THROWS_WITH(captured(InputFormat::Script, kScriptStart + "abc", timing), Contains(cause));
  CHECK_THROWS_WITH(captured(InputFormat::Script, "Script started on Monday\r\na\r\r\n", "0.1 3\n"),
                    Contains("line endings"));
}

}  // namespace castdedup::testing
