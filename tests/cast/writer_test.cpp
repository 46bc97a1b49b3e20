#include <catch2/catch.hpp>

#include "cast/character_joiner.hpp"
#include "cast/writer.hpp"
#include "support/recording.hpp"
#include "support/timelines.hpp"

namespace castdedup::testing {
namespace {

std::string written(const Header& header, const std::vector<Event>& events, const Provenance& provenance = {}) {
  std::string cast;
  CastWriter writer([&](std::string_view line) { cast += line; }, header, provenance);
  for (const Event& event : events) writer.write(event);
  return cast;
}

}  // namespace

TEST_CASE("what the writer writes, the reader reads back") {
  const Theme theme{Color::rgb(0xeeeeee), Color::rgb(0x111111), std::vector(8, Color::rgb(0x123456))};
  const Header header{GENERATE(2, 3), {100, 30}, "a \"title\"", theme, 1500ms};
  const std::string cast = written(header, {{500ms, EventKind::Output, "é\x1b[m\r\n"},
                                            {1s, EventKind::Input, "q"},
                                            {1200ms, EventKind::Unknown, "dropped"},
                                            {2s, EventKind::Resize, {}, {90, 20}},
                                            {2s, EventKind::Marker, "here"},
                                            {3s, EventKind::Exit, "7"}});
  const Header read = read_cast(cast).header();
  CHECK(read.version == header.version);
  CHECK(read.size == header.size);
  CHECK(read.title == header.title);
  CHECK(read.theme == header.theme);
  CHECK(read.idle_time_limit == header.idle_time_limit);
  CHECK(events_of(cast) == std::vector<std::string>{"0.5 o é\x1b[m\r\n", "1 i q", "2 r 90x20", "2 m here", "3 x 7"});
}

TEST_CASE("a v3 header names the shell and no other variable") {
  CHECK(written({.version = 3, .command = "make", .timestamp = 17}, {}, {"/bin/sh", "xterm"}) ==
        R"({"version":3,"term":{"cols":80,"rows":24,"type":"xterm"},"timestamp":17,"command":"make",)"
        R"("env":{"SHELL":"/bin/sh"}})"
        "\n");
}

TEST_CASE("intervals are rounded to milliseconds, and the errors do not add up") {
  std::vector<Event> events;
  for (int i = 1; i <= 1000; ++i) events.push_back({i * 400us, EventKind::Output, "x"});
  const std::string cast = written({3}, events);
  CHECK_THAT(cast, Catch::Contains("\n[0.000, \"o\", \"x\"]\n[0.001, \"o\", \"x\"]\n"));
  CHECK(events_of(cast).back() == "0.4 o x");
}

TEST_CASE("bytes that are not UTF-8 are written as the replacement character") {
  CHECK(events_of(written({3}, {{0s, EventKind::Output, "a\xffz\xe2\x82"}})).front() == "0 o a\ufffdz\ufffd");
}

TEST_CASE("a character that is cut between reads is given whole") {
  CharacterJoiner joiner;
  std::vector<std::string> pieces;
  for (const char byte : std::string("aé€🙂\xff")) {
    if (std::string piece = joiner.join({&byte, 1}); !piece.empty()) pieces.push_back(piece);
  }
  CHECK(pieces == std::vector<std::string>{"a", "é", "€", "🙂", "\xff"});
  CHECK(joiner.join("b\xe2\x82") == "b");
  CHECK(joiner.finish() == "\xe2\x82");
}

}  // namespace castdedup::testing
