#include "secrets/rules.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <re2/set.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// It bounds the work for each match in a very long line.
constexpr std::size_t kLineReach = 1024;

double entropy_of(std::string_view text) {
  std::array<int, 256> counts{};
  for (const char byte : text) ++counts[static_cast<unsigned char>(byte)];
  double entropy = 0;
  for (const int count : counts) {
    const double share = count / static_cast<double>(text.size());
    if (count > 0) entropy -= share * std::log2(share);
  }
  return entropy;
}

/// `targets` are in the order of `Allowlist::Target`.
bool allows(const Allowlist& list, const std::array<std::string_view, 3>& targets) {
  const std::string secret = in_small_letters(targets[0]);
  const bool has_word =
      std::ranges::any_of(list.stopwords, [&](const auto& word) { return secret.find(word) != std::string::npos; });
  const bool has_pattern = std::ranges::any_of(list.patterns, [&](const Pattern& pattern) {
    return pattern.is_in(targets[static_cast<std::size_t>(list.target)]);
  });
  if (!list.needs_all) return has_word || has_pattern;
  return (has_word || list.stopwords.empty()) && (has_pattern || list.patterns.empty());
}

std::string_view secret_among(const std::vector<re2::StringPiece>& groups, const Rule& rule) {
  const auto first = std::find_if(groups.begin() + 1, groups.end(), [](auto group) { return !group.empty(); });
  const re2::StringPiece secret = rule.group              ? groups[static_cast<std::size_t>(*rule.group)]
                                  : first == groups.end() ? groups[0]
                                                          : *first;
  return {secret.data(), secret.size()};
}

void add_matches(const Rule& rule, std::string_view text, std::size_t from, std::vector<SecretMatch>& matches) {
  const RE2& regex = rule.pattern.compiled();
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(rule.group.value_or(regex.NumberOfCapturingGroups())) +
                                       1);
  while (from < text.size() &&
         regex.Match(text, from, text.size(), RE2::UNANCHORED, groups.data(), static_cast<int>(groups.size()))) {
    const std::string_view whole(groups[0].data(), groups[0].size());
    const std::string_view secret = secret_among(groups, rule);
    from = static_cast<std::size_t>(whole.end() - text.begin()) + (whole.empty() ? 1 : 0);
    if (secret.find_first_not_of(std::string{kMask, ' ', '\n'}) == std::string_view::npos) continue;
    const auto begin = static_cast<std::size_t>(secret.data() - text.data());
    const std::array targets{secret, whole, line_around(text, begin, begin + secret.size(), kLineReach)};
    if ((rule.least_entropy == 0 || entropy_of(secret) > rule.least_entropy) &&
        std::ranges::none_of(rule.allowlists, [&](const Allowlist& list) { return allows(list, targets); }))
      matches.push_back({begin, begin + secret.size(), &rule});
  }
}

}  // namespace

struct Rules::Hints {
  RE2::Set set{RE2::Quiet, RE2::UNANCHORED};
  /// The rule of each pattern in the set.
  std::vector<std::size_t> rules;
  std::vector<bool> unhinted;
  bool is_compiled = false;
};

Rules::Rules(std::vector<Rule> rules) : rules_(std::move(rules)), hints_(std::make_shared<Hints>()) {
  for (const Rule& rule : rules_) {
    const bool has_hint = rule.hint && hints_->set.Add(rule.hint->source(), nullptr) >= 0;
    if (has_hint) hints_->rules.push_back(hints_->unhinted.size());
    hints_->unhinted.push_back(!has_hint);
  }
  hints_->is_compiled = hints_->set.Compile();
}

std::vector<bool> Rules::hinted(std::string_view text) const {
  std::vector<int> found;
  RE2::Set::ErrorInfo error{RE2::Set::kNotCompiled};
  if (hints_->is_compiled) hints_->set.Match(text, &found, &error);
  std::vector<bool> hinted = hints_->unhinted;
  // Too many hints for the automaton's memory must not hide a secret.
  if (error.kind != RE2::Set::kNoError) hinted.assign(hinted.size(), true);
  for (const int hint : found) hinted[hints_->rules[static_cast<std::size_t>(hint)]] = true;
  return hinted;
}

std::string Rules::recipe() const {
  std::string recipe;
  for (const Rule& rule : rules_) {
    recipe += fmt::format("{:?} {:?} {} {}\n", rule.pattern.source(), rule.hint ? rule.hint->source() : "",
                          rule.group.value_or(-1), rule.least_entropy);
    for (const Allowlist& list : rule.allowlists) {
      recipe += fmt::format("{} {} {:?}", static_cast<int>(list.target), list.needs_all, fmt::join(list.stopwords, ""));
      for (const Pattern& pattern : list.patterns) recipe += fmt::format(" {:?}", pattern.source());
    }
  }
  return recipe;
}

std::vector<SecretMatch> SecretMatcher::find(std::string_view text) {
  std::vector<SecretMatch> matches;
  const std::vector<bool> hinted = rules_.hinted(text);
  for (std::size_t number = 0; number < hinted.size(); ++number) {
    const Rule& rule = rules_.all()[number];
    if (is_open_[number] || (hinted[number] && !rule.is_block)) {
      add_matches(rule, text, 0, matches);
    } else if (re2::StringPiece opening;
               hinted[number] && rule.hint->compiled().Match(text, 0, text.size(), RE2::UNANCHORED, &opening, 1)) {
      is_open_[number] = true;
      add_matches(rule, text, static_cast<std::size_t>(opening.end() - text.data()), matches);
    }
  }
  return matches;
}

std::string_view line_around(std::string_view text, std::size_t begin, std::size_t end, std::size_t reach) {
  const std::string_view before = text.substr(begin - std::min(begin, reach), std::min(begin, reach));
  const std::string_view after = text.substr(end, reach);
  return {before.begin() + (before.rfind('\n') + 1), after.substr(0, after.find('\n')).end()};
}

}  // namespace castdedup
