#include <catch2/catch.hpp>
#include <map>

#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"
#include "verify/verify.hpp"

namespace castdedup::testing {
namespace {

namespace fs = std::filesystem;

void check_verifies(const fs::path& path, const Document& document) {
  CastReader reader(Input::open(path));
  const Verification result = verify(reader, document);
  CHECK(result.invented.empty());
  for (const MissingLine& line : result.missing) FAIL_CHECK("missing: " << line.text);
}

/// How many words too many a recording may have, and how many of its program's phrases may come too often.
struct Allowance {
  std::size_t words = 0;
  std::size_t phrases = 1;
};

/// docs/known-limits.md gives the causes.
Allowance allowance_for(const fs::path& path) {
  static const std::map<fs::path, Allowance> known = {
      {"talks/codex-0.177.3-again", {3}}, {"talks/crush-0.46.1-again", {6}}, {"talks/opencode-1.19.5-again", {8, 3}},
      {"everyday-2027/nano-edit", {12}},  {"everyday-3052/nano-edit", {12}}, {"everyday-5071/nano-edit", {12}},
      {"everyday-5073/nano-edit", {31}},  {"everyday-6081/nano-edit", {12}}, {"everyday-6083/nano-edit", {19}},
      {"everyday-9401/nano-edit", {19}},  {"everyday-9403/nano-edit", {12}}, {"everyday-9603/nano-edit", {19}},
      {"everyday-9822/nano-edit", {19}},  {"everyday-9823/nano-edit", {25}}};
  const auto entry = known.find(path.parent_path().filename() / answer_of(path, "").filename());
  return entry == known.end() ? Allowance{} : entry->second;
}

void check_words(const std::string& folder, std::size_t count, const char* suffix,
                 WordScore (*score)(std::string_view, std::string_view)) {
  REQUIRE(recordings_in(folder).size() == count);
  for (const fs::path& path : recordings_in(folder)) {
    INFO(path.filename());
    const Document document = convert_fixture(path);
    const WordScore result = score(read_file(answer_of(path, suffix)), text_of(document));
    CHECK(result.lost == 0);
    CHECK(result.extra <= std::max(result.wanted / 1000, allowance_for(path).words));
    if (const fs::path junk = answer_of(path, ".junk"); fs::exists(junk))
      CHECK(count_phrases(read_file(junk), text_of(document)).too_frequent.size() <= allowance_for(path).phrases);
    check_verifies(path, document);
  }
}

Recording recording_of(const fs::path& path) {
  CastReader reader(Input::open(path));
  Recording recording(reader.header().size.cols, reader.header().size.rows);
  Time last{};
  while (const auto event = reader.next()) {
    recording.wait(event->time - std::exchange(last, event->time));
    if (event->kind == EventKind::Output) recording.event("o", std::string(event->data));
    if (event->kind == EventKind::Resize) recording.resize(event->size.cols, event->size.rows);
  }
  return recording;
}

}  // namespace

TEST_CASE("each small case gives exactly its text, its phrases, or its error") {
  REQUIRE(recordings_in("cases").size() == 118);
  for (const fs::path& path : recordings_in("cases")) {
    INFO(path.filename());
    if (fs::exists(answer_of(path, ".error"))) {
      const std::string word = read_file(answer_of(path, ".error"));
      CHECK_THROWS_WITH(convert_fixture(path), Catch::Contains(word.substr(0, word.find('\n'))));
      continue;
    }
    const Document document = convert_fixture(path);
    if (fs::exists(answer_of(path, ".counts"))) {
      const Miscounts wrong = count_phrases(read_file(answer_of(path, ".counts")), text_of(document));
      CHECK(wrong.too_rare.empty());
      CHECK(wrong.too_frequent.empty());
    } else {
      CHECK(text_of(document) == read_file(answer_of(path, ".exact")));
    }
    check_verifies(path, document);
  }
}

TEST_CASE("generated recordings give their true transcripts") {
  check_words("truth", 8, ".txt", score_transcript);
}

TEST_CASE("real programs give every word once") {
  check_words("programs", 12, ".words", score_words);
}

TEST_CASE("lifelike talks with agents give every word once, and little of the agents' own text") {
  check_words("talks", 17, ".words", score_words);
}

TEST_CASE("everyday programs give all that they showed, untorn and with little junk") {
  const auto folder = GENERATE(from_range(everyday_folders()));
  REQUIRE(recordings_in(folder).size() == 13);
  for (const fs::path& path : recordings_in(folder)) {
    INFO(path);
    const Document document = convert_fixture(path);
    const std::string answer = read_file(answer_of(path, ".bounds"));
    const WordScore score = score_bounds(answer, text_of(document));
    CHECK(score.lost == 0);
    CHECK(score.extra <= std::max<std::size_t>({score.wanted / 100, 10, allowance_for(path).words}));
    CHECK(count_tears(answer, text_of(document)) <= 4);
    check_verifies(path, document);
  }
}

TEST_CASE("real programs lose no word with all times equal, four times as fast, or with pauses capped") {
  const auto change = GENERATE(
      +[](Time /*pause*/) { return Time{0}; }, +[](Time pause) { return pause / 4; },
      +[](Time pause) { return std::min<Time>(pause, 100ms); });
  for (const fs::path& path : recordings_in("programs")) {
    CAPTURE(path.filename(), to_seconds(change(1s)));
    CHECK(score_words(read_file(answer_of(path, ".words")), clean_text(retimed(recording_of(path), change))).lost == 0);
  }
}

TEST_CASE("the scoring sees a loss, a repeat, junk and a tear") {
  const WordScore score = score_transcript("a b c d", "a │ c d d");
  CHECK(score.lost == 1);
  CHECK(score.extra == 1);

  const Miscounts wrong = count_phrases("1\ta b\n1\tc\n2\td\n1\te\n", "a │\nb c c d d");
  CHECK(wrong.too_frequent == std::vector<std::string>{"c"});
  CHECK(wrong.too_rare == std::vector<std::string>{"e"});

  const std::string bounds = "=== needs\na b\nc\n=== needs\n日本\n=== also\nhint\n";
  CHECK(score_bounds(bounds, "a b c hint 日\n本").extra == 0);
  CHECK(score_bounds(bounds, "a b c hint hint needs 日本").extra == 2);
  CHECK(score_bounds(bounds, "c a b 本").lost == 2);
  CHECK(count_tears(bounds, "a b c 日本") == 0);
  CHECK(count_tears(bounds, "a b 日本 c") == 1);
}

TEST_CASE("real programs give the same document with every short cut off") {
  for (const fs::path& path : recordings_in("programs")) {
    INFO(path.filename());
    const bool same = json_of(convert_fixture(path, {.shortcuts = {.threads = true}})) ==
                      json_of(convert_fixture(path, {.shortcuts = {{false, false}, false}}));
    CHECK(same);
  }
}

TEST_CASE("to want only the lines changes nothing but the superseded text") {
  for (const fs::path& path : recordings_in("talks")) {
    INFO(path.filename());
    Document whole = convert_fixture(path);
    whole.superseded.clear();
    for (const bool threads : {false, true}) {
      const ConvertOptions options{.shortcuts = {.threads = threads}, .only_lines = true};
      const bool same = json_of(convert_fixture(path, options)) == json_of(whole);
      CHECK(same);
    }
  }
}

}  // namespace castdedup::testing
