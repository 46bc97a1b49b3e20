#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "secrets/made_up.hpp"
#include "secrets/rule_file.hpp"
#include "support/files.hpp"

namespace castdedup::testing {
namespace {

using Texts = std::vector<std::string>;

Texts secrets_in(std::string_view text, const Rules& rules = usual_rules()) {
  Texts secrets;
  for (const SecretMatch& match : SecretMatcher(rules).find(text))
    secrets.emplace_back(text.substr(match.begin, match.end - match.begin));
  secrets.erase(std::unique(secrets.begin(), secrets.end()), secrets.end());
  return secrets;
}

Rules rules_from(std::string_view toml, Texts* warnings = nullptr) {
  const Scratch scratch;
  write_file(scratch / "rules.toml", toml);
  std::vector<Rule> rules = built_in_rules();
  read_rule_file(scratch / "rules.toml", rules, [&](const FileError& warning) {
    REQUIRE(warnings);
    warnings->push_back(warning.cause());
  });
  return Rules(std::move(rules));
}

}  // namespace

TEST_CASE("every built-in pattern compiles") {
  for (const Rule& rule : built_in_rules()) {
    CAPTURE(rule.id);
    CHECK_NOTHROW(Pattern::checked(rule.pattern.source()));
    CHECK_NOTHROW(Pattern::checked(rule.hint.value().source()));
  }
}

TEST_CASE("each kind of token is found whole, by its own rule") {
  Dice dice(1);
  const auto any = [&](int length) { return random_text(dice, length); };
  const auto hex = [&](int length) { return random_text(dice, length, "0123456789abcdef"); };
  const auto capitals = [&](int length) { return random_text(dice, length, "ABCDEFGHJKLMNPQRSTUVWXYZ234567"); };
  const std::vector<std::pair<std::string, std::string>> tokens = {
      {"github-token", "gho_" + any(36)},
      {"github-token", "github_pat_" + any(22) + "_" + any(59)},
      {"gitlab-token", "glpat-" + any(20)},
      {"atlassian-token", "ATATT3" + any(186)},
      {"aws-key-id", "AKIA" + capitals(16)},
      {"aws-bedrock-key", "ABSK" + any(120)},
      {"google-key", "AIza" + any(35)},
      {"google-key", "ya29." + any(120)},
      {"azure-client-secret", any(3) + "8Q~" + any(34)},
      {"digitalocean-token", "dop_v1_" + hex(64)},
      {"vault-token", "hvs." + any(90)},
      {"anthropic-key", "sk-ant-api03-" + any(95)},
      {"openai-key", "sk-proj-" + any(150)},
      {"openai-key", "sk-" + hex(32)},
      {"hugging-face-token", "hf_" + any(34)},
      {"model-provider-key", "gsk_" + any(52)},
      {"npm-token", "npm_" + any(36)},
      {"pypi-token", "pypi-AgEI" + any(150)},
      {"rubygems-key", "rubygems_" + hex(48)},
      {"crates-token", "cio" + any(32)},
      {"nuget-key", "oy2" + hex(43)},
      {"docker-token", "dckr_pat_" + any(27)},
      {"slack-token", "xoxb-" + hex(12) + "-" + any(24)},
      {"stripe-key", "sk_live_" + any(24)},
      {"age-key", "AGE-SECRET-KEY-1" + capitals(58)},
      {"jwt", "eyJ" + any(33) + ".eyJ" + any(70) + "." + any(43)}};
  for (const auto& [rule, token] : tokens) {
    CAPTURE(token);
    const std::string text = "use (" + token + ") today";
    CHECK(secrets_in(text) == Texts{token});
    CHECK(SecretMatcher(usual_rules()).find(text).at(0).rule->id == rule);
  }
}

TEST_CASE("a value is found by its label") {
  Dice dice(2);
  const std::string value = "p7" + random_text(dice, 20);
  const std::string line =
      GENERATE("export API_KEY={}", "DB_PASSWORD='{}' make", R"({{"client_secret": "{}", "id": 1}})", "  password: {}",
               "aws_secret_access_key = {}", "tool --api-token {} run", "tool --password={}", "STRIPE_KEY={}",
               "SECRET_KEY_BASE: {}", "api_key_2 = '{}'", R"(os.environ["API_KEY"] = "{}")", "api_key: str = b'{}'",
               "apiKey = `{}`", R"({{\"password\":\"{}\"}})", R"(API_KEY=\"{}\")", "set -gx API_KEY {}",
               "API_KEY ?= {}", "password:\t{}", "redis://:{}@$HOST", "/cb#access_token={}&token_type=bearer",
               "postgres://app:{}@db/app", "redis://:{}@cache", "Authorization: Bearer {}",
               "https://hooks.slack.com/services/{}", "TOKEN={}|  other pane", "TOKEN={}│other pane");
  CAPTURE(line);
  CHECK(secrets_in(fmt::format(fmt::runtime(line), value)) == Texts{value});
  CHECK(secrets_in("PASSWORD=\"three plain words\"") == Texts{"three plain words"});
}

TEST_CASE("a password that a person has chosen is found whole") {
  const auto [line, value] =
      GENERATE(table<std::string, std::string>({{"DB_PASSWORD_PROD={}", "CorrectHorseBattery"},
                                                {"password: {}", "Summer2024Holiday"},
                                                {"password: {}", "1.5horses-run9fast"},
                                                {"DB_PASSWORD='{}'", R"(one`two\\three"four)"},
                                                {R"({{"password": "{}"}})", R"(one'two\"three)"}}));
  CHECK(secrets_in(fmt::format(fmt::runtime(line), value)).at(0) == value);
}

TEST_CASE("code, settings and placeholders are no secrets") {
  const std::string line = GENERATE(
      "token = lexer.next_token()", "password: string", "secret = os.environ[\"SECRET\"]", "export API_KEY=$OTHER_KEY",
      "API_KEY=${KEY:-}", "API_KEY=<your key here>", "API_KEY=your-key-goes-here", "TOKEN=********",
      "MAX_TOKENS=100000", "PASSWORD_FILE=/run/secrets/db", "TOKENIZERS_PARALLELISM=disabled",
      "https://user:${PASSWORD}@host", "https://host:8080/a@b", "pip install sk-learn-compatible-estimators",
      "task-0123456789abcdefghijklmn", "-----BEGIN RSA PRIVATE KEY----- starts a key", "token = self.tokens_v2.current",
      "max_tokens=1234567890", "TOKEN_ENDPOINT=https://host/oauth2/v1", "PASSWORD_HASH_ALGORITHM=argon2id",
      "AUTH_TOKEN_HEADER=Authorization", R"("auth-token": "^5.0.2-beta")", R"("password": "Password")",
      "secret: Uint8Array,", "Unexpected token: 'function'", "Authorization: Basic authentication is required");
  CAPTURE(line);
  CHECK_THAT(secrets_in(line), Catch::Equals(Texts{}));
}

TEST_CASE("the lines of a private key are found after its header, and hashes are not") {
  Dice dice(3);
  const Texts body = {random_text(dice, 64), random_text(dice, 64), random_text(dice, 10) + "=="};
  const std::string gap = GENERATE("\n", "\\n", "\n 12 ", "\n   │");
  const std::string key = "-----BEGIN EC PRIVATE KEY-----" + gap + body[0] + gap + body[1] + gap + body[2] + gap +
                          "-----END EC PRIVATE KEY-----";
  const Texts found = secrets_in(random_text(dice, 64) + "\n" + key + "\n" + random_text(dice, 64, "0123456789abcdef"));
  REQUIRE(found.size() == body.size());
  for (std::size_t line = 0; line < body.size(); ++line) CHECK(found[line].ends_with(body[line]));
}

TEST_CASE("a rule of gitleaks gives its group, if it has the keywords and the entropy") {
  const Rules rules = rules_from(R"(title = "ours"
[extend]
useDefault = true
[[rules]]
id = "badge"
regex = '''(b|c)adge (\w+)'''
secretGroup = 2
entropy = 2
keywords = ["BADGE"]
[[rules]]
id = "door"
regex = '''door (?:(\d+)|(\w+))'''
)");
  CHECK(secrets_in("badge abcdef, badge aabbaa", rules) == Texts{"abcdef"});
  CHECK(secrets_in("cadge abcdef", rules).empty());
  CHECK(secrets_in("door 12, door left", rules) == Texts{"12", "left"});
}

TEST_CASE("allowlists excuse a secret by its text, its match, its line or a stopword") {
  const auto found = [](const std::string& lists) {
    return secrets_in("old pin 111\nnew pin 222\nnew pun ABC",
                      rules_from("[[rules]]\nid = 'pin'\nregex = 'p[iu]n (\\w+)'\n" + lists));
  };
  CHECK(found("") == Texts{"111", "222", "ABC"});
  CHECK(found("[rules.allowlist]\nregexes = ['^2', 'pun']") == Texts{"111", "ABC"});
  CHECK(found("[[rules.allowlists]]\nregexTarget = 'match'\nregexes = ['pun', 'old']") == Texts{"111", "222"});
  CHECK(found("[allowlist]\nregexTarget = 'line'\nregexes = ['^new']") == Texts{"111"});
  CHECK(found("[[allowlists]]\nstopwords = ['aB']") == Texts{"111", "222"});
  CHECK(found("[[allowlists]]\ntargetRules = ['other']\nstopwords = ['ab']").size() == 3);
  CHECK(found("[[allowlists]]\ncondition = 'AND'\nregexes = ['\\d']\nstopwords = ['2', 'ab']") == Texts{"111", "ABC"});
}

TEST_CASE("a rule file can amend a built-in rule, switch it off, and extend another file") {
  const std::string token = made_up_token();
  CHECK(secrets_in(token, rules_from("[extend]\ndisabledRules = ['github-token']")).empty());
  CHECK(secrets_in(token, rules_from("[[rules]]\nid = 'github-token'\n[rules.allowlist]\nregexes = ['^ghp']")).empty());
  const Scratch scratch;
  write_file(scratch / "base.toml", "\xef\xbb\xbf[[rules]]\r\nid = 'pin'\r\nregex = 'pin\\d'\r\n");
  CHECK(secrets_in("pin1", rules_from(fmt::format("[extend]\npath = '{}'", (scratch / "base.toml").native()))) ==
        Texts{"pin1"});
  write_file(scratch / "base.toml", fmt::format("[extend]\npath = '{}'", (scratch / "base.toml").native()));
  CHECK_THROWS_WITH(rules_from(read_file(scratch / "base.toml")), Catch::Contains("only 2 deep"));
}

TEST_CASE("each key that is not supported is named once, and excuses nothing") {
  Texts warnings;
  const Rules rules = rules_from(R"([[rules]]
id = "pin"
regex = 'pin\d'
path = 'a'
[[rules.allowlists]]
condition = "AND"
paths = ['.*']
regexes = ['pin']
[[rules]]
id = "by-path"
path = 'b'
)",
                                 &warnings);
  CHECK(secrets_in("pin1", rules) == Texts{"pin1"});
  CHECK(warnings == Texts{"rules.path is not supported, and is ignored",
                          "rules.allowlists.paths is not supported, and is ignored",
                          "rule by-path has no regex, and is left out"});
}

TEST_CASE("a wrong rule file is refused with its line") {
  const auto [toml, message] = GENERATE(table<std::string, std::string>(
      {{"\n[[rules]\n", "rules.toml:2: "},
       {"\n[[rules]]\nregex = 'a'", "rules.toml:2: a rule needs an id"},
       {"[[rules]]\nid = 'a'\nregex = '(?<=a)'", "rules.toml:1: a regex is wrong"},
       {"[[rules]]\nid = 'a'\nregex = 'a'\nsecretGroup = 1", "has no group 1"},
       {"[[rules]]\nid = 'a'\nregex = 'a'\nentropy = 'high'", "rules.toml:4: entropy must be a number"},
       {"rules = 3", "rules must be a table"},
       {"[allowlist]\nregexTarget = 'file'", "rules.toml:2: regextarget must be one of secret, match, line"}}));
  CHECK_THROWS_WITH(rules_from(toml), Catch::Contains(message));
}

}  // namespace castdedup::testing
