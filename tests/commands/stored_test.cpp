// Stored documents that somebody has edited.
#include <catch2/catch.hpp>

#include "support/files.hpp"

namespace castdedup::testing {

TEST_CASE("a document whose sections do not fit its lines is listed and compared, but not written again") {
  const Scratch scratch;
  scratch.run("castdedup $FIXTURES/session.cast -o a.json && jq 'del(.lines[-1])' a.json >b.json");
  CHECK(scratch.run("castdedup commands b.json").out ==
        scratch.run("castdedup commands a.json | sed s/a.json/b.json/").out);
  CHECK(scratch.run("castdedup diff a.json b.json").status == 1);
  CHECK_THAT(scratch.run("castdedup b.json -f html").err, Catch::Contains("b.json: the document is damaged"));
}

TEST_CASE("a document with an empty palette is refused") {
  const Scratch scratch;
  const RunResult result = scratch.run(R"(
    castdedup -q $FIXTURES/session.cast |
      jq '.source.theme = {fg: "#ffffff", bg: "#000000", palette: []}' | castdedup - -f html)");
  CHECK((result.status == 1 && result.err.find("its palette is empty") != std::string::npos));
}

}  // namespace castdedup::testing
