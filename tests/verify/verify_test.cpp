#include <algorithm>
#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/programs.hpp"
#include "verify/checking.hpp"
#include "verify/spelling.hpp"

namespace castdedup::testing {
namespace {

Document without_line(Document document, std::size_t line) {
  std::vector<Line> lines(document.lines.begin(), document.lines.end());
  lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(line));
  document.lines = {lines.begin(), lines.end()};
  return document;
}

bool passes_for(const std::filesystem::path& recording, const Document& document) {
  CastReader reader(Input::open(recording));
  return verify(reader, document).passes();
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
    CHECK(missing_from(without_line(whole, line), recording) == std::string(whole.lines[line].text()) + "\n");
  }
}

TEST_CASE("verify notices 97 in 100 lines that are deleted from the small fixtures") {
  Dice dice(1);
  std::size_t deleted = 0;
  std::string unnoticed;
  for (const char* folder : {"cases", "everyday"}) {
    for (const std::filesystem::path& path : recordings_in(folder)) {
      if (exists(answer_of(path, ".error"))) continue;
      CastReader reader(Input::open(path));
      const Document whole = convert(reader);
      // Otherwise every deletion would seem to be noticed.
      REQUIRE(passes_for(path, whole));
      for (std::size_t line = 0; line < whole.lines.size(); ++line) {
        if (words_in(whole.lines[line].text()).empty() || !dice.one_in(10)) continue;
        ++deleted;
        if (passes_for(path, without_line(whole, line))) unnoticed += std::string(whole.lines[line].text()) + "\n";
      }
    }
  }
  CAPTURE(deleted, unnoticed);
  REQUIRE(deleted > 400);
  CHECK(static_cast<std::size_t>(std::ranges::count(unnoticed, '\n')) * 100 <= deleted * 3);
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
