#include <fmt/core.h>

#include "secrets/rule.hpp"

namespace castdedup {
namespace {

/// Tokens have a lower bound that is well under their length: one that is cut off or half typed counts too.
Rule token(std::string id, const std::string& prefix, std::string_view body, std::string_view before = {}) {
  return {std::move(id), Pattern(fmt::format("{}(?:{}){}", before, prefix, body)), Pattern(prefix), 0};
}

/// For a prefix that words of other text may have.
Rule random_token(std::string id, const std::string& prefix, std::string_view body) {
  Rule rule = token(std::move(id), prefix, body, R"(\b)");
  rule.allowlists = {{{Pattern(R"(^(?:[a-z]{1,15}\d?(?:[-_.]|$))+$)")}}};
  return rule;
}

std::vector<Rule> tokens() {
  return {
      token("github-token", "gh[pousr]_|github_pat_", R"(\w{16,})"),
      random_token("gitlab-token", "gl(?:pat|rt|dt|ptt|cbt|oas|ft|soat|imt|agent)-", R"([\w.-]{15,}[\w-])"),
      token("atlassian-token", "ATBB|AT[AC]TT3", R"([\w=-]{24,})"),
      token("aws-key-id", "A[KS]IA|ABIA|ACCA", R"([A-Z2-7][A-Z\d]{15}\b)", R"(\b)"),
      token("aws-bedrock-key", "ABSK", R"([A-Za-z\d+/]{40,}=*)", R"(\b)"),
      token("google-key", R"(AIza|ya29\.|GOCSPX-)", R"([\w.-]{19,}[\w-])"),
      {"azure-client-secret", Pattern(R"([\w~.-]{3}\dQ~[\w~.-]{24,})"), Pattern(R"(\dQ~)")},
      token("digitalocean-token", "do[opr]_v1_", R"([a-f\d]{16,})"),
      token("vault-token", R"(hv[sbr]\.)", R"([\w-]{24,})", R"(\b)"),
      token("anthropic-key", "sk-ant-", R"([\w-]{16,})"),
      random_token("openai-key", "sk-", R"([\w-]{20,})"),
      token("hugging-face-token", "hf_", R"([A-Za-z\d]{24,})", R"(\b)"),
      token("model-provider-key", "gsk_|xai-|pplx-|r8_", R"([A-Za-z\d]{24,})", R"(\b)"),
      token("npm-token", "npm_", R"([A-Za-z\d]{24,})"),
      token("pypi-token", "pypi-Ag", R"([\w-]{20,})"),
      token("rubygems-key", "rubygems_", R"([a-f\d]{20,})"),
      token("crates-token", R"(cio[A-Za-z\d]{12})", R"([A-Za-z\d]{20}\b)", R"(\b)"),
      token("nuget-key", "oy2", R"([a-z\d]{43}\b)", R"(\b)"),
      token("docker-token", "dckr_[po]at_", R"([\w-]{16,})"),
      token("slack-token", R"(xox[abeprs]-|xapp-\d-)", R"([\w-]{16,})"),
      {"slack-webhook", Pattern(R"(hooks\.slack\.com/\w+/([\w/]{20,}))"), Pattern(R"(hooks\.slack)")},
      token("stripe-key", "[sr]k_(?:live|test)_", R"([A-Za-z\d]{16,})"),
      token("age-key", "AGE-SECRET-KEY-1", R"([A-Z\d]{16,})"),
      token("jwt", "eyJ", R"([\w-]{8,}\.e[wy][\w-]{8,}(?:\.[\w-]*)?)"),
  };
}

/// Its full lines, and the short one before its end. Editors put line numbers between, and JSON a `\n`.
Rule private_key() {
  return {.id = "private-key",
          .pattern = Pattern(R"((?m)([A-Za-z\d+/]{40,}=*)|(?:^|[\s│|]|\\n)((?:[A-Za-z\d+/=]{4})+))"
                             R"((?:\s+=\S{4})?(?:\\n|[\s\d│|]*)-----END [A-Z\d ]*PRIVATE KEY)"),
          .hint = Pattern("PRIVATE KEY(?: BLOCK)?-----"),
          // Hashes and paths.
          .allowlists = {{{Pattern(R"([a-f\d]{32}|^(?:[A-F\d]{40,}|(?:[A-Za-z]?[a-z]*\d*/){3,}\w*)$)")}}},
          .is_block = true};
}

/// A variable, a blank to be filled in, or what is masked already.
Allowlist placeholders() {
  return {{Pattern(
      R"(^(?:\$[{(]|\$(?:[A-Z_][A-Z\d_]*|[a-z_]+)\W*$|<|\{|%[s(]|`)|\*\*\*|•••|\.\.\.$|(?i:xxxx))"
      R"(|^(?i:your|example|change_?me|placeholder|\[?redacted|\[?masked|(?:true|false|null|none|undefined)\b))")}};
}

std::vector<Rule> credentials() {
  return {
      {.id = "url-password",
       .pattern = Pattern(R"(\w://[^\s:/@]*:([^\s/]+)@[\w$\[{])"),
       .hint = Pattern(R"(://[^\s:/@]*:[^\s/]+@)"),
       .allowlists = {placeholders()}},
      {.id = "authorization-header",
       .pattern = Pattern(R"((?i)authorization[\\"']*[ \t]*[:=][ \t]*[\\"']*(?:bearer|basic|token) +([\w.~+/=-]{8,}))"),
       .hint = Pattern("(?i)authorization"),
       .allowlists = {placeholders(), {{Pattern("^[a-z]+$")}}}}};
}

/// The less a label says, the more a value must look like a secret.
std::vector<Rule> assignments() {
  const std::string passwords = "passw(?:or)?d|passphrase|_pass|_pwd|secret";
  const std::string names =
      passwords + "|(?:api|access|secret|private|account|auth|signing|encryption|license)[_-]?key|token|credentials?";
  const auto rule = [&](std::string_view pattern, std::vector<Allowlist> allowlists) {
    allowlists.push_back(placeholders());
    // After any closing quote: `=`, `:`, `=>`, `?=`, or a type and `=`.
    constexpr std::string_view kSign = R"([\\"'\]]*[ \t]*(?:: ?\w+ ?=|[:?]?=>?|:)[ \t]*)";
    // No blank, quote or border. Before a blank, `|` is a border too.
    constexpr std::string_view kChar = R"((?:[|\\]?[^\s"'`|\\\x{a0}\x{2500}-\x{259f}]))";
    constexpr std::string_view kInDouble = R"((?:\\\S|[^\s"\\\x{a0}\x{2500}-\x{259f}]))";
    constexpr std::string_view kInSingle = R"([^\s'\x{a0}\x{2500}-\x{259f}])";
    return Rule{
        .id = "assignment",
        .pattern = Pattern(fmt::format(
            fmt::runtime(pattern), fmt::arg("names", names), fmt::arg("passwords", passwords), fmt::arg("sign", kSign),
            fmt::arg("char", kChar), fmt::arg("double", kInDouble), fmt::arg("single", kInSingle))),
        .hint =
            Pattern(fmt::format(R"((?:(?i:{0})[\w-]*|_KEY)[\\"'\]]*[ \t]*[:=?]|--[a-z-]*(?:{0}) |set -\w+ )", names)),
        .allowlists = std::move(allowlists)};
  };
  const Allowlist paths{{Pattern(R"(^[~.]?/[a-z]+/|^https?://)")}};
  const Allowlist settings{
      {Pattern(R"(^[\w-]*(?i:[_-](?:file|path|dir|name|id|type|arn|algorithm|header|provider|backend))\W)")},
      Allowlist::Target::Match};
  const Allowlist in_code{{Pattern(R"(^\w*[a-z]\w*=)")}, Allowlist::Target::Match};
  // Words, numbers and versions, calls, members, and types.
  const Allowlist code{{Pattern(
      R"(^(?:\D{0,19}|\D*[a-z]{6}\D*|[A-Z_]+\W*|[\d._,;]*)$|^[\^~]?\d+(?:\.\d+){2}|^[\w.:]*[(\[])"
      R"(|^[A-Za-z_]\w*(?:(?:\.|::|->)[A-Za-z_]\w*)+\W*$|^(?:[A-Z][a-z]*\d*)+(?:Array|Buffer|Bytes|Key|String|Token|Type)\W*$)")}};
  return {
      rule(R"(\b[A-Z\d_]*(?i:{names})=(?:"((?: ?{double}){{6,}})|'((?: ?{single}){{6,}})|(?:\\")?({char}{{6,}})))",
           {paths, in_code}),
      rule(R"(\b[A-Z\d_]*(?i:{names})_[A-Z\d_]+=["']?({char}{{12,}}))", {paths, settings, in_code}),
      rule(R"((?i:{passwords}){sign}b?(?:"({double}{{8,}})|'({single}{{8,}})|(?:\\"|`)({char}{{8,}})))",
           {paths, {{Pattern("^(?i:" + passwords + ")$")}}}),
      rule(
          R"([?&#][\w-]*(?i:{names})=([\w.~%+/=-]{{8,}})|)"
          R"((?:(?:(?i:{names})(?:[_-][\w-]+)?|_KEY){sign}(?:\$\{{\w+:-)?|--[a-z-]*(?:{names}) |set -\w+ \w*(?i:{names}|_key) ))"
          R"((?:b?\\?["'`])?({char}{{8,}}))",
          {paths, settings, code}),
  };
}

}  // namespace

std::vector<Rule> built_in_rules() {
  std::vector<Rule> rules = tokens();
  rules.push_back(private_key());
  for (const auto& more : {credentials(), assignments()}) rules.insert(rules.end(), more.begin(), more.end());
  return rules;
}

}  // namespace castdedup
