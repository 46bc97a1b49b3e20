#include "secrets/rule_file.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "io/input.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// As in gitleaks. It also ends a circle.
constexpr int kMostExtensions = 2;

/// Reads one file. Like gitleaks, it takes keys in either case.
class RuleFile {
 public:
  RuleFile(std::string path, std::vector<Rule>& rules, const std::function<void(const FileError&)>& warn)
      : path_(std::move(path)), rules_(rules), warn_(warn) {}

  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited
  void read(int depth) {
    const toml::table file = parse();
    know_only(file, "", {"title", "description", "minversion", "extend", "rules", "allowlist", "allowlists"});
    for (const toml::table* extend : tables(file, "extend")) {
      know_only(*extend, "extend.", {"usedefault", "path", "disabledrules"});
      if (const auto base = value<std::string>(*extend, "path")) {
        if (depth == kMostExtensions) fail(*extend, fmt::format("files may be extended only {} deep", kMostExtensions));
        RuleFile(*base, rules_, warn_).read(depth + 1);
      }
      for (const std::string& id : strings(*extend, "disabledrules"))
        std::erase_if(rules_, [&](const Rule& rule) { return rule.id == id; });
    }
    for (const toml::table* rule : tables(file, "rules")) read_rule(*rule);
    for (const toml::table* list : allowlists_in(file)) allow(*list, "allowlists.", strings(*list, "targetrules"));
  }

 private:
  toml::table parse() const try {
    return toml::parse(Input::open(path_).read_all());
  } catch (const toml::parse_error& error) {
    throw FileError(path_, error.source().begin.line, std::string(error.description()));
  }

  void read_rule(const toml::table& table) {
    know_only(table, "rules.",
              {"id", "description", "tags", "regex", "secretgroup", "entropy", "keywords", "allowlist", "allowlists"});
    const std::string id = value<std::string>(table, "id").value_or("");
    if (id.empty()) fail(table, "a rule needs an id");
    if (const auto regex = value<std::string>(table, "regex")) rules_.push_back({id, pattern(table, *regex)});
    // Without a regex, it amends the rule of that name.
    const auto rule = std::find_if(rules_.rbegin(), rules_.rend(), [&](const Rule& each) { return each.id == id; });
    if (rule == rules_.rend())
      return warn_({path_, table.source().begin.line, fmt::format("rule {} has no regex, and is left out", id)});
    if (const int group = value<int>(table, "secretgroup").value_or(0); group != 0) {
      if (group < 0 || group > rule->pattern.compiled().NumberOfCapturingGroups())
        fail(table, fmt::format("the regex of rule {} has no group {}", id, group));
      rule->group = group;
    }
    rule->least_entropy = value<double>(table, "entropy").value_or(rule->least_entropy);
    std::vector<std::string> keywords = strings(table, "keywords");
    for (std::string& keyword : keywords) keyword = RE2::QuoteMeta(keyword);
    if (!keywords.empty()) {
      if (rule->hint) keywords.push_back(rule->hint->source());
      rule->hint = pattern(table, fmt::format("(?i){}", fmt::join(keywords, "|")));
    }
    for (const toml::table* list : allowlists_in(table)) allow(*list, "rules.allowlists.", {id});
  }

  /// With no `ids`, for all rules.
  void allow(const toml::table& table, std::string_view section, const std::vector<std::string>& ids) {
    know_only(table, section, {"description", "condition", "regextarget", "regexes", "stopwords", "targetrules"});
    Allowlist list{.target = static_cast<Allowlist::Target>(choice(table, "regextarget", {"secret", "match", "line"})),
                   .needs_all = choice(table, "condition", {"or", "and", "||", "&&"}) % 2 == 1};
    // No path or commit is ever met.
    if (list.needs_all && !(strings(table, "paths").empty() && strings(table, "commits").empty())) return;
    for (const std::string& regex : strings(table, "regexes")) list.patterns.push_back(pattern(table, regex));
    for (const std::string& word : strings(table, "stopwords")) list.stopwords.push_back(in_small_letters(word));
    if (list.patterns.empty() && list.stopwords.empty()) return;
    for (Rule& rule : rules_) {
      if (ids.empty() || std::ranges::count(ids, rule.id) > 0) rule.allowlists.push_back(list);
    }
  }

  std::vector<const toml::table*> allowlists_in(const toml::table& table) const {
    std::vector<const toml::table*> lists = tables(table, "allowlist");
    std::ranges::copy(tables(table, "allowlists"), std::back_inserter(lists));
    return lists;
  }

  static const toml::node* find(const toml::table& table, std::string_view key) {
    for (const auto& [name, node] : table) {
      if (in_small_letters(name.str()) == key) return &node;
    }
    return nullptr;
  }

  /// The elements of an array, or a value by itself.
  static std::vector<const toml::node*> elements(const toml::table& table, std::string_view key) {
    const toml::node* const node = find(table, key);
    if (!node || !node->is_array()) return {node ? 1U : 0U, node};
    std::vector<const toml::node*> nodes;
    for (const toml::node& element : *node->as_array()) nodes.push_back(&element);
    return nodes;
  }

  template <typename Value>
  Value as(const toml::node& node, std::string_view key) const {
    const auto read = node.value<Value>();
    if (!read) fail(node, fmt::format("{} must be {}", key, std::is_arithmetic_v<Value> ? "a number" : "text"));
    return *read;
  }

  template <typename Value>
  std::optional<Value> value(const toml::table& table, std::string_view key) const {
    const toml::node* const node = find(table, key);
    return node ? std::optional(as<Value>(*node, key)) : std::nullopt;
  }

  std::vector<std::string> strings(const toml::table& table, std::string_view key) const {
    std::vector<std::string> texts;
    for (const toml::node* node : elements(table, key)) texts.push_back(as<std::string>(*node, key));
    return texts;
  }

  std::vector<const toml::table*> tables(const toml::table& table, std::string_view key) const {
    std::vector<const toml::table*> found;
    for (const toml::node* node : elements(table, key)) {
      if (!node->is_table()) fail(*node, fmt::format("{} must be a table", key));
      found.push_back(node->as_table());
    }
    return found;
  }

  /// The number of a key's value among `names`. The first is the default.
  std::ptrdiff_t choice(const toml::table& table, std::string_view key, const std::vector<std::string>& names) const {
    const std::string given = in_small_letters(value<std::string>(table, key).value_or(""));
    const auto name = given.empty() ? names.begin() : std::ranges::find(names, given);
    if (name == names.end()) fail(*find(table, key), fmt::format("{} must be one of {}", key, fmt::join(names, ", ")));
    return name - names.begin();
  }

  Pattern pattern(const toml::table& table, const std::string& source) const try {
    return Pattern::checked(source);
  } catch (const std::invalid_argument& error) {
    fail(table, std::string("a regex is wrong: ") + error.what());
  }

  void know_only(const toml::table& table, std::string_view section, const std::set<std::string>& keys) {
    for (const auto& [key, node] : table) {
      const std::string name = fmt::format("{}{}", section, key.str());
      if (!keys.contains(in_small_letters(key.str())) && ignored_.insert(name).second)
        warn_({path_, node.source().begin.line, name + " is not supported, and is ignored"});
    }
  }

  [[noreturn]] void fail(const toml::node& node, const std::string& cause) const {
    throw FileError(path_, node.source().begin.line, cause);
  }

  std::string path_;
  std::vector<Rule>& rules_;
  const std::function<void(const FileError&)>& warn_;
  std::set<std::string> ignored_;
};

}  // namespace

void read_rule_file(const std::string& path, std::vector<Rule>& rules,
                    const std::function<void(const FileError&)>& warn) {
  RuleFile(path, rules, warn).read(0);
}

Rules gather_rules(const OwnRules& own, const std::function<void(const FileError&)>& warn) {
  std::vector<Rule> all = built_in_rules();
  for (const std::string& file : own.files)
    read_rule_file(
        file, all, warn ? warn : [](const FileError&) {});
  for (const std::string& source : own.patterns)
    all.push_back({.id = "secret", .pattern = Pattern::checked(source), .group = 0});
  return Rules(std::move(all));
}

}  // namespace castdedup
