#include "dedup/commands/matching.hpp"

#include <algorithm>
#include <numeric>

#include "dedup/commands/prompts.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using Proof = Entry::Proof;

/// An entry is looked for among this many lines after its Enter. It bounds the work.
constexpr std::ptrdiff_t kMostLinesAfter = 1000;

/// The byte at which a line has the start of an entry, after its prompt or a short sign such as `>` or `You:`.
std::optional<std::size_t> find_start(std::string_view line, const Entry& entry, std::string_view wanted) {
  const std::string key = key_of(line);
  const std::string prompt = key_of(entry.prompt);
  const std::string_view head = wanted.substr(0, thresholds::kChance / 2);
  const bool has_prompt = key.starts_with(prompt) && std::string_view(key).substr(prompt.size()).starts_with(head);
  const std::size_t start = has_prompt ? prompt.size() : key.find(head);
  if (start == std::string::npos) return std::nullopt;
  const std::size_t offset = text_offset(line, start);
  const std::string_view sign = line.substr(0, offset);
  const bool is_sign = 2 * start <= thresholds::kChance && (!has_words(sign) || may_be_prompt(std::string(sign) + ' '));
  return has_prompt || is_sign || is_usual_prompt(sign) ? std::optional(offset) : std::nullopt;
}

std::optional<Match> match_at(const ShownLines& lines, std::size_t first, const Entry& entry) {
  const std::string wanted = key_of(entry.text);
  const auto start = find_start(lines[first].text(), entry, wanted);
  if (!start) return std::nullopt;
  const std::string_view text = lines[first].text().substr(*start);
  std::string key = key_of(text);
  if (key.starts_with(wanted)) {
    // Beyond a gap there may be a prompt or a time.
    const std::string_view rest = text.substr(text_offset(text, wanted.size()));
    if (!has_key(rest) || rest.starts_with("  ")) return Match{entry, first + 1};
  }
  const std::size_t shared = shared_start(key, wanted);
  std::size_t end = first + 1;
  for (; end < lines.size() && key.size() < wanted.size() && wanted.starts_with(key) && has_key(lines[end].text());
       ++end)
    append_key(key, lines[end].text());
  if (key == wanted) return Match{entry, end};
  if (shared < thresholds::kChance) return std::nullopt;
  Match match{entry, end};
  // A program may cut it short, and mark the cut.
  if (wanted.starts_with(key) || (wanted.size() > key.size() && !has_words(key.substr(shared)))) return match;
  // It was edited in a way that could not be followed, so its line knows better.
  match.entry.text = bare_input(text);
  match.end = first + 1;
  return match;
}

bool is_earlier_run(const Entry& entry, const Entry& later) {
  return entry.text == later.text &&
         (entry.entered.time < later.begun || (entry.proof == Proof::Mark && later.proof == Proof::Mark));
}

/// A mark knows the text of the first row, and the echo the time, the pane and any further rows.
void combine(Match& match, Match later) {
  if (later.entry.proof == Proof::Mark && match.entry.proof != Proof::Mark) std::swap(match, later);
  if (match.entry.proof != Proof::Mark) {
    match = std::move(later);
    return;
  }
  match.entry.has_more_rows = later.entry.has_more_rows;
  if (later.entry.entered < match.entry.entered && later.entry.text == match.entry.text) {
    match.entry.entered = later.entry.entered;
    match.entry.shown = later.entry.shown;
  }
}

void add_more_rows(Match& match, const ShownLines& lines, std::size_t limit) {
  Entry& entry = match.entry;
  const auto indent = static_cast<std::size_t>(text_width(entry.prompt));
  for (; match.end < limit && lines[match.end].born() < entry.entered.time && !lines[match.end].line.empty();
       ++match.end) {
    const std::string_view text = lines[match.end].text();
    // An editor may hang them beneath the end of its prompt.
    entry.text.append("\n").append(
        text.substr(text.find_first_not_of(' ') >= indent ? std::min(indent, text.size()) : 0));
  }
}

/// A stable sort that reads only once what is in order already. The standard one reads it at every level.
template <typename Iterator, typename Less>
void sort_nearly_sorted(Iterator first, Iterator last, Less is_less) {  // NOLINT(misc-no-recursion): it halves
  if (last - first < 2) return;
  const Iterator middle = first + (last - first) / 2;
  sort_nearly_sorted(first, middle, is_less);
  sort_nearly_sorted(middle, last, is_less);
  if (!is_less(*middle, middle[-1])) return;
  std::inplace_merge(std::upper_bound(first, middle, *middle, is_less), middle,
                     std::lower_bound(middle, last, middle[-1], is_less), is_less);
}

class Matcher {
 public:
  explicit Matcher(const ShownLines& lines) : lines_(lines), order_(lines.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    sort_nearly_sorted(order_.begin(), order_.end(),
                       [&](std::uint32_t a, std::uint32_t b) { return lines[a].since < lines[b].since; });
  }

  /// What was sent from a box is printed afterwards, though the box may have left a line too.
  void add(const Entry& entry) {
    const auto entered = first_from(std::max(entry.entered.time - thresholds::kGlimpse, entry.begun));
    const auto end = std::min(first_from(entry.entered.time + thresholds::kLookAhead),
                              entered + std::min(kMostLinesAfter, order_.cend() - entered));
    const auto stood = std::min(first_from(entry.entered.time + thresholds::kStood), end);
    const auto soon = entry.was_taken_away ? stood : entered;
    if (add_among(entry, entered, soon)) return;
    if (entry.proof != Proof::Reprint && add_among(entry, first_from(entry.begun), entered)) return;
    // What stayed where it was written has a line by then.
    add_among(entry, soon, entry.was_taken_away || entry.is_boxed ? end : stood);
  }

  Matches matches() && {
    for (auto match = matches_.begin(); match != matches_.end(); ++match) {
      if (match->second.entry.has_more_rows)
        add_more_rows(match->second, lines_,
                      std::next(match) == matches_.end() ? lines_.size() : std::next(match)->first);
    }
    return std::move(matches_);
  }

 private:
  using Order = std::vector<std::uint32_t>;

  Order::const_iterator first_from(Time time) const {
    return std::partition_point(order_.begin(), order_.end(),
                                [&](std::uint32_t line) { return lines_[line].since < time; });
  }

  bool add_among(const Entry& entry, Order::const_iterator line, Order::const_iterator end) {
    const std::string_view word =
        std::string_view(entry.text).substr(0, std::min<std::size_t>(entry.text.find(' '), thresholds::kChance / 2));
    std::optional<std::pair<std::uint32_t, Match>> best;
    for (; line < end && (!best || best->second.entry.text != entry.text); ++line) {
      if (lines_[*line].text().find(word) == std::string_view::npos) continue;
      if (entry.proof == Proof::Reprint && lines_[*line].born() + thresholds::kGlimpse < entry.entered.time) continue;
      if (const auto known = matches_.find(*line);
          known != matches_.end() && is_earlier_run(known->second.entry, entry))
        continue;
      auto match = match_at(lines_, *line, entry);
      if (match && (!best || match->entry.text == entry.text)) best.emplace(*line, *std::move(match));
    }
    if (!best) return false;
    const auto known = matches_.find(best->first);
    known == matches_.end() ? void(matches_.insert(*std::move(best))) : combine(known->second, std::move(best->second));
    return true;
  }

  const ShownLines& lines_;
  /// The numbers of the lines, by when they took their text.
  Order order_;
  Matches matches_;
};

/// Whether a line holds the start of a command that was still being written, as above a list of completions.
bool is_draft_of(const Entry& entry, const ShownLine& line, std::string_view text) {
  return entry.begun < line.since && line.since < entry.entered.time && entry.text.starts_with(text);
}

void add_after_prompt(Matches& matches, std::size_t number, const ShownLine& line, std::string_view prompt) {
  const std::string_view rest = line.text().substr(prompt.size());
  const std::string_view text = bare_input(rest, rest.find("    ") != std::string_view::npos);
  if (prompt.empty() || text.empty() || rest.starts_with("  ") || text.ends_with("^C")) return;
  const auto next = matches.lower_bound(number);
  if (next != matches.end() && (next->first == number || is_draft_of(next->second.entry, line, text))) return;
  Moment shown = line.line.shown;
  shown.time = std::max(shown.time, line.since);
  if (next != matches.begin()) {
    Entry& last = std::prev(next)->second.entry;
    if (is_draft_of(last, line, text)) return;
    if (!last.finished) last.finished = shown.time;
  }
  Entry entry{
      .prompt = std::string(prompt), .text = std::string(text), .begun = shown.time, .entered = shown, .shown = shown};
  matches.emplace_hint(next, number, Match{std::move(entry), number + 1});
}

/// Adds the commands that came with their prompts at one stroke, as those of a script do, or keys that were typed
/// ahead.
void match_prompts(const Prompts& prompts, const ShownLines& lines, Matches& matches) {
  const bool shows_input = !matches.empty();
  std::size_t number = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line, ++number) {
    const std::string_view prompt = leading_prompt(line->text().substr(0, thresholds::kSure));
    // Documents quote `$ ` and `# `, but hardly a prompt of someone's own.
    const bool is_known = prompts.contains(prompt) &&
                          (text_width(key_of(prompt)) >= thresholds::kSeveral || (!shows_input && prompt == "$ "));
    if (line->prompt || is_known) add_after_prompt(matches, number, *line, prompt);
  }
}

/// For a recording that shows no input at all: the lines like `$ make` that start or end a burst of output, and others
/// with their prompts.
Matches match_quoted(const ShownLines& lines, const std::vector<std::size_t>& pauses) {
  Matches matches;
  Prompts prompts;
  const auto try_line = [&](std::size_t number) {
    const std::string_view text = lines[number].text();
    const std::string_view prompt = text.substr(0, text.find(' ') + 1);
    if (prompt == "$ ") add_after_prompt(matches, number, lines[number], prompt);
    if (prompt.find('@') != std::string_view::npos && is_usual_prompt(prompt)) prompts.emplace(prompt);
  };
  if (!pauses.empty()) try_line(0);
  for (const std::size_t number : pauses) {
    try_line(number - 1);
    try_line(number);
  }
  if (!prompts.empty()) match_prompts(prompts, lines, matches);
  return matches;
}

Matches match_entries(const Entries& entries, const ShownLines& lines) {
  std::vector<const Entry*> all;
  std::set<std::string> proven;
  for (const auto* list : {&entries.marks.entries, &entries.list}) {
    for (const Entry& entry : *list) {
      if (entry.text.empty()) continue;
      all.push_back(&entry);
      if (entry.proof >= Proof::Input) proven.insert(shape_of(entry.prompt));
    }
  }
  if (all.empty()) return {};
  std::ranges::stable_sort(all, {}, [](const Entry* entry) { return entry->entered.time; });
  Matcher matcher(lines);
  for (const Entry* entry : all) {
    if (entry->proof != Proof::Wait || proven.contains(shape_of(entry->prompt))) matcher.add(*entry);
  }
  return std::move(matcher).matches();
}

/// The terminal echoes keys that come while a command runs, and the shell shows them again when it reads them.
void drop_typed_ahead(Matches& matches) {
  std::set<std::string> coming;
  for (auto match = matches.end(); match != matches.begin();) {
    const Entry& entry = (--match)->second.entry;
    if (has_key(entry.prompt)) {
      entry.begun == entry.entered.time ? void(coming.insert(entry.text)) : coming.clear();
    } else if (coming.contains(entry.text)) {
      match = matches.erase(match);
    }
  }
}

}  // namespace

Matches find_matches(const Entries& entries, const ShownLines& lines, const std::vector<std::size_t>& pauses) {
  Matches matches = match_entries(entries, lines);
  if (!entries.prompts.empty() || entries.marks.has_prompts) match_prompts(entries.prompts, lines, matches);
  drop_typed_ahead(matches);
  if (matches.empty()) return match_quoted(lines, pauses);
  return matches;
}

}  // namespace castdedup::dedup
