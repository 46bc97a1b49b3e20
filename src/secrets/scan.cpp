#include "secrets/scan.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "secrets/lookout.hpp"
#include "secrets/randomness.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

/// Of the line on each side of a secret: what is kept, so that a neighbour can be recognised; and what is shown.
constexpr std::size_t kKeptBytes = 200;
constexpr int kColumnsBefore = 32;
constexpr int kColumnsAfter = 16;
/// A form of a secret may have a slip of the keys, or a word of its neighbour. Short secrets that differ as little,
/// such as two addresses, are two.
constexpr std::size_t kMostStrayBytes = 15;

/// A text that a rule has matched, in the line in which it first did.
struct Form {
  Time time{};
  Medium medium = Medium::Screen;
  const Rule* rule = nullptr;
  std::string before;
  std::string secret;
  std::string after;
};

using Forms = std::map<std::string, Form, std::less<>>;

/// Takes the earlier time, the more telling rule, and the line of the more telling medium or else of the earlier time.
void take_in(Form& form, const Form& other) {
  const Time time = std::min(form.time, other.time);
  const Rule* const rule = std::min(form.rule, other.rule);
  if (std::pair(other.medium, other.time) < std::pair(form.medium, form.time)) form = other;
  form.time = time;
  form.rule = rule;
}

void note(Forms& forms, const Glimpse& glimpse, const SecretMatch& match) {
  const std::string_view secret = std::string_view(glimpse.text).substr(match.begin, match.end - match.begin);
  const std::string_view line = line_around(glimpse.text, match.begin, match.end, kKeptBytes);
  const Form seen{glimpse.time_of(match.end - 1), glimpse.medium,      match.rule,
                  {line.begin(), secret.begin()}, std::string(secret), {secret.end(), line.end()}};
  take_in(forms.try_emplace(seen.secret, seen).first->second, seen);
}

/// Whether a form has only been joined to the secret in the next row.
bool ends_in_another(std::string_view secret, const Forms& forms) {
  for (std::size_t length = kMostStrayBytes + 1; length < std::min(secret.size(), kKeptBytes); ++length) {
    if (forms.contains(secret.substr(secret.size() - length)) &&
        forms.contains(secret.substr(0, secret.size() - length)))
      return true;
  }
  return false;
}

/// Makes one of all the forms of each secret, and of all the lines of blocks. The longest must come first.
class Secrets {
 public:
  void add(const Form& form) {
    const std::size_t number = find(form).value_or(secrets_.size());
    number < secrets_.size() ? take_in(secrets_[number], form) : secrets_.push_back(form);
    if (form.rule->is_block) block_ = number;
    for_each_stretch(form.secret,
                     [&](std::uint64_t stretch, auto... /*place*/) { owners_.try_emplace(stretch, number); });
  }

  std::vector<Form> by_time() && {
    std::ranges::stable_sort(secrets_, {}, &Form::time);
    return std::move(secrets_);
  }

 private:
  /// The start of a token is like that of others, so its last known stretch decides.
  std::optional<std::size_t> find(const Form& form) const {
    if (form.rule->is_block) return block_;
    std::optional<std::size_t> owner;
    std::size_t known = 0;
    std::size_t known_end = 0;
    for_each_stretch(form.secret, [&](std::uint64_t stretch, std::size_t begin, std::size_t end) {
      if (!owners_.contains(stretch)) return;
      owner = owners_.at(stretch);
      known += end - std::max(begin, std::exchange(known_end, end));
    });
    const std::size_t size = form.secret.size();
    return size - known <= (size > kMostStrayBytes ? std::min(size / 3, kMostStrayBytes) : 0) ? owner : std::nullopt;
  }

  std::vector<Form> secrets_;
  std::unordered_map<std::uint64_t, std::size_t> owners_;
  std::optional<std::size_t> block_;
};

/// Its length tells nothing of the secret's.
std::string excerpt_of(const Form& form, const Rules& rules, const Pieces& pieces) {
  // The secret may be what lets a rule match its neighbour.
  const std::string line = form.before + form.secret + form.after;
  std::vector<bool> found = pieces.find(line, SecretMatcher(rules).find(line));
  // Anything random may be the rest of another.
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view run = token_run(std::string_view(line).substr(at));
    if (looks_random(run)) std::fill_n(found.begin() + static_cast<std::ptrdiff_t>(at), run.size(), true);
    at += run.size();
  }
  const auto part = [&](const std::string& text, std::size_t start) {
    return Line(printable(masked(text, [&](std::size_t byte) { return found[start + byte]; })));
  };
  const Line before = part(form.before, 0);
  const int width = line_width(before);
  std::string excerpt(slice_columns(before, std::max(width - kColumnsBefore, 0), width).text());
  excerpt.append(kStretchBytes, kMask)
      .append(slice_columns(part(form.after, line.size() - form.after.size()), 0, kColumnsAfter).text());
  return std::string(trimmed(excerpt).substr(excerpt.find_first_not_of(' ')));
}

}  // namespace

Scan scan(CastReader& reader, const Rules& rules, bool threads) {
  Forms forms;
  look_through(reader, rules, {.threads = threads}, [&](const Glimpse& glimpse, std::span<const SecretMatch> matches) {
    for (const SecretMatch& match : matches) note(forms, glimpse, match);
  });
  Scan result;
  std::vector<const Form*> longest_first;
  for (auto form = forms.begin(); form != forms.end(); ++form) {
    // The first keys of a secret may be an ordinary word.
    const std::string& secret = form->first;
    if (secret.size() < kStretchBytes && std::next(form) != forms.end() && std::next(form)->first.starts_with(secret))
      continue;
    result.pieces.add(secret);
    if (!ends_in_another(secret, forms)) longest_first.push_back(&form->second);
  }
  std::ranges::stable_sort(longest_first, std::greater(), [](const Form* form) { return form->secret.size(); });
  Secrets secrets;
  for (const Form* form : longest_first) secrets.add(*form);
  for (const Form& form : std::move(secrets).by_time())
    result.findings.push_back({form.time, form.medium, form.rule->id, excerpt_of(form, rules, result.pieces)});
  return result;
}

}  // namespace castdedup
