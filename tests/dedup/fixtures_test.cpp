#include <catch2/catch.hpp>

#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/recording.hpp"
#include "verify/verify.hpp"

namespace castdedup::testing {
namespace {

namespace fs = std::filesystem;

Document convert_fixture(const fs::path& path, const ConvertOptions& options = {}) {
  CastReader reader(Input::open(path));
  return convert(reader, options);
}

fs::path answer_of(fs::path path, const char* suffix) {
  if (path.extension() == ".zst") path.replace_extension();
  return path.replace_extension(suffix);
}

void check_verifies(const fs::path& path, const Document& document) {
  CastReader reader(Input::open(path));
  CHECK(verify(reader, document).missing.empty());
}

void check_words(const std::string& folder, const char* suffix,
                 WordScore (*score)(std::string_view, std::string_view)) {
  for (const fs::path& path : recordings_in(folder)) {
    INFO(path.filename());
    const Document document = convert_fixture(path);
    const WordScore result = score(read_file(answer_of(path, suffix)), text_of(document));
    CHECK(result.lost == 0);
    CHECK(result.extra * 1000 <= result.wanted);
    check_verifies(path, document);
  }
}

}  // namespace

TEST_CASE("each small case gives exactly its text, its phrases, or its error") {
  REQUIRE(recordings_in("cases").size() == 47);
  for (const fs::path& path : recordings_in("cases")) {
    INFO(path.filename());
    if (fs::exists(answer_of(path, ".error"))) {
      const std::string word = read_file(answer_of(path, ".error"));
      CHECK_THROWS_WITH(convert_fixture(path), Catch::Contains(word.substr(0, word.find('\n'))));
      continue;
    }
    const Document document = convert_fixture(path);
    if (fs::exists(answer_of(path, ".counts"))) {
      CHECK(miscounted_phrases(read_file(answer_of(path, ".counts")), text_of(document)).empty());
    } else {
      CHECK(text_of(document) == read_file(answer_of(path, ".exact")));
    }
    check_verifies(path, document);
  }
}

TEST_CASE("generated recordings give their true transcripts") {
  REQUIRE(recordings_in("truth").size() == 8);
  check_words("truth", ".txt", score_transcript);
}

TEST_CASE("real programs give every word once") {
  REQUIRE(recordings_in("programs").size() == 12);
  check_words("programs", ".words", score_words);
}

TEST_CASE("the scoring of words sees a loss and a repeat") {
  const WordScore score = score_transcript("a b c d", "a │ c d d");
  CHECK(score.lost == 1);
  CHECK(score.extra == 1);
  CHECK(miscounted_phrases("1\ta b\n1\tc\n2\td\n1\te\n", "a │\nb c c d d") == std::vector<std::string>{"c", "e"});
}

TEST_CASE("real programs give the same document with every short cut off") {
  for (const fs::path& path : recordings_in("programs")) {
    INFO(path.filename());
    const bool same = json_of(convert_fixture(path, {.shortcuts = {.read_ahead = true}})) ==
                      json_of(convert_fixture(path, {.shortcuts = {{false, false}, false}}));
    CHECK(same);
  }
}

TEST_CASE("each prompt to a real agent starts a section") {
  const auto name = GENERATE(as<std::string>(), "claude-1.0.128", "claude-2.1.358", "codex-0.58.0", "gemini-0.72.0");
  const Document document = convert_fixture(fixture("programs/" + name + ".cast.zst"));
  const auto is_prompt = [](const Section& section) {
    return section.label.starts_with("> zq") || section.label.starts_with("❯ zq") || section.label.starts_with("› zq");
  };
  INFO(name);
  CHECK(std::count_if(document.sections.begin(), document.sections.end(), is_prompt) == 10);
}

}  // namespace castdedup::testing
