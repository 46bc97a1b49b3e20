#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "render/json_reader.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

using Catch::Contains;
using Json = nlohmann::json;

Document read_back(std::string text) {
  return read_json(Input::from_bytes("test.json", std::move(text)));
}

Json version_1() {
  return Json::parse(read_file(fixture("compat/document-v1.json")));
}

std::string version_1_with(const std::string& pointer, const Json& value) {
  Json json = version_1();
  json[Json::json_pointer(pointer)] = value;
  return json.dump();
}

RunResult validate(const Scratch& scratch) {
  return scratch.run(R"(/usr/bin/python3 -m jsonschema $(printf -- '-i %s ' *.json) )"
                     R"("$FIXTURES/../docs/document.schema.json")");
}

}  // namespace

TEST_CASE("a version 1 document opens, and every field of it is written back") {
  const Document document = read_json(Input::open(fixture("compat/document-v1.json")));
  CHECK(text_of(document) == "$ make\nok 漢 log\n\na page\n");
  CHECK(document.lines.back().shown.time == 9500001us);
  const Json written = Json::parse(json_of(document)).flatten();
  const Json stored = version_1().flatten();
  for (const auto& [pointer, value] : stored.items()) {
    CAPTURE(pointer);
    CHECK(written.at(pointer) == value);
  }
}

TEST_CASE("a converted recording survives being stored and read") {
  CastReader reader(Input::open(fixture(GENERATE("programs/codex-0.177.3.cast.zst", "truth/watch-mode.cast.zst",
                                                 "everyday/tmux-stacked.cast.zst", "examples/zsh-sections.cast.zst"))));
  const std::string json = json_of(convert(reader));
  CHECK(json_of(read_back(json)) == json);
  CHECK(json_of(read_back(zstd(json))) == json);
}

TEST_CASE("a document tells its resizes, where a visit ended, and what options left out") {
  const Recording cast = Recording(20, 4)
                             .print("working")
                             .wait(2s)
                             .print("\rbefore \n\x1b[?1049h\x1b[Hone\ntwo")
                             .wait(2s)
                             .print("\x1b[?1049lafter\n")
                             .wait(1s)
                             .resize(30, 5);
  const Json whole = Json::parse(json_of(read_back(json_of(clean_document(cast)))));
  CHECK(whole["resizes"] == Json::parse(R"([{"time":5,"cols":30,"rows":5}])"));
  CHECK(whole["sections"][1]["snapshot"]["endLine"] == 3);
  CHECK(!whole.contains("omitted"));
  const auto omitted = [&](const ConvertOptions& options) {
    return Json::parse(json_of(read_back(json_of(clean_document(cast, options)))))["omitted"];
  };
  CHECK(omitted({.superseded = false}) == Json{{"superseded", true}, {"fullscreen", false}});
  CHECK(omitted({.fullscreen = Fullscreen::Skip}) == Json{{"superseded", false}, {"fullscreen", true}});
}

TEST_CASE("text that looks like JSON stays text") {
  const std::string text = R"("}],"x":[{"\u0000\)";
  Document document = document_of({styled_line({{text, {}, text}})});
  document.sections.front().label = text;
  document.source.title = text + "\n\x1b";
  document.source.name = "caf\xe9";
  const Json json = Json::parse(json_of(document));
  CHECK(json["lines"][0]["spans"] == Json::array({{{"text", text}, {"link", text}}}));
  CHECK(json["sections"][0]["label"] == text);
  CHECK(json["source"]["title"] == document.source.title);
  CHECK(json["source"]["name"] == "caf\ufffd");
}

TEST_CASE("control characters in a stored document never reach a line") {
  CHECK(read_back(version_1_with("/lines/0/spans/0/text", "\x1b[2J\n")).lines[0].text() == "\ufffd[2J\ufffd");
}

TEST_CASE("fields from a later release are ignored") {
  const std::string pointer = GENERATE("/new", "/source/new", "/lines/0/new", "/lines/0/spans/0/new");
  CHECK(json_of(read_back(version_1_with(pointer, {{"lines", {1}}}))) == json_of(read_back(version_1().dump())));
}

TEST_CASE("a wrong document is refused with the cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"[]", R"(its "format" is not "castdedup")"},
      {version_1().dump().substr(0, 300), "invalid or cut short"},
      {std::string(65, '[') + "0" + std::string(65, ']'), "nesting is over the limit of 64"},
      {version_1_with("/version", 2), "document version 2 needs a newer castdedup"},
      {version_1_with("/cols", 1e30), R"("cols" is missing or has the wrong type)"},
      {version_1_with("/rows", 5'000'000'000), R"("rows" is out of range)"},
      {version_1_with("/lines/0", 7), R"("spans" is missing)"},
      {version_1_with("/lines/0/time", -1), R"("time" is out of range)"},
      {version_1_with("/lines/1/spans/0/fg", 256), "a colour is not"},
      {version_1_with("/sections/0/endLine", -1), R"("endLine" is missing or has the wrong type)"},
  }));
  CHECK_THROWS_WITH(read_back(text), Catch::StartsWith("test.json: ") && Contains(cause));
}

TEST_CASE("documents follow the schema") {
  const Scratch scratch;
  REQUIRE(scratch
              .run(R"(set -e; cp "$FIXTURES"/compat/document-v1.json .
    for cast in "$FIXTURES"/cases/{header-only,animation-*,fullscreen-*,v1-*,v3-*}.cast \
        "$FIXTURES"/{programs/codex-0.58.0,everyday/tmux-stacked,examples/zsh-sections}.cast.zst; do
      castdedup "$cast" -o "${cast##*/}.json"
    done)")
              .status == 0);
  const RunResult result = validate(scratch);
  CAPTURE(result.err);
  CHECK(result.status == 0);
}

TEST_CASE("the schema rejects a wrong document") {
  const auto [pointer, value, complaint] = GENERATE(table<std::string, Json, std::string>({
      {"/lines/1/spans/0/fg", 256, "256"},
      {"/sections/1/snapshot/lines/0/spans/0/text", "a\nb", "does not match"},
      {"/sections/0/exitCode", "1", "is not of type 'integer'"},
      {"/stats", Json::object(), "'rawLines' is a required property"},
  }));
  const Scratch scratch;
  write_file(scratch / "wrong.json", version_1_with(pointer, value));
  const RunResult result = validate(scratch);
  CHECK(result.status == 1);
  CHECK_THAT(result.err, Contains(complaint));
}

TEST_CASE("a cluster is no span of its own in JSON") {
  const Document document = document_of({styled_line({{"a"}, {"👍🏽", {}, {}, true}, {"b"}})});
  CHECK_THAT(rendered(document, Format::Json), Catch::Contains(R"("spans":[{"text":"a👍🏽b"}])"));
}

}  // namespace castdedup::testing
