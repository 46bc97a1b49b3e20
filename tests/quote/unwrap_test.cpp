#include "quote/unwrap.hpp"

#include <catch2/catch.hpp>
#include <sstream>

#include "render/json_reader.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

std::string unwrapped_at_30(const std::string& text) {
  return text_of(unwrapped(clean_document(Recording(30, 10).print(text))));
}

}  // namespace

TEST_CASE("lines that a program broke are joined, without their hanging indent") {
  const auto [broken, joined] = GENERATE(table<std::string, std::string>({
      {"the first line of it is full\nand goes on\n", "the first line of it is full and goes on\n"},
      {"● The first line is full.\n  Moreover it goes on and on\n  to here\n  But not here\n",
       "● The first line is full. Moreover it goes on and on to here\n  But not here\n"},
      {"  1. an item that is too long\n     for a line\n  2. the next\n",
       "  1. an item that is too long for a line\n  2. the next\n"},
      {" │ behind a bar it is full too\n │ and goes on\n", " │ behind a bar it is full too and goes on\n"},
      {"● Run(grep -rn x=1 src | sort\n      -u)\n", "● Run(grep -rn x=1 src | sort -u)\n"},
      {"● see https://example.org/aaaa\n  bbbbbbbb now\n", "● see https://example.org/aaaabbbbbbbb now\n"},
      {"● a word of the very well-\n  known kind\n", "● a word of the very well-known kind\n"},
      {"● 日本語の文章はどこでも折り返\n  されます\n", "● 日本語の文章はどこでも折り返されます\n"},
      {"  a manual breaks its com‐\n  mands in two\n", "  a manual breaks its commands in two\n"},
      {"● ends five columns short\n  a\n", "● ends five columns short a\n"},
  }));
  CHECK(unwrapped_at_30(broken) == joined);
}

TEST_CASE("lists, tables, code, logs and lines with room left keep their lines") {
  const std::string text =
      GENERATE("● ends six columns short\n  a\n", "- an item that fills its line\n- the next\n",
               "● a heading that fills a line\n  • an item\n", "│ a cell that is full │ two │\n│ three │\n",
               "alpha   beta   gamma   delta\nepsilon   zeta\n", "| a cell that is full | two |\n| three |\n",
               "  return total plus the rest;\n  done\n", "  x = first(a, b) + second(c),\n  y = 2\n",
               "  // a comment that is full\n  return\n", "10:00:01 the worker is ready\n9:00:02 it stops\n",
               "warning: the disk is now full\nerror: no room\n", "Compiling the first of them\nFinished it\n",
               "$ make all of these targets\nnothing to do\n", "  ⎿ src/a.c:1: int first = 1\n    src/b.c:2: x\n",
               "a line that the terminal has wrapped by itself\nand another\n");
  CHECK(unwrapped_at_30(text) == text);
}

TEST_CASE("everyday output that nearly fills its lines keeps them") {
  const std::string text = GENERATE(
      "9ef3bde Find secrets and mask\nc46719d Give the figures\n", "xterm - a terminal emulator\nrxvt - another one\n",
      "  -L, print only their names\n  -l, print the others\n", "  assert ok, \"it should be\"\n  return response\n",
      "  echo it has not worked >&2\n  exit now\n", "● web.service - a web server\n    Loaded: loaded\n",
      "● cp\n  /home/a/path/that/is/whole\n  /tmp/copy\n", "● cp /a/path/that/may/be/cut\n  /tmp/copy\n");
  CHECK(unwrapped_at_30(text) == text);
}

TEST_CASE("a line is judged by the width at which it was shown, in a stored document too") {
  const std::string lines = "● this line fills the narrow\n  screen\n";
  const Document document =
      clean_document(Recording(30, 10).print(lines).wait(2s).resize(60, 10).wait(2s).print("\n" + lines));
  CHECK(text_of(unwrapped(read_json(Input::from_bytes("a", json_of(document))))) ==
        "● this line fills the narrow screen\n\n" + lines);
}

TEST_CASE("unwrapping keeps styles, times, sections and the place of superseded text") {
  Document document{.size = {20, 5}};
  add_section(document, "one", {"● a line that fills", "  its row and is full"});
  add_section(document, "two", {"  all but not this"});
  std::vector<Line> lines(document.lines.begin(), document.lines.end());
  lines[1] = styled_line({{"  its "}, {"row", {.fg = Color::palette(1)}}, {" and is all"}}, 1s);
  document.lines = {lines.begin(), lines.end()};
  document.superseded = {{2, 1s, {Line("menu")}}};
  const Document joined = unwrapped(document);
  CHECK(joined.lines[0] ==
        styled_line({{"● a line that fills its "}, {"row", {.fg = Color::palette(1)}}, {" and is all"}}));
  CHECK(joined.lines[1].shown.time == 2s);
  CHECK(std::tuple(joined.sections[1].start_line, joined.sections[1].end_line, joined.superseded[0].before_line) ==
        std::tuple(1U, 2U, 1U));
}

TEST_CASE("each long prompt to a real agent becomes one line") {
  std::vector<std::string> missed;
  for (const auto& path : recordings_in("talks")) {
    const std::string text = text_of(unwrapped(convert_fixture(path)));
    std::istringstream prompts(read_file(answer_of(path, ".prompts")));
    for (std::string line; std::getline(prompts, line);) {
      if (line.size() > 100 && text.find(line.substr(line.find('\t') + 1)) == std::string::npos)
        missed.push_back(answer_of(path, "").filename());
    }
  }
  CAPTURE(missed);
  CHECK(missed.empty());
}

TEST_CASE("unwrapping changes no line of real code and logs") {
  for (const char* folder : {"everyday", "everyday-2027", "everyday-5071"}) {
    for (const auto& path : recordings_in(folder)) {
      INFO(path);
      const Document document = convert_fixture(path);
      CHECK(text_of(unwrapped(document)) == text_of(document));
    }
  }
}

}  // namespace castdedup::testing
