#include "secrets/scan.hpp"

#include <algorithm>
#include <map>

#include "secrets/lookout.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Of the line on each side of a secret: what is kept, so that a neighbour can be recognised; and what is shown.
constexpr std::size_t kKeptBytes = 200;
constexpr int kColumnsBefore = 32;
constexpr int kColumnsAfter = 16;
/// A slip in typing is a few keys. Short secrets that differ as little, such as two addresses, are two.
constexpr std::size_t kSlipBytes = 3;
constexpr std::size_t kShortestWithSlip = 16;
/// The lines of a block come at once, or page by page.
constexpr Time kBlockPause = std::chrono::seconds(1);

/// A text that a rule has matched.
struct Form {
  Time time{};
  Medium medium = Medium::Screen;
  const Rule* rule = nullptr;
  std::string before;
  std::string after;
};

using Forms = std::map<std::string, Form, std::less<>>;

/// Takes the earlier time, and the more telling medium and rule.
void take_in(Form& form, const Form& other) {
  form.time = std::min(form.time, other.time);
  form.medium = std::min(form.medium, other.medium);
  form.rule = std::min(form.rule, other.rule);
}

void note(Forms& forms, const Glimpse& glimpse, const SecretMatch& match) {
  const std::string_view text = glimpse.text;
  const std::string_view secret = text.substr(match.begin, match.end - match.begin);
  const Form seen{glimpse.time_of(match.end - 1), glimpse.medium, match.rule};
  auto form = forms.find(secret);
  const bool has_better_line = form == forms.end() || seen.medium < form->second.medium;
  if (form == forms.end()) form = forms.emplace(secret, seen).first;
  take_in(form->second, seen);
  if (!has_better_line) return;
  const std::string_view line = line_around(text, match.begin, match.end, kKeptBytes);
  form->second.before.assign(line.begin(), secret.begin());
  form->second.after.assign(secret.end(), line.end());
}

/// Whether a text is the start of another, but for a slip.
bool leads_to(std::string_view text, std::string_view longer) {
  const auto head = static_cast<std::size_t>(std::ranges::mismatch(text, longer).in1 - text.begin());
  const auto tail = static_cast<std::size_t>(
      std::mismatch(text.rbegin(), text.rend(), longer.rbegin(), longer.rend()).first - text.rbegin());
  return head == text.size() || (text.size() >= kShortestWithSlip && head + tail + kSlipBytes >= text.size());
}

/// Leaves the longest form of each secret. Its other forms are its neighbours in the alphabet.
void keep_longest(Forms& forms) {
  for (auto form = forms.begin(); form != forms.end() && std::next(form) != forms.end();) {
    const auto next = std::next(form);
    const auto [shorter, longer] =
        form->first.size() <= next->first.size() ? std::pair(form, next) : std::pair(next, form);
    if (!leads_to(shorter->first, longer->first)) {
      form = next;
      continue;
    }
    take_in(longer->second, shorter->second);
    forms.erase(shorter);
    form = longer == forms.begin() ? longer : std::prev(longer);
  }
}

/// Its length tells nothing of the secret's.
std::string excerpt_of(const std::string& secret, const Form& form, const Rules& rules, const Pieces& pieces) {
  // The secret may be what lets a rule match its neighbour.
  const std::string line = form.before + secret + form.after;
  const std::vector<bool> found = pieces.find(line, SecretMatcher(rules).find(line));
  const auto part = [&](const std::string& text, std::size_t start) {
    return Line(printable(masked(text, [&](std::size_t byte) { return found[start + byte]; })));
  };
  const Line before = part(form.before, 0);
  const int width = line_width(before);
  std::string excerpt(slice_columns(before, std::max(width - kColumnsBefore, 0), width).text());
  excerpt.append(Pieces::kLength, kMask)
      .append(slice_columns(part(form.after, line.size() - form.after.size()), 0, kColumnsAfter).text());
  excerpt.erase(excerpt.find_last_not_of(' ') + 1);
  return excerpt.substr(excerpt.find_first_not_of(' '));
}

}  // namespace

Scan scan(CastReader& reader, const Rules& rules) {
  Forms forms;
  look_through(reader, rules, false, [&](const Glimpse& glimpse, std::span<const SecretMatch> matches) {
    for (const SecretMatch& match : matches) note(forms, glimpse, match);
  });
  Scan result;
  for (const auto& [secret, form] : forms) {
    // A short form may be the first keys of a secret, and an ordinary word.
    if (secret.size() >= Pieces::kLength) result.pieces.add(secret);
  }
  keep_longest(forms);
  std::vector<const Forms::value_type*> order;
  for (const auto& each : forms) {
    result.pieces.add(each.first);
    order.push_back(&each);
  }
  std::ranges::stable_sort(order, {}, [](const auto* each) { return each->second.time; });
  std::optional<Time> block_line;
  for (const auto* each : order) {
    const auto& [secret, form] = *each;
    if (form.rule->is_block && std::exchange(block_line, form.time) > form.time - kBlockPause) continue;
    result.findings.push_back({form.time, form.medium, form.rule->id, excerpt_of(secret, form, rules, result.pieces)});
  }
  return result;
}

}  // namespace castdedup
