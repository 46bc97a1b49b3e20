#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/programs.hpp"
#include "verify/verify.hpp"

namespace castdedup::testing {
namespace {

std::string missing_from(const Document& document, const Recording& recording) {
  CastReader reader = read_cast(recording.cast());
  std::string text;
  for (const MissingLine& line : verify(reader, document).missing) text += line.text + "\n";
  return text;
}

}  // namespace

TEST_CASE("verify finds any line that is deleted from a document") {
  auto recording =
      Recording(30, 3).print("line 1\nline 10\nsame\nsame\nsame\nat the clear\nalso there\n").wait(1s).clear();
  recording.print("\x1b[?1049hin fullscreen").wait(1s).print("\x1b[?1049lat the end\n");
  const Document whole = clean_document(recording);
  REQUIRE(whole.lines.size() == 9);
  CHECK(missing_from(whole, recording).empty());
  for (std::size_t line = 0; line < whole.lines.size(); ++line) {
    Document document = whole;
    document.lines.erase(document.lines.begin() + static_cast<std::ptrdiff_t>(line));
    CHECK(missing_from(document, recording) == std::string(whole.lines[line].text()) + "\n");
  }
}

TEST_CASE("verify asks for a fullscreen row only if it stood for a second") {
  const auto show = [](Time time) {
    return Recording(30, 3).print("\x1b[?1049hhello").wait(time).print("\x1b[?1049l");
  };
  CHECK(missing_from({}, show(1s)) == "hello\n");
  CHECK(missing_from({}, show(990ms)).empty());
}

TEST_CASE("verify accepts other wrapping and superseded text") {
  const auto recording = Recording(30, 3).print("one two three\ngone\n");
  Document document{.lines = {Line("one"), Line("  two three")}};
  CHECK(missing_from(document, recording) == "gone\n");
  document.superseded.push_back({.lines = {Line("gone")}});
  CHECK(missing_from(document, recording).empty());
}

TEST_CASE("the verify command exits 0 if all is there, 1 with the missing lines, and 2 on trouble") {
  const Scratch scratch;
  scratch.run(
      "cp $FIXTURES/session.cast . && castdedup session.cast -o whole.json && grep -v 'Each price' whole.json > "
      "cut.json");
  for (const char* arguments : {"session.cast", "session.cast whole.json", "- < session.cast"}) {
    const RunResult result = scratch.run(std::string("castdedup verify ") + arguments);
    CHECK(result.status == 0);
    CHECK_THAT(result.out, Catch::EndsWith(" 0 missing\n"));
  }
  const RunResult finding = scratch.run("castdedup verify session.cast cut.json");
  CHECK(finding.status == 1);
  CHECK_THAT(finding.out, Catch::StartsWith("missing at ") && Catch::Contains("Each price"));
  CHECK(scratch.run("castdedup verify session.cast session.cast").status == 2);
  CHECK(scratch.run("castdedup verify absent.cast").status == 2);
}

}  // namespace castdedup::testing
