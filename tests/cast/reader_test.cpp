#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

using Catch::Contains;
using Catch::StartsWith;
using Strings = std::vector<std::string>;

const std::string kV1 = R"({"version": 1, "width": 20, "height": 3, "stdout": )";
const std::string kV2 = "{\"version\": 2, \"width\": 20, \"height\": 3}\n";
const std::string kV3 = "{\"version\": 3, \"term\": {\"cols\": 20, \"rows\": 3}}\n";

struct Reading {
  std::string output;
  std::vector<Time> times;
  Strings warnings;
};

Reading read(std::string bytes, bool strict = false) {
  Reading reading;
  const auto warn = [&](const FileError& damage) { reading.warnings.emplace_back(damage.what()); };
  CastReader reader = read_cast(std::move(bytes), {.strict = strict, .warn = warn});
  while (const auto event = reader.next()) {
    if (event->kind == EventKind::Output) reading.output += event->data;
    reading.times.push_back(event->time);
  }
  return reading;
}

std::string stored_as(const std::string& form, const std::string& bytes) {
  if (form == "gzip") return gzip(bytes);
  return form == "zstd" ? zstd(bytes) : bytes;
}

Recording story() {
  return Recording(20, 3).print("one\n").wait(1500ms).print("\x1b[1m\"twö\"\n").wait(1us).print("漢 😀\n");
}

}  // namespace

TEST_CASE("every version and compression of a recording gives the same events") {
  const int version = GENERATE(1, 2, 3);
  const std::string form = GENERATE("plain", "gzip", "zstd");
  const std::string bytes = stored_as(form, story().cast(version));
  CHECK(read_cast(bytes).header().version == version);
  CHECK(read_cast(bytes).header().size == Size{20, 3});
  CHECK(read(bytes, true).output == "one\r\n\x1b[1m\"twö\"\r\n漢 😀\r\n");
  CHECK(read(bytes, true).times == std::vector<Time>{0s, 1500ms, 1500001us});
}

TEST_CASE("an exit status may be a string or a number") {
  const auto status = [](const std::string& data) {
    CastReader reader = read_cast(kV3 + R"([1, "x", )" + data + "]\n");
    return convert(reader).source.exit_status;
  };
  CHECK(status(R"("3")") == 3);
  CHECK(status("3") == 3);
  CHECK(status("0") == 0);
  CHECK_FALSE(status(R"("3rd")"));
  CHECK_FALSE(status("9999999999"));
}

TEST_CASE("a header's command, timestamp and tags are left out if they make no sense") {
  const Header header =
      read_cast(R"({"version": 2, "width": 9, "height": 3, "command": 7, "timestamp": 1e18, "tags": [1, "ci"]})")
          .header();
  CHECK(header.command.empty());
  CHECK_FALSE(header.timestamp);
  CHECK(header.tags == Strings{"ci"});
}

TEST_CASE("a file cut at any byte gives its first events or a refusal that names it") {
  const int version = GENERATE(1, 2, 3);
  const std::string form = GENERATE("plain", "gzip", "zstd");
  const std::string bytes = stored_as(form, story().cast(version));
  const std::string whole = read(bytes).output;
  std::optional<std::string> kept;
  for (std::size_t length = 0; length < bytes.size(); ++length) {
    CAPTURE(version, form, length);
    const std::string cut = bytes.substr(0, length);
    try {
      const Reading reading = read(cut);
      CHECK_THAT(whole, StartsWith(reading.output));
      CHECK_THAT(reading.output, StartsWith(kept.value_or("")));
      kept = reading.output;
      const bool between_lines = form == "plain" && (cut.ends_with('\n') || bytes[length] == '\n');
      if (!between_lines) CHECK_FALSE(reading.warnings.empty());
      if (!between_lines) CHECK_THROWS_AS(read(cut, true), FileError);
    } catch (const FileError& error) {
      CHECK_THAT(error.what(), StartsWith("test.cast:"));
      CHECK_FALSE(kept.has_value());
    }
  }
  // zstd gives out nothing of a block that is not whole.
  if (form != "zstd") CHECK(kept == whole);
}

TEST_CASE("what editors and other recorders leave in a file is accepted") {
  const std::string event = R"([1, "o", "ok"])";
  const std::string bytes = GENERATE_COPY(values<std::string>({
      "{\"version\": 2, \"width\": 20, \"height\": 3}\r\n" + event + "\r\n",
      "\xef\xbb\xbf" + kV2 + event,
      "\n \n" + kV2 + "\n\t\r\n" + event + "\n\n",
      "# before\n" + kV3 + "# between\n" + event,
      "{\"height\": 3, \"new\": {\"a\": [{}]}, \"width\": 20.0, \"version\": 2}\n" + event,
      "{\"version\": 2, \"width\": 20, \"height\": 3, \"title\": null, \"env\": {\"SHELL\": null}}\n" + event,
      "{\"version\": 3, \"width\": 20, \"height\": 3}\n" + event,
      "{\n  \"version\": 2,\n  \"width\": 20,\n  \"height\": 3\n}\n" + event,
      R"({"stdout": [[1, "ok"]], "version": 1, "width": 20, "height": 3})",
      kV2 + "[0, \"o\", \"\"]\n" + event,
      kV2 + event + "\n[2, \"x\", \"0\"]",
      kV3 + event + "\n[2, \"x\", 0]",
      kV2 + "[0, \"z\", {\"any\": [null]}]\n[0, \"output\", \"no\"]\n" + event,
  }));
  CAPTURE(bytes);
  CHECK(read_cast(bytes).header().size == Size{20, 3});
  CHECK(read(bytes, true).output == "ok");
}

TEST_CASE("a header needs no events") {
  CHECK(read(GENERATE(as<std::string>(), kV1 + "[]}", kV2, kV3), true).times.empty());
}

TEST_CASE("data comes through as the terminal received it") {
  using namespace std::string_literals;
  CHECK(read(kV2 + R"([0, "o", "a\u0000b\n\ud83d\ude00"])", true).output == "a\0b\n😀"s);
  CHECK(clean_text(Recording(20, 3).event("o", "one\ntwo")) == "one\n   two\n");
}

TEST_CASE("a size of 0 is 80x24, and a given size replaces the header's") {
  CHECK(read_cast(R"({"version": 2, "width": 0, "height": 0})").header().size == Size{80, 24});
  CHECK(read_cast(kV2, {.size = Size{7, 5}}).header().size == Size{7, 5});
  CHECK(read_cast(kV2 + R"([0, "r", "100x30"])").next()->size == Size{100, 30});
}

TEST_CASE("a theme is read where its version keeps it, and a bad one is left out") {
  const std::string theme = R"({"fg": "#010203", "bg": "#ffffff", "palette": )"
                            R"("#000000:#000001:#000002:#000003:#000004:#000005:#000006:#000007"})";
  const auto v2_theme = [](const std::string& json) {
    return read_cast(R"({"version": 2, "width": 1, "height": 1, "theme": )" + json + "}").header().theme;
  };
  REQUIRE(v2_theme(theme));
  CHECK(v2_theme(theme)->fg == Color::rgb(0x010203));
  CHECK(v2_theme(theme)->palette.at(7) == Color::rgb(7));
  CHECK(read_cast(R"({"version": 3, "term": {"cols": 1, "rows": 1, "theme": )" + theme + "}}").header().theme ==
        v2_theme(theme));
  for (const char* bad :
       {"{}", "null", "[1]", R"("dark")", R"({"fg": "#000000", "bg": "#ffffff", "palette": "red"})"}) {
    CHECK_FALSE(v2_theme(bad));
  }
}

TEST_CASE("a skipped event still advances the clock") {
  CHECK(read(kV3 + "[1, \"z\", 0]\n[2, \"o\", \"a\"]").times.back() == 3s);
}

TEST_CASE("intervals add up without drift") {
  std::string bytes = kV3;
  for (int i = 0; i < 10'000; ++i) bytes += "[0.1, \"o\", \"\"]\n";
  CHECK(read(bytes).times.back() == 1000s);
}

TEST_CASE("a time that steps back is no gap, and keeps its place") {
  const Reading reading = read(kV2 + "[5, \"o\", \"a\"]\n[5, \"o\", \"b\"]\n[0, \"o\", \"c\"]\n[1, \"o\", \"d\"]");
  CHECK(reading.output == "abcd");
  CHECK(reading.times == std::vector<Time>{5s, 5s, 5s, 6s});
  CHECK(read(kV3 + "[1, \"o\", \"a\"]\n[-0.02, \"o\", \"b\"]").times.back() == 1s);
}

TEST_CASE("the duration comes from the events, idle time included") {
  CastReader reader = read_cast(R"({"version": 2, "width": 9, "height": 3, "idle_time_limit": 2, "duration": 1})"
                                "\n[60, \"o\", \"a\"]");
  CHECK(reader.header().idle_time_limit == 2s);
  CHECK(convert(reader).source.duration == 60s);
}

TEST_CASE("keys that were never shown go into no document") {
  const std::string json = json_of(clean_document(Recording(20, 3).print("Password: ").event("i", "hunter2\r")));
  CHECK_THAT(json, Contains("Password:") && !Contains("hunter2"));
}

TEST_CASE("a damaged line costs only itself, or fails a strict reading") {
  const auto [line, cause] = GENERATE(table<std::string, std::string>({
      {R"([1, "o", "torn)", "the line is not valid JSON"},
      {"[1, \"o\", \"\xe9\"]", "the line is not valid UTF-8"},
      {R"([1, "o", "\q"])", "a string has a bad escape"},
      {R"({"version": 2})", "the line is not an event: [time, code, data]"},
      {R"(["1", "o", "x"])", "the event's time is not a number"},
      {R"([1, 2, "x"])", "the event's code is not a string"},
      {R"([1, "o"])", "the event's data is not a string"},
      {R"([1, "r", "wide"])", "the new size is not COLSxROWS"},
  }));
  const std::string bytes = kV2 + "[0, \"o\", \"a\"]\n\n" + line + "\n[2, \"o\", \"b\"]\n";
  CHECK(read(bytes).output == "ab");
  CHECK(read(bytes).warnings == Strings{"test.cast:4: " + cause});
  CHECK_THROWS_WITH(read(bytes, true), "test.cast:4: " + cause);
}

TEST_CASE("a damaged v1 recording keeps what can be read") {
  const Reading bad_entry = read(kV1 + "[\n[1, \"a\"],\n[\"b\"],\n[1, \"c\"]]}");
  CHECK(bad_entry.output == "ac");
  CHECK(bad_entry.warnings == Strings{"test.cast:3: the event is not [delay, data]"});
  const Reading bad_json = read(kV1 + "[\n[1, \"a\"],\n[1; \"b\"]]}");
  CHECK(bad_json.output == "a");
  CHECK(bad_json.warnings == Strings{"test.cast:3: invalid JSON; the recording ends here"});
}

TEST_CASE("what is no recording is refused by name") {
  using namespace std::string_literals;
  const auto [bytes, cause] = GENERATE(table<std::string, std::string>({
      {"", "the file is empty"},
      {gzip(""), "the file is empty"},
      {"\n# comment\n", "it has no header"},
      {"<!DOCTYPE html>", "it has no JSON header"},
      {R"([0, "o", "a"])", "it has no JSON header"},
      {"\xff\xfe{\0"s, "UTF-16"},
      {"\0{\0\""s, "UTF-16"},
      {R"({"version": 4, "width": 1, "height": 1})", "unknown asciicast version 4"},
      {R"({"name": "package"})", "the header has no version"},
      {R"({"version": 2, "height": 1})", R"("width" or "term.cols" must be a whole number)"},
      {R"({"version": 2, "width": 1, "height": -1})", R"("height" or "term.rows" must be a whole number)"},
      {R"({"version": 1, "width": 1, "height": 1})", R"(needs a "stdout" array)"},
      {json_of(clean_document(story())), "this is a converted document"},
  }));
  CHECK_THROWS_WITH(read(bytes), StartsWith("test.cast:1: ") && Contains(cause));
}

TEST_CASE("a second reader goes on from where the first stood") {
  const std::string bytes = stored_as(GENERATE("plain", "zstd"), story().cast(GENERATE(1, 2, 3)));
  CastReader first = read_cast(bytes);
  first.next();
  first.next();
  CastReader second = read_cast(bytes);
  second.skip_to(first.position());
  const auto event = second.next();
  REQUIRE(event);
  CHECK(event->index == 2);
  CHECK(event->time == 1500001us);
  CHECK(event->data == "漢 😀\r\n");
}

TEST_CASE("v1's layout is read whatever version it claims") {
  const std::string bytes = "{\"version\": " + GENERATE(as<std::string>(), "2", "3") +
                            R"(, "width": 20, "height": 3, "stdout": [[2, "a"], [1, "b"]]})";
  CHECK(read_cast(bytes).header().version == 1);
  CHECK(read(bytes, true).output == "ab");
  CHECK(read(bytes, true).times == std::vector<Time>{2s, 3s});
  CHECK(read(bytes + "\n[4, \"o\", \"c\"]\n[5, \"o\", \"d\"]", true).output == "abcd");
  CHECK_THAT(read(kV2 + R"([1, "text"])").warnings.at(0),
             StartsWith("test.cast:2: the event is [delay, data] as in v1"));
}

TEST_CASE("events in a place where asciicast has none never give an empty document in silence") {
  const std::string start = R"({"version": 2, "width": 20, "height": 3, )";
  CHECK_THROWS_WITH(read(start + R"("events": [[1, "o", "a"]]})"),
                    StartsWith("test.cast:1: ") && Contains("\"events\""));
  CHECK(read(start + R"("stdout": [[1, "o", "a"]]})").warnings ==
        Strings{"test.cast:1: the event is not [delay, data]"});
  CHECK(read(start + R"("new": [[1]]})" + "\n" + R"([1, "o", "a"])", true).output == "a");
  CHECK(read(start + R"("tags": ["a"], "env": {"a": []}})", true).times.empty());
}

TEST_CASE("recordings that were joined with cat are played in turn, each at its size and with its times") {
  const int first = GENERATE(2, 3);
  const int second = GENERATE(2, 3);
  const std::string bytes = Recording(4, 3).wait(5s).print("one\x1b[?1049h\x1b[31m").cast(first) +
                            Recording(20, 3).wait(6s).print("\r\x1b[Ktwo of them\r2").wait(1s).print("\n").cast(second);
  const Reading reading = read(bytes);
  CHECK(reading.warnings == Strings{"test.cast:3: a second recording starts here; it is played after the first"});
  CHECK(reading.times == std::vector<Time>{5s, 5s, 5s, 11s, 12s});
  CastReader reader = read_cast(bytes);
  CHECK(text_of(convert(reader)) == "one\n2wo of them\n");
  CHECK_THROWS_AS(read(bytes, true), FileError);
  CHECK_THAT(read(kV2 + kV1 + R"([[1, "a"]]})").warnings.at(0), StartsWith("test.cast:2: "));
}

TEST_CASE("two runs that are joined are both there, even if the first lacks its last newline") {
  const std::string run = kV2 + "[0.1, \"o\", \"all tests pass\\r\\n\"]\n[0.2, \"x\", \"0\"]" + GENERATE("\n", "");
  CastReader reader = read_cast(run + run);
  CHECK(text_of(convert(reader)) == "all tests pass\n\nall tests pass\n");
}

TEST_CASE("the times of a second recording make no event of the first seem misplaced") {
  const std::string first = kV2 + "[1, \"o\", \"a\"]\n[30, \"o\", \"b\"]\n[30, \"x\", \"0\"]" + GENERATE("\n", "");
  CHECK(read(first + kV2 + "[2, \"o\", \"c\"]\n[3, \"o\", \"d\"]\n").times.back() == 33s);
}

TEST_CASE("an unknown event without data still advances the clock") {
  CHECK(read(kV3 + "[10, \"z\"]\n[1, \"o\", \"a\"]", true).times.back() == 11s);
}

TEST_CASE("a misplaced event shifts no other") {
  // A negative time stands for a marker.
  const auto times = [](const std::vector<int>& written) {
    std::string bytes = kV2;
    for (const int each : written)
      bytes += "[" + std::to_string(std::abs(each)) + (each < 0 ? R"(, "m", "here"])" : R"(, "o", "x"])") + "\n";
    std::vector<int> seconds;
    for (const Time time : read(bytes, true).times) seconds.push_back(static_cast<int>(time / 1s));
    return seconds;
  };
  CHECK(times({1, 61, -5, 62}) == std::vector{1, 61, 61, 62});
  CHECK(times({1, 61, -5, -6, 62, -7}) == std::vector{1, 61, 61, 61, 62, 62});
  CHECK(times({1, -61, 5, 62}) == std::vector{1, 5, 5, 62});
  CHECK(times({-30, -60, 1, 5, -9}) == std::vector{1, 1, 1, 5, 9});
  CHECK(times({1, 100, 2, 3}) == std::vector{1, 2, 2, 3});
  CHECK(times({1, 100, 1, 3}) == std::vector{1, 1, 1, 3});
  CHECK(times({0, 61, 0, 1}) == std::vector{0, 61, 61, 62});
  CHECK(times({1, 61, 5, 62}) == std::vector{1, 61, 61, 62});
  CHECK(times({6, 61, 5, 4, 4, -9, 70}) == std::vector{6, 61, 61, 61, 61, 66, 70});
  CHECK(times({1, 61, -63, 0, 2, 70}) == std::vector{1, 61, 63, 63, 65, 133});
}

TEST_CASE("a reader goes on from any position of a file with misplaced markers and a second header") {
  const std::string bytes = kV2 + "[9, \"m\", \"a\"]\n[8, \"m\", \"b\"]\n[7, \"o\", \"c\"]\n[1, \"o\", \"d\"]\n" +
                            "[8, \"o\", \"e\"]\n[9, \"m\", \"f\"]\n" + kV3 + "[1, \"o\", \"g\"]\n";
  const auto rest_of = [](CastReader& reader) {
    std::string rest;
    while (const auto event = reader.next()) rest += std::to_string(event->time / 1s).append(event->data);
    return rest;
  };
  CastReader whole = read_cast(bytes);
  const std::string all = rest_of(whole);
  CHECK_THAT(all, StartsWith("7a7b7c7d8e9f99") && Catch::EndsWith("10g"));
  std::string passed;
  for (CastReader walker = read_cast(bytes); const auto event = walker.next();) {
    passed += std::to_string(event->time / 1s).append(event->data);
    CastReader resumed = read_cast(bytes);
    resumed.skip_to(walker.position());
    CHECK(passed + rest_of(resumed) == all);
  }
}

}  // namespace castdedup::testing
