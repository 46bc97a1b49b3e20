#include <catch2/catch.hpp>

#include "render/escape.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

using namespace castdedup;
using namespace castdedup::testing;

TEST_CASE("Markdown has a heading and a block for each section") {
  Document document{.source = {.name = "a.cast"}};
  add_section(document, "Build", {"$ make", "", "done"});
  add_section(document, "Nothing here", {});
  add_section(document, "", {"bye"});
  CHECK(rendered(document, Format::Markdown) ==
        "# a.cast\n\n## Build\n\n```text\n$ make\n\ndone\n```\n\n## Nothing here\n\n## Output\n\n```text\nbye\n```\n");
  CHECK_THAT(rendered(document, Format::Markdown, {.timestamps = true}),
             Catch::Contains("[00:00:00.000] $ make\n[00:00:01.000]\n"));
}

TEST_CASE("a Markdown fence is longer than any backticks inside it") {
  CHECK_THAT(rendered(document_of({Line("```"), Line("  `````"), Line("~~~")}), Format::Markdown),
             Catch::EndsWith("\n``````text\n```\n  `````\n~~~\n``````\n"));
}

TEST_CASE("titles and labels stay text in Markdown") {
  Document document{.source = {.title = "<img src=x>\n# two"}};
  add_section(document, "![a](ftp://b) *c* `d` &lt; $e$ \\ #", {});
  CHECK(rendered(document, Format::Markdown) == R"(# \<img src=x\>�\# two

## !\[a\](ftp:\//b) \*c\* \`d\` \&lt; \$e\$ \\ \#
)");
}

TEST_CASE("lines without a section are still written") {
  Document document = document_of({Line("orphan")});
  document.sections.clear();
  CHECK_THAT(rendered(document, Format::Markdown), Catch::Contains("orphan"));
  CHECK_THAT(rendered(document, Format::Html), Catch::Contains("orphan"));
}

TEST_CASE("GitHub's renderer makes no link of a title or a label") {
  const std::string text = "www.a.example (WWW.a.example) ftp://a.example me@a.example mailto:me@a.example";
  Document document{.source = {.title = text}};
  add_section(document, text, {});
  const Scratch scratch;
  write_file(scratch / "page.md", rendered(document, Format::Markdown));
  CHECK(scratch.run("cmark-gfm --extension autolink page.md | sed 's/<!--[^>]*>//g'").out ==
        "<h1>" + text + "</h1>\n<h2>" + text + "</h2>\n");
  CHECK(escape_markdown("me@box @you") == "me@box @<!---->you");
}
