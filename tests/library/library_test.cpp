#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "castdedup/v1.hpp"
#include "secrets/made_up.hpp"
#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

const std::string kHeader = R"({"version":2,"width":20,"height":4})"
                            "\n";

Recording three_steps() {
  return Recording(20, 4).print("one\n").wait(1s).marker("half").print("two\n").wait(1s).clear().print("three\n");
}

/// Without what only a file can tell.
nlohmann::json without_source(const v1::Document& document) {
  auto json = nlohmann::json::parse(document.to_string(Format::Json));
  json.erase("source");
  return json;
}

}  // namespace

TEST_CASE("the library writes what the program does, in each format") {
  const Scratch scratch;
  const v1::Document document = v1::convert(fixture("session.cast"));
  for (const auto& [format, name] : {std::pair(Format::Json, "json"),
                                     {Format::Text, "txt"},
                                     {Format::Ansi, "ansi"},
                                     {Format::Markdown, "md"},
                                     {Format::Html, "html"}}) {
    CHECK(document.to_string(format) == scratch.run(std::string("castdedup $FIXTURES/session.cast -f ") + name).out);
  }
}

TEST_CASE("a document gives its lines, sections and superseded text") {
  const Scratch scratch;
  auto recording = Recording(30, 5).print("$ ").wait(1s).type("make\n").print("please hold on").wait(2s);
  write_file(scratch / "a.cast", recording.print("\r\x1b[K\x1b[1;31mbad\x1b[m luck\n$ ").event("x", "3").cast());
  const v1::Document document = v1::convert(scratch / "a.cast");
  REQUIRE(document.text() == "$ make\nbad luck\n$\n");
  const v1::Line line = document.line(1);
  CHECK((line.time > 3s && line.time == document.duration()));
  CHECK((line.spans.at(0).text == "bad" && line.spans.at(0).style.fg == Color::palette(1)));
  CHECK(document.sections().at(0).command.value().text == "make");
  CHECK(document.superseded().at(0).lines.at(0).text == "please hold on");
  CHECK((document.exit_status() == 3 && document.size() == Size{30, 5}));
  CHECK_THROWS_AS(document.line(3), std::out_of_range);

  write_file(scratch / "a.json", document.to_string(Format::Json));
  CHECK(v1::convert(scratch / "a.json").to_string(Format::Ansi) == document.to_string(Format::Ansi));
}

TEST_CASE("a converter that is fed a file's events gives the file's document") {
  for (const char* folder : {"everyday", "programs"}) {
    for (const auto& path : recordings_in(folder)) {
      INFO(path);
      CastReader reader(Input::open(path));
      v1::Converter converter(reader.header().size);
      while (const auto event = reader.next()) converter.feed(event->time, event->kind, event->data);
      CHECK((without_source(converter.finish()) == without_source(v1::convert(path))));
    }
  }
}

TEST_CASE("a converter goes on after an event that it refuses, and not after its end") {
  v1::Converter converter({20, 4});
  converter.feed(2s, EventKind::Output, "caf\xc3");
  CHECK_THROWS_AS(converter.feed(2s, EventKind::Resize, "wide"), std::invalid_argument);
  CHECK_THROWS_AS(converter.feed(2s, EventKind::Resize, "9999x9999"), std::invalid_argument);
  CHECK_THROWS_AS(converter.feed(Time::max(), EventKind::Output, "x"), std::invalid_argument);
  converter.feed(1s, EventKind::Output, "\xa9");
  const v1::Document document = converter.finish();
  CHECK((document.text() == "café\n" && document.duration() == 2s));
  CHECK_THROWS_WITH(converter.finish(), "the converter has ended");
  CHECK_THROWS_AS(v1::Converter({0, 4}), std::invalid_argument);
}

TEST_CASE("the library tells of damage with its file and line") {
  const Scratch scratch;
  write_file(scratch / "a.cast", kHeader + "[oops\n[1,\"o\",\"fine\"]\n");
  std::vector<FileError> warnings;
  const v1::Reading reading{.warn = [&](const FileError& damage) { warnings.push_back(damage); }};
  CHECK(v1::convert(scratch / "a.cast", {reading}).text() == "fine\n");
  CHECK((warnings.at(0).file() == scratch / "a.cast" && warnings.at(0).line() == 2U));
  CHECK_THROWS_AS(v1::convert(scratch / "a.cast", {{.strict = true}}), FileError);
  CHECK_THROWS_AS(v1::convert(scratch / "none.cast"), FileError);
}

TEST_CASE("the library masks secrets in a document and in a replay") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(60, 4).type(made_up_token() + " by margarethe").cast());
  const v1::Reading reading{.redact = OwnRules{{"marga[a-z]+"}}};
  const std::string masked = std::string(40, '*') + " by **********\n";
  CHECK(v1::convert(scratch / "a.cast", {reading}).text() == masked);
  v1::Replay replay(scratch / "a.cast", reading);
  replay.seek("end");
  CHECK(replay.screen().text() == masked);
}

TEST_CASE("work is cancelled by throwing, and a replay then starts again") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 4).print("a\n").print(std::string(70'000, 'b')).print("\nc").cast());
  bool cancels = true;
  const v1::Reading reading{.poll = [&] {
    if (cancels) throw std::domain_error("cancelled");
  }};
  for (const bool threads : {false, true})
    CHECK_THROWS_AS(v1::convert(scratch / "a.cast", {.reading = reading, .threads = threads}), std::domain_error);
  v1::Replay replay(scratch / "a.cast", reading);
  CHECK_THROWS_AS(replay.seek("end"), std::domain_error);
  cancels = false;
  CHECK((replay.events() == 0 && replay.step(9) && replay.screen().text().ends_with("b\nc\n")));
}

TEST_CASE("a terminal that is restored at any byte goes on as the first") {
  const std::string bytes = "$ \x1b[31mrün\r\n\x1b[?1049h日本\x1b[2;3Hx";
  for (std::size_t cut = 0; cut <= bytes.size(); ++cut) {
    v1::Terminal first({10, 3});
    first.feed(bytes.substr(0, cut), 2s);
    const v1::Snapshot snapshot = v1::Snapshot::from_bytes(first.snapshot().bytes);
    CHECK((snapshot.time == 2s && snapshot.size == Size{10, 3}));
    v1::Terminal second({80, 24});
    second.restore(snapshot);
    second.feed(bytes.substr(cut));
    const v1::Screen screen = second.screen();
    CHECK(std::tuple(screen.text(), screen.cursor_row, screen.cursor_col, screen.is_alternate) ==
          std::tuple("\n日x\n", 1, 3, true));
  }
}

TEST_CASE("a snapshot with any byte changed is refused, and a stored one is restored") {
  const std::string stored = read_file(fixture("compat/snapshot-1.bin"));
  v1::Terminal terminal({80, 24});
  terminal.restore({.bytes = stored});
  for (std::size_t at = 0; at < stored.size(); ++at) {
    std::string changed = stored;
    changed[at] ^= 1;
    CHECK_THROWS_AS(terminal.restore({.bytes = changed}), std::invalid_argument);
    CHECK_THROWS_AS(terminal.restore({.bytes = stored.substr(0, at)}), std::invalid_argument);
  }
  terminal.feed("2mok");
  CHECK(terminal.screen().text() == "$ make\nok\n");
  CHECK(terminal.screen().lines.at(1).spans.at(0).style.fg == Color::palette(2));
  CHECK(terminal.snapshot().time == 1500ms);
}

TEST_CASE("a replay seeks and steps both ways") {
  const Scratch scratch;
  write_file(scratch / "a.cast", three_steps().cast());
  v1::Replay replay(scratch / "a.cast");
  CHECK((replay.screen().text().empty() && !replay.step(-1)));
  replay.seek(1500ms);
  CHECK((replay.screen().text() == "one\ntwo\n" && replay.time() == 1500ms && replay.events() == 3));
  CHECK((replay.step(-1) && replay.screen().text() == "one\n"));
  replay.seek("end");
  CHECK((replay.screen().text() == "three\n" && !replay.step()));
  replay.seek("marker:half");
  CHECK((replay.snapshot().time == 1s && replay.markers().at(0).label == "half" && replay.duration() == 2s));
  CHECK_THROWS_AS(replay.seek("soon"), std::invalid_argument);
  CHECK_THROWS_AS(replay.seek("marker:none"), FileError);
}

}  // namespace castdedup::testing
