// Each limit of docs/limits.md that refuses a file, from both sides. Clamps are in terminal/stories_test.cpp.
#include "base/limits.hpp"

#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/recording.hpp"
#include "support/repeated.hpp"

namespace castdedup::testing {
namespace {

const std::string kHeader = R"({"version": 2, "width": 20, "height": 3)";
const std::string kEvent = "\n[0, \"o\", \"ok\"]\n";

RunResult converted(const std::string& bytes) {
  const Scratch scratch;
  write_file(scratch / "a.cast", bytes);
  return scratch.run("castdedup a.cast -q -f txt");
}

void check_accepted(const std::string& bytes) {
  const RunResult result = converted(bytes);
  CHECK(result.err.empty());
  CHECK(result.out == "ok\n");
}

void check_refused(const std::string& bytes, const std::string& message) {
  const RunResult result = converted(bytes);
  CHECK(result.status == 1);
  CHECK(result.out.empty());
  CHECK_THAT(result.err, Catch::StartsWith("castdedup: a.cast:") && Catch::Contains(message));
}

std::string nested(std::size_t levels) {
  return std::string(levels, '[') + "0" + std::string(levels, ']');
}

}  // namespace

TEST_CASE("screen size is limited in the header and in resizes") {
  check_accepted(Recording(2000, 1000).print("ok").resize(200, 10'000).cast());
  check_refused(Recording(2000, 1001).cast(), "1: screen size 2000x1001 is over the limit");
  check_refused(Recording(20, 3).resize(10'001, 1).cast(), "2: screen size 10001x1 is over the limit");
  check_refused(R"({"version": 2, "width": 1e99, "height": 1})", "is over the limit of 10000 columns or rows");
}

TEST_CASE("line length is limited after decompression") {
  const auto with_line_of = [](std::size_t bytes) {
    return zstd(kHeader + "}" + kEvent + R"([0,"i",")" + std::string(bytes - 10, 'x') + "\"]\n");
  };
  check_accepted(with_line_of(limits::kLineBytes));
  check_refused(with_line_of(limits::kLineBytes + 1), "3: line length is over the limit of 32 MiB");
}

TEST_CASE("a v1 recording is limited as a whole") {
  const std::string line = "[0, \"" + std::string(limits::kMiB, 'x') + "\"],\n";
  check_refused(zstd("{\"stdout\": [\n" + repeated(line, 64)),
                "65: a header or v1 recording is over the limit of 64 MiB");
}

TEST_CASE("JSON nesting is limited in the header and in events") {
  const auto header = [](std::size_t levels) { return kHeader + ", \"x\": " + nested(levels - 1) + "}" + kEvent; };
  const auto event = [](std::size_t levels) {
    return kHeader + "}" + kEvent + "[0, \"z\", " + nested(levels - 1) + "]";
  };
  check_accepted(header(limits::kJsonDepth));
  check_accepted(event(limits::kJsonDepth));
  check_refused(header(limits::kJsonDepth + 1), "1: JSON nesting is over the limit of 64 levels");
  check_refused(event(limits::kJsonDepth + 1), "3: JSON nesting is over the limit of 64 levels");
}

TEST_CASE("the values of a header are limited, but not those inside a field that is not read") {
  const std::string message = "1: a header or v1 event is over the limit of 1000 values";
  const std::string many = "[" + repeated("{},", limits::kHeaderValues) + "0]";
  check_accepted(kHeader + repeated(", \"x\": {}", limits::kHeaderValues - 4) + "}" + kEvent);
  check_refused(kHeader + repeated(", \"x\": {}", limits::kHeaderValues - 3) + "}" + kEvent, message);
  check_accepted(kHeader + ", \"env\": " + many + "}" + kEvent);
  check_refused(kHeader + ", \"theme\": " + many + "}" + kEvent, message);
  const std::string v1 = R"({"version": 1, "width": 20, "height": 3, "stdout": [[0, "ok"], )";
  check_accepted(v1 + repeated(R"([0, ""], )", limits::kHeaderValues) + R"([0, ""]]})");
  check_refused(v1 + many + "]}", message);
}

TEST_CASE("a recording's length in time is limited") {
  const Time longest = std::chrono::years(limits::kYears);
  check_accepted(Recording(20, 3).wait(longest).print("ok").cast());
  check_refused(Recording(20, 3).wait(longest + 1s).print("ok").cast(), "2: the time is over the limit of 100 years");
  check_refused(kHeader + "}\n[1e300, \"o\", \"\"]", "2: the time is over the limit of 100 years");
}

TEST_CASE("a line that wraps without end is broken at the limit, and loses nothing") {
  const std::string line(limits::kJoinedLineBytes, 'x');
  const bool broken = converted(Recording(1024, 3).print(line + "end").cast()).out == line + "\nend\n";
  CHECK(broken);
}

TEST_CASE("styles have no limit") {
  constexpr std::uint32_t kStyles = 100'000;
  std::string output;
  for (std::uint32_t n = 0; n < kStyles; ++n) {
    output += "\x1b[38;2;" + std::to_string(n >> 16U) + ";" + std::to_string(n >> 8U & 255U) + ";" +
              std::to_string(n & 255U) + "mx";
  }
  const Document document = clean_document(Recording(80, 24).print(output));
  std::uint32_t in_order = 0;
  for (const Span& span : document.lines[0].spans()) in_order += span.style.fg == Color::rgb(in_order) ? 1 : 0;
  CHECK(in_order == kStyles);
}

TEST_CASE("thousands of identical lines that are reprinted stay, once") {
  const std::string lines = repeated("the same line again\n", 5000);
  Recording recording(40, 10);
  for (int i = 0; i < 5; ++i) recording.wait(1s).clear().print(lines);
  CHECK(clean_document(recording).lines.size() == 5000);
}

}  // namespace castdedup::testing
