#include <catch2/catch.hpp>

#include "support/programs.hpp"

namespace castdedup::testing {

TEST_CASE("every form of clear starts one epoch and loses nothing, also when split between events") {
  const std::string clear = GENERATE("\x1b[2J\x1b[H", "\x1b[H\x1b[2J\x1b[3J", "\x1b[3J\x1b[H\x1b[2J", "\x1b[H\x1b[J",
                                     "\x1b"
                                     "c",
                                     "\x1b[2K\x1b[A\x1b[2K\x1b[A\x1b[2K", "\x1b[H\x1b[K\x1b[B\x1b[K\x1b[B\x1b[K\x1b[H",
                                     "\x1b[H\x1b[3M", "\x1b[3;20H\x1b[1J\x1b[H", "\x1b[H\x1b[2J\x1b[H\x1b[2J");
  const Time gap = GENERATE(0ms, 50ms);
  CAPTURE(clear.substr(1), gap);
  Recording recording(20, 3);
  recording.print("one\ntwo\nthree\n").wait(1s);
  for (const char byte : clear) recording.wait(gap).print({&byte, 1});
  const Document document = clean_document(recording.wait(1s).print("four\n"));
  CHECK(text_of(document) == "one\ntwo\nthree\nfour\n");
  REQUIRE(document.epochs.size() == 1);
  CHECK(document.epochs[0].raw_line_count == 3);
}

TEST_CASE("an epoch has the event and the time of its clear") {
  const Document document = clean_document(Recording(20, 3).print("one\n").wait(2s).clear().wait(1s).print("two\n"));
  REQUIRE(document.epochs.size() == 1);
  CHECK(document.epochs[0].event_index == 1);
  CHECK(document.epochs[0].time == 2s);
}

TEST_CASE("a clear at the very end keeps the screen") {
  CHECK(clean_text(Recording(20, 3).print("one\ntwo").wait(1s).clear()) == "one\ntwo\n");
}

TEST_CASE("text that is put low on a cleared screen brings one empty line with it") {
  CHECK(clean_text(Recording(20, 9).print("one\n").wait(1s).clear().print("\x1b[8Htwo")) == "one\n\ntwo\n");
}

TEST_CASE("erasing the scrollback alone loses nothing") {
  CHECK(clean_text(Recording(20, 2).print("one\ntwo\nthree\n").print("\x1b[3Jfour\n")) == "one\ntwo\nthree\nfour\n");
}

TEST_CASE("a spinner on the first row is no clear") {
  const Document document = clean_document(Recording(20, 3).print("| wait").wait(1s).print("\r\x1b[2Kdone\n"));
  CHECK(text_of(document) == "done\n");
  CHECK(document.epochs.empty());
}

TEST_CASE("without dedup every epoch is kept whole") {
  const auto recording = Recording(20, 3).print("one\ntwo\n").wait(1s).clear().print("one\ntwo\nthree\n");
  CHECK(clean_text(recording, {.dedup = false}) == "one\ntwo\none\ntwo\nthree\n");
}

TEST_CASE("a line that is erased and written the same again keeps its first time") {
  const Document document = clean_document(Recording(20, 3).print("top\nstatus").wait(3s).print("\r\x1b[2Kstatus"));
  CHECK(document.lines[1].shown.time == 0s);
}

}  // namespace castdedup::testing
