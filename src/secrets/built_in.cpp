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
          .pattern = Pattern(R"((?m)([A-Za-z\d+/]{40,}=*)|(?:^|\s|\\n)((?:[A-Za-z\d+/=]{4})+))"
                             R"((?:\s+=\S{4})?(?:\\n|[\s\d│]*)-----END [A-Z\d ]*PRIVATE KEY)"),
          .hint = Pattern("PRIVATE KEY(?: BLOCK)?-----"),
          // Hashes and paths.
          .allowlists = {{{Pattern(R"(^(?:[a-f\d]{40,}|[A-F\d]{40,}|(?:[A-Za-z]?[a-z]*\d*/){3,}\w*)$)")}}},
          .is_block = true};
}

/// A variable, a blank to be filled in, or what is masked already.
Allowlist placeholders() {
  return {{Pattern(
      R"(^(?:\$[{(]|\$(?:[A-Z_][A-Z\d_]*|[a-z_]+)\W*$|<|\{|%[s(]|`)|\*\*\*|•••|\.\.\.$|(?i:xxxx))"
      R"(|^(?i:your|example|change_?me|placeholder|\[?redacted|\[?masked|(?:true|false|null|none|undefined)\b))")}};
}

std::vector<Rule> labelled_secrets() {
  constexpr std::string_view kNames =
      "(?:api|access|secret|private|account|auth|signing|encryption|license)[_-]?key|token|secret|passw(?:or)?d|"
      "passphrase|_pass|_pwd|credential";
  // Neither a blank, a quote nor a border. Before a blank, `|` is one too.
  constexpr std::string_view kChar = R"((?:\|?[^\s"'|\x{a0}\x{2500}-\x{259f}]))";
  const Allowlist settings{
      {Pattern(
          R"(^\w*_(?:FILE|PATH|DIR|UR[LI]|NAME|ID|TYPE|LIMIT|LENGTH|COUNT|TTL|ARN)=|S=\d+$|^\w*=["']?[~.]?/[a-z]+/)")},
      Allowlist::Target::Match};
  const Allowlist code{{Pattern(R"(^\D*$|^[\d._,;]*$|[(\[]|^[A-Za-z_]\w*(?:(?:\.|::|->)[A-Za-z_]\w*)+\W*$)")}};
  const Pattern hint(fmt::format(R"((?i:{})\w*["']? *[:=]|_KEY=)", kNames));
  return {
      {.id = "url-password",
       .pattern = Pattern(R"(\w://[^\s:/@]*:([^\s/]+)@\w)"),
       .hint = Pattern(R"(://[^\s:/@]*:[^\s/]+@)"),
       .allowlists = {placeholders()}},
      {.id = "authorization-header",
       .pattern = Pattern(R"((?i)authorization["']? *[:=] *["']?(?:bearer|basic|token) +([\w.~+/=-]{8,}))"),
       .hint = Pattern("(?i)authorization"),
       .allowlists = {placeholders()}},
      // As a shell has it, where any value counts.
      {.id = "assignment",
       .pattern = Pattern(fmt::format(
           R"(\b[A-Z\d_]*(?:(?i:{0}))S?(?:_[A-Z\d_]+)?=(?:["']((?:{1}| {1}){{6,}})|({1}{{6,}})))", kNames, kChar)),
       .hint = hint,
       .allowlists = {placeholders(), settings, {{Pattern(R"(^\w*[a-z]\w*=)")}, Allowlist::Target::Match}}},
      // As code or a configuration has it. Without quotes, a value must not look like a name or a call.
      {.id = "assignment",
       .pattern =
           Pattern(fmt::format(R"((?i)(?:{0})["']? *(?:[:=]|:=|=>) *["']({1}{{8,}})(?:["']|$|\n))", kNames, kChar)),
       .hint = hint,
       .allowlists = {placeholders()}},
      {.id = "assignment",
       .pattern =
           Pattern(fmt::format(R"((?:(?i:{0})["']? *[:=] *|_KEY=["']?|--[a-z-]*(?:{0}) )({1}{{8,}}))", kNames, kChar)),
       .hint = Pattern(fmt::format("{}|--[a-z-]*(?:{}) ", hint.source(), kNames)),
       .allowlists = {placeholders(), code}},
  };
}

}  // namespace

std::vector<Rule> built_in_rules() {
  std::vector<Rule> rules = tokens();
  rules.push_back(private_key());
  for (Rule& rule : labelled_secrets()) rules.push_back(std::move(rule));
  return rules;
}

}  // namespace castdedup
