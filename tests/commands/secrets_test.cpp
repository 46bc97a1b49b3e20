#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "secrets/made_up.hpp"
#include "support/files.hpp"

namespace castdedup::testing {
namespace {

/// A folder with `leak.cast`, whose title, command and erased text hold a token, and `clean.cast`.
struct Leaky : Scratch {
  Leaky() {
    auto recording =
        Recording(60, 4).print("$ ").wait(1s).type("login " + token + "\n").event("i", token).print("ok\n$ ");
    recording.wait(1s).type("oops " + token).wait(6s).print("\r\x1b[K$ ").wait(1s).type("ping db-7\n");
    write_file(*this / "leak.cast", R"({"title":")" + token + "\"," + recording.cast().substr(1));
    write_file(*this / "clean.cast", Recording(60, 4).print("hello\n").cast());
  }

  const std::string token = made_up_token();
};

}  // namespace

TEST_CASE("scan gives 1 for a finding, 0 for none and 2 for trouble, and never the secret") {
  const Leaky folder;
  const RunResult found = folder.run("castdedup scan .");
  CHECK(found.status == 1);
  CHECK_THAT(found.out, Catch::EndsWith("leak.cast  00:00:00.000  screen  github-token  $ login ********\n"));
  CHECK(found.err == "1 secret in 2 recordings\n");
  CHECK(folder.run("castdedup scan clean.cast").status == 0);
  CHECK(folder.run("castdedup scan leak.cast missing.cast").status == 2);
  CHECK(folder.run("castdedup scan clean.cast --secret '('").status == 2);
  CHECK(folder.run("castdedup scan clean.cast --rules missing.toml").status == 2);
  const auto json =
      nlohmann::json::parse(folder.run("castdedup scan - --json --secret '[l,h]ello' --secret x <clean.cast").out);
  CHECK(json ==
        nlohmann::json{{"file", "-"}, {"time", 0}, {"where", "screen"}, {"rule", "secret"}, {"excerpt", "********"}});
}

TEST_CASE("a conversion with --redact masks every format, from a file or a pipe, and says how many") {
  const Leaky folder;
  const std::string format = GENERATE("json", "txt", "ansi", "md", "html");
  CHECK(longest_part(folder.token, folder.run("castdedup leak.cast -f " + format).out) == folder.token.size());
  const std::string options = " --redact --secret 'db-[0-9]' -f " + format;
  for (const std::string command : {"castdedup leak.cast --superseded", "cat leak.cast | castdedup - --superseded",
                                    "castdedup index -q leak.cast; castdedup frame leak.cast --at end"}) {
    const RunResult result = folder.run(command + options);
    CHECK(longest_part(folder.token, result.out) < 5);
    CHECK_THAT(result.out, Catch::Contains("ping ****"));
    CHECK_THAT(result.err, Catch::Contains("2 secrets masked"));
  }
}

TEST_CASE("a redacted document counts its secrets, and hides them in its file's name too") {
  const Leaky folder;
  const auto json =
      nlohmann::json::parse(folder.run("mv leak.cast db-7.cast; castdedup db-7.cast --redact --secret 'db-7'").out);
  CHECK(json["stats"]["redactions"] == 2);
  CHECK(json["source"]["name"] == "****.cast");
  CHECK_FALSE(nlohmann::json::parse(folder.run("castdedup clean.cast").out)["stats"].contains("redactions"));
}

TEST_CASE("options that would let a secret out unnoticed are refused") {
  const Leaky folder;
  for (const std::string options :
       {"--secret x", "--rules x", "--redact --follow", "--superseded --follow", "--superseded --no-superseded"}) {
    const RunResult result = folder.run("castdedup leak.cast -f txt " + options);
    CHECK(result.status == 2);
    CHECK(result.out.empty());
  }
}

TEST_CASE("batch converts again when redaction or its rules change") {
  const Leaky folder;
  const auto outcome = [&](const std::string& options) {
    return folder.run("castdedup batch leak.cast -o site -f html " + options).err;
  };
  write_file(folder / "rules.toml", "[[rules]]\nid = 'a'\nregex = 'db-7'");
  for (const std::string options :
       {"", "--no-superseded", "--redact", "--redact --secret x1", "--redact --rules rules.toml"}) {
    CHECK_THAT(outcome(options), Catch::Contains("1 converted"));
    CHECK_THAT(outcome(options), Catch::Contains("1 skipped"));
  }
  CHECK_THAT(outcome("--redact --rules rules.toml"), Catch::Contains("2 secrets masked"));
  write_file(folder / "rules.toml", "[[rules]]\nid = 'a'\nregex = 'db-8'");
  CHECK_THAT(outcome("--redact --rules rules.toml"), Catch::Contains("1 converted"));
  CHECK(longest_part(folder.token, folder.run("find site -type f -exec cat {} +").out) < 5);
}

TEST_CASE("batch --redact warns of what other runs have left in its folder") {
  const Leaky folder;
  CHECK_THAT(folder.run("castdedup batch leak.cast -o site --redact").err, !Catch::Contains("other runs"));
  CHECK_THAT(folder.run("castdedup batch clean.cast -o site --redact").err,
             Catch::Contains("site has 1 output from other runs"));
}

TEST_CASE("cut --redact writes a recording without the secret or the keys, from any place") {
  const Leaky folder;
  const std::string part = GENERATE("", "--from 3", "--to 2.5");
  REQUIRE(folder.run("castdedup cut leak.cast --redact -o safe.cast " + part).status == 0);
  const std::string safe = read_file(folder / "safe.cast");
  CHECK(longest_part(folder.token, safe + folder.run("castdedup safe.cast --no-dedup -f txt").out) < 4);
  CHECK_THAT(safe, Catch::Contains("*"));
  CHECK(folder.run("jq -s -e 'map(arrays | .[1]) | unique == [\"o\"]' safe.cast").status == 0);
}

TEST_CASE("cut --redact writes nothing if a rule still matches its result") {
  const Leaky folder;
  const std::string output = GENERATE("safe.cast", "-");
  const RunResult result = folder.run(R"(castdedup cut leak.cast --redact --secret 'ok\b|\*\*\n\$' -o )" + output);
  CHECK(result.status == 1);
  CHECK_THAT(result.err, Catch::Contains("still matches after masking"));
  CHECK(result.out.empty());
  CHECK_FALSE(std::filesystem::exists(folder / "safe.cast"));
}

TEST_CASE("superseded text can be shown in every format, or left out of it") {
  const Leaky folder;
  const auto [format, by_default] = GENERATE(
      table<std::string, bool>({{"json", true}, {"html", true}, {"txt", false}, {"ansi", false}, {"md", false}}));
  const auto has_erased = [&, format = format](const std::string& option) {
    return folder.run("castdedup leak.cast -f " + format + option).out.find("oops") != std::string::npos;
  };
  CHECK(has_erased("") == by_default);
  CHECK(has_erased(" --superseded"));
  CHECK_FALSE(has_erased(" --no-superseded"));
  CHECK_THAT(folder.run("castdedup leak.cast -f txt --superseded").out,
             Catch::Contains("ok\n[superseded] $ oops " + folder.token + "\n$ ping"));
}

}  // namespace castdedup::testing
