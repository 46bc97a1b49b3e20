#include <catch2/catch.hpp>

#include "secrets/lookout.hpp"
#include "secrets/made_up.hpp"
#include "support/files.hpp"

namespace castdedup::testing {

TEST_CASE("a secret that is typed, corrected and printed again is one finding") {
  const std::string token = made_up_token();
  auto recording = Recording(30, 4).print("$ ").wait(1s).type("TOKEN=" + token.substr(0, 25) + "z").print("\b \b");
  recording.type(token.substr(25)).print("\n").wait(5s).print("got " + token + "\n");
  const auto findings = findings_in(recording);
  REQUIRE(findings.size() == 1);
  CHECK(findings[0].rule == "github-token");
  CHECK(findings[0].medium == Medium::Screen);
  CHECK(findings[0].excerpt == "$ TOKEN=********");
  CHECK((findings[0].time > 1s && findings[0].time < 5s));
}

TEST_CASE("tokens of one kind are findings of their own, and neither's excerpt shows the other") {
  const std::string between = GENERATE(" and ", "\n");
  const auto findings = findings_in(Recording(100, 4).print(made_up_token(1) + between + made_up_token(2) + " end\n"));
  REQUIRE(findings.size() == 2);
  for (const unsigned seed : {1U, 2U})
    CHECK(longest_part(made_up_token(seed), findings[0].excerpt + findings[1].excerpt) < 3);
}

TEST_CASE("an excerpt shows nothing that may be the rest of another secret") {
  const auto recording = Recording(70, 4).print(made_up_token().substr(20) + " API_KEY=plainword\n");
  CHECK(findings_in(recording).at(0).excerpt == std::string(20, '*') + " API_KEY=********");
}

TEST_CASE("a secret is found wherever a recording can hold it") {
  const std::string token = made_up_token();
  const auto medium_of = [](const Recording& recording) {
    const auto findings = findings_in(recording);
    REQUIRE(findings.size() == 1);
    return findings[0].medium;
  };
  for (const std::string& bytes :
       {"\x1b]8;;https://host/?k=" + token + "\x1b\\link\x1b]8;;\x1b\\", "\x1b]2;" + token + "\a",
        "\x1b]633;E;echo " + token + "\a", "\x1b[8m" + token + "\x1b[m", token + "\r\x1b[Kdone",
        "\x1bPtmux;" + token + "\x1b\\"}) {
    const Recording recording = Recording(60, 4).print(bytes.substr(0, 30)).print(bytes.substr(30));
    CAPTURE(bytes);
    CHECK(medium_of(recording) <= Medium::Output);
    CHECK(longest_survivor(token, recording) < 4);
  }
  CHECK(medium_of(Recording(60, 4).marker("use " + token)) == Medium::Marker);
  CHECK(longest_survivor(token, Recording(60, 4).marker("use " + token)) < 4);
  Recording keys(60, 4);
  for (const char key : token.substr(0, 9) + "!\x7f" + token.substr(9)) keys.event("i", {key});
  CHECK(medium_of(keys) == Medium::Keys);
  CHECK(longest_survivor(token, keys) < 4);
}

TEST_CASE("each of many random rows is searched only a few times") {
  Dice dice(2);
  std::string rows;
  const std::string second_column = GENERATE("", "  some/file.c");
  for (int row = 0; row < 500; ++row) rows += random_text(dice, dice.roll(30, 40)) + second_column + "\n";
  CastReader reader = read_cast(Recording(80, 24).print(rows).cast());
  std::size_t searched = 0;
  look_through(reader, usual_rules(), {}, [&](const Glimpse& seen, auto /*matches*/) { searched += seen.text.size(); });
  CHECK(searched > rows.size());
  CHECK(searched < 20 * rows.size());
}

TEST_CASE("any field of the header is searched") {
  const std::string field =
      GENERATE(R"("title":"API_KEY=plainword")", R"("env":{"API_KEY":"plainword"})", R"("tags":["API_KEY=plainword"])",
               R"("meta":{"env":{"API_KEY":"plainword"}})", R"("meta":[{"argv":["x",["API_KEY=plainword"]]}])");
  CastReader reader = read_cast(R"({"version":2,"width":9,"height":3,)" + field + "}\n");
  CHECK(scan(reader, usual_rules()).findings.at(0).medium == Medium::Header);
}

TEST_CASE("a secret in a flood is found with its time, wherever the searches part") {
  Recording recording(20, 3);
  for (unsigned second = 0; second < 8; ++second)
    recording.print(std::string(40'000 + second, 'a') + "\n\x1b[8m" + made_up_token(second) + "\x1b[m\n").wait(1s);
  const auto findings = findings_in(recording);
  REQUIRE(findings.size() == 8);
  for (std::size_t second = 0; second < findings.size(); ++second)
    CHECK(findings[second].time == std::chrono::seconds(second));
}

TEST_CASE("real programs have no secrets") {
  const std::string folder = GENERATE("everyday", "talks", "truth");
  for (const auto& path : recordings_in(folder)) {
    INFO(path);
    CastReader reader(Input::open(path));
    CHECK(scan(reader, usual_rules()).findings.empty());
  }
}

}  // namespace castdedup::testing
