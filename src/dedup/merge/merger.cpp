#include "dedup/merge/merger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <map>

#include "dedup/key.hpp"
#include "dedup/merge/plan.hpp"
#include "dedup/pages/rows.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

// These bound the work for one page, in lines: around a likely place, back from the end, and in the page.
constexpr std::size_t kNearby = 100;
constexpr std::size_t kLookBack = 20'000;
constexpr std::size_t kMostCompared = 100'000;

/// As far as a heading is looked for, on each side of a line.
auto lines_around(const ShownLines& lines, std::size_t middle) {
  constexpr std::size_t kUnderHeading = 500;
  return std::pair(nth(lines, middle - std::min(middle, kUnderHeading)),
                   nth(lines, std::min(middle + kUnderHeading, lines.size())));
}

std::uint16_t opening_of(const ShownLine& line) {
  constexpr std::size_t kLength = 32;
  if (line.opening == 0) {
    const std::string key = key_of(without_number(line.text().substr(0, 8 * kLength))).substr(0, kLength);
    line.opening = std::ssize(key) < thresholds::kChance / 2 ? 1 : static_cast<std::uint16_t>(hash_of(key) | 2U);
  }
  return line.opening;
}

void inherit(ShownLine& line, const ShownLine& origin, Origin::Kind kind, Time since) {
  using enum Origin::Kind;
  since = std::max(since, origin.since);
  Moment shown = origin.line.shown;
  // The middle of a line may have come long after its start.
  if (kind == Rewrapped) shown.time = std::max(shown.time, since);
  if (kind != Changed || keeps_its_start(origin.text(), line.text()))
    line.line.shown = std::min(line.line.shown, shown);
  if (kind != Changed) line.since = std::min(line.since, since);
  line.firm |= origin.firm;
  line.doubtful &= origin.doubtful;
  line.typed |= origin.typed;
  line.entered |= origin.is_command();
  line.prompt |= origin.prompt;
}

/// All of a finished run is text. What reprints text that was cleared in mid-stroke is no run, but a program's history.
void settle_finished(Page& page, bool is_run) {
  if (!page.lines.front().finished) return;
  for (ShownLine& line : page.lines) {
    line.finished &= is_run;
    line.firm |= line.finished;
    line.doubtful &= !line.finished;
  }
}

std::string describe(const Plan& plan, const Page& page, std::size_t equal) {
  const auto count = [&](bool is_new, Step::Action action) {
    return static_cast<std::size_t>(std::count_if(plan.steps.begin(), plan.steps.end(), [&](const Step& step) {
      return step.is_new == is_new && step.action == action;
    }));
  };
  const auto first =
      std::find_if(page.lines.begin(), page.lines.end(), [](const ShownLine& line) { return has_words(line.text()); });
  const std::string_view opening =
      first == page.lines.end() ? "" : first->text().substr(first->text().find_first_not_of(' '));
  return fmt::format("a page from \"{:.40}\" shows old text: replaced {} lines, kept {} and left out {} of its own",
                     opening, equal + count(false, Step::Action::Remove), count(false, Step::Action::Keep),
                     count(true, Step::Action::Remove));
}

}  // namespace

void Merger::merge(Page&& page) {
  drop_sticky_headings(page);
  if (page.lines.empty()) return;
  const bool is_first = ledger_.lines().empty();
  if (const auto window = find_window(ledger_.lines(), oldest_line(), page)) return resume(*window, page);
  const bool is_bare = is_first || opens_with_prompt_alone(page);
  const std::optional<Overlap> overlap = is_bare ? std::nullopt : find_overlap(page);
  const Verdict verdict = overlap ? judge_among_reports(*overlap, page) : Verdict::NothingRepeated;
  settle_finished(page, verdict != Verdict::ShownAgain || overlap->first_old_line().finished);
  if (is_first) return append(std::move(page));
  if (verdict == Verdict::ShownAgain) return lay_over(*overlap, page);
  if (explain_)
    explain_(page.began.time, fmt::format("a page of {} lines is new, since {}", page.lines.size(), describe(verdict)));
  take_down_redrawn(page);
  if (page.follows_clear) fresh_starts_.push_back(page.began);
  append(std::move(page));
}

/// Once a watcher's report has been followed by another run, one that reads like it again is a further run.
Verdict Merger::judge_among_reports(const Overlap& overlap, const Page& page) {
  using enum Verdict;
  const Verdict verdict = judge(overlap, page);
  if (!page.follows_clear || verdict == NothingRepeated || verdict == FollowsCommand) return verdict;
  const std::uint32_t thread = overlap.first_old_line().thread;
  if (verdict == ShownAgain && !outdated_.contains(thread)) return verdict;
  outdated_.insert(thread);
  if (verdict == TookItsTime) return verdict;
  if (!last_page_.empty()) outdated_.insert(ledger_.lines()[last_page_.begin].thread);
  return Twin;
}

void Merger::append(Page&& page) {
  const ShownLines& lines = ledger_.lines();
  const auto [place, began] = place_for(page);
  std::size_t at = place;
  // A page that was scrolled back to comes before the last.
  const auto last_screen =
      std::find_if(nth(lines, last_page_.end - std::min<std::size_t>(last_page_.size(), page.size.rows)),
                   nth(lines, last_page_.end), [](const ShownLine& line) { return line.tops_screen; });
  const bool precedes =
      page.scrolled_back && !page.follows_clear && !page.has_scrolled && last_screen != nth(lines, last_page_.end);
  auto thread = static_cast<std::uint32_t>(threads_.size());
  if (precedes) {
    at = static_cast<std::size_t>(last_screen - lines.begin());
    thread = last_screen->thread;
  } else if (page.goes_on && at > 0) {
    thread = lines[at - 1].thread;
  } else {
    threads_.push_back(began);
  }
  if (thread != ShownLine().thread) {
    for (ShownLine& line : page.lines) line.thread = thread;
  }
  last_page_ = {at, at + page.lines.size()};
  ledger_.insert(at, std::move(page.lines));
}

/// Panes close their pages in any order. A command's output goes beneath it, whatever other panes have begun meanwhile.
std::pair<std::size_t, Moment> Merger::place_for(const Page& page) const {
  const ShownLines& lines = ledger_.lines();
  const std::size_t oldest = oldest_line();
  for (std::size_t line = lines.size(); page.is_in_pane && !page.command.empty() && line-- > oldest;) {
    if (lines[line].entered && key_starts_with(lines[line].text(), page.command))
      return {end_of_thread(line), threads_[lines[line].thread]};
  }
  std::size_t at = lines.size();
  while (at > oldest && threads_[lines[at - 1].thread] > page.began) --at;
  return {at > 0 && at == oldest ? lines.size() : at, page.began};
}

std::optional<Overlap> Merger::find_overlap(const Page& page) const {
  const ShownLines& lines = ledger_.lines();
  // What a command prints is new, so only the lines before it can be old.
  const auto limit = nth(page.lines, std::min({page.lines.size() - page.footer, 8 * lines.size() + kNearby}));
  auto command =
      page.has_entered_line ? std::find_if(page.lines.begin(), limit, std::mem_fn(&ShownLine::entered)) : limit;
  if (command != limit && command->since - page.began.time < thresholds::kRedrawDelay) ++command;
  const auto end = static_cast<std::size_t>(command - page.lines.begin());
  if (end == 0) return std::nullopt;
  const std::size_t equal = count_equal_lines(page, end);
  const LineRange compared{equal, std::min(end, equal + kMostCompared)};
  const std::size_t reach = 2 * compared.size() + kNearby;
  const auto around = [&](LineRange place) {
    return LineRange{place.begin - std::min(place.begin, reach), std::min(place.end + reach, lines.size())};
  };
  if (equal > 0) {
    const std::size_t start = last_page_.begin + equal;
    return Overlap(lines, {start, around({start, last_page_.end}).end}, page, compared, last_page_);
  }
  const LineRange near = around({last_page_.end, last_page_.end});
  std::optional<Overlap> best(std::in_place, lines, near, page, compared, last_page_);
  if ((2 * best->chain.score > best->now.size() && !best->is_cut_off()) || near.size() == lines.size()) return best;
  const auto far = find_far_place(page, compared.end);
  if (!far) return best;
  Overlap other(lines, around({*far, *far}), page, compared, last_page_);
  if (other.chain.score > best->chain.score) best.emplace(std::move(other));
  return best;
}

/// A long reprint mostly equals the last one line for line, and that needs no aligning. Its last screens are aligned
/// after all, since its live area is among them.
std::size_t Merger::count_equal_lines(const Page& page, std::size_t end) const {
  const auto first = nth(ledger_.lines(), last_page_.begin);
  const auto last = nth(ledger_.lines(), last_page_.end);
  const auto differs =
      std::mismatch(first, last, page.lines.begin(), nth(page.lines, end), [](const ShownLine& a, const ShownLine& b) {
        return a.line.has_text_of(b.line);
      }).first;
  if (2 * (last - differs) > differs - first) return 0;
  return static_cast<std::size_t>(
      std::max<std::ptrdiff_t>(differs - first - std::max<std::ptrdiff_t>(page.size.rows, thresholds::kDozens), 0));
}

/// The place where most lines start as the page's do.
std::optional<std::size_t> Merger::find_far_place(const Page& page, std::size_t end) const {
  std::bitset<1U << 16U> openings;
  std::for_each_n(page.lines.begin(), std::min(end, kNearby),
                  [&](const ShownLine& line) { openings.set(opening_of(line)); });
  openings.reset(1);
  const ShownLines& lines = ledger_.lines();
  std::vector<std::pair<std::size_t, std::uint32_t>> hits;
  std::size_t number = oldest_line();
  for (auto line = nth(lines, number); line != lines.end(); ++line, ++number) {
    if (openings[opening_of(*line)]) hits.emplace_back(number, line->opening);
  }
  std::optional<std::size_t> best;
  std::size_t most = 0;
  std::map<std::uint32_t, int> distinct;
  for (auto first = hits.begin(), hit = first; hit != hits.end(); ++hit) {
    ++distinct[hit->second];
    for (; hit->first - first->first > kNearby; ++first) {
      if (--distinct[first->second] == 0) distinct.erase(first->second);
    }
    if (distinct.size() < most) continue;
    most = distinct.size();
    best = (first->first + hit->first) / 2;
  }
  return best;
}

void Merger::lay_over(const Overlap& overlap, Page& page) {
  const ShownLines& lines = ledger_.lines();
  const Plan plan = make_plan(overlap, page);
  const std::size_t equal = overlap.now.range().begin;
  const std::size_t start = equal > 0 ? overlap.old.range().begin - equal : plan.range.begin;
  if (explain_) explain_(page.began.time, describe(plan, page, equal));
  for (const auto& [line, old_line, kind, more] : plan.origins)
    inherit(page.lines[line], lines[old_line], kind, lines[old_line + more].since);
  if (reworded_) reworded_(lines, page.lines, plan.origins);
  auto origin = nth(lines, start);
  std::for_each_n(page.lines.begin(), equal,
                  [&](ShownLine& line) { inherit(line, *origin++, Origin::Kind::Copy, {}); });
  ledger_.renew(start, page.lines, equal);
  const std::uint32_t thread =
      equal > 0 ? overlap.old.line(overlap.old.range().begin).thread : lines[plan.range.begin].thread;
  const std::size_t beyond = end_of_thread(plan.range.end - 1) - plan.range.end;
  const auto stays = [](const Step& step) { return step.action == Step::Action::Keep; };
  const auto settled =
      static_cast<std::size_t>(std::count_if(plan.steps.begin(), nth(plan.steps, plan.settled), stays));
  const auto kept = static_cast<std::size_t>(std::count_if(plan.steps.begin(), plan.steps.end(), stays));
  const auto last_new =
      std::find_if(plan.steps.rbegin(), plan.steps.rend(), [](const Step& step) { return step.is_new; });
  const auto shown = static_cast<std::size_t>(std::count_if(plan.steps.begin(), last_new.base(), stays));
  ledger_.rewrite(plan.range, page.lines, plan.steps, page.began.time);

  page.lines.erase(page.lines.begin(), nth(page.lines, plan.rest));
  const std::size_t thread_end = plan.range.begin + kept + beyond;
  const std::size_t end = thread_end + page.lines.size();
  ledger_.insert(thread_end, std::move(page.lines));
  ledger_.mark({start, end}, thread, false);
  ledger_.mark({start, plan.range.begin + settled}, thread, true);
  last_page_ = {start, end > thread_end ? end : plan.range.begin + shown};
}

/// The window's lines stay as they are, and the rest of the page follows them.
void Merger::resume(const Window& window, Page& page) {
  using enum Step::Action;
  const auto [old, shown] = window;
  if (explain_) explain_(page.began.time, fmt::format("a page goes on from {} lines of a shell", old.size()));
  settle_last_page();
  const ShownLine& last = ledger_.lines()[old.end - 1];
  const std::uint32_t thread = last.thread;
  const std::size_t kept_end = last.idle ? old.end - 1 : old.end;
  std::vector<Step> steps;
  for (std::size_t line = 0; line < shown; ++line) steps.push_back({Remove, true, line});
  for (std::size_t line = old.begin; line < old.end; ++line)
    steps.push_back({line < kept_end ? Keep : Remove, false, line});
  for (std::size_t line = shown; line < page.lines.size(); ++line) steps.push_back({Keep, true, line});
  ledger_.rewrite(old, page.lines, steps, page.began.time);
  last_page_ = {old.begin, kept_end + page.lines.size() - shown};
  ledger_.mark(last_page_, thread, false);
}

/// A heading that stood there before its page began was never seen to stick, so all of it must be known.
bool Merger::is_cut_from_old_text(const ShownLine& top, const Page& page) const {
  if (top.entered || !is_cut_short(top.text(), page.size.cols)) return false;
  const std::string start = key_of(top.text().substr(0, top.text().size() - kEllipsis.size()));
  std::string known;
  const auto [first, last] = lines_around(ledger_.lines(), last_page_.end);
  std::for_each(first, last, [&](const ShownLine& line) { append_key(known, line.text()); });
  return std::ssize(start) >= thresholds::kChance && known.find(start) != std::string::npos &&
         known.find(key_of(top.text())) == std::string::npos;
}

/// A heading that sticks to the top repeats a line that has scrolled by, perhaps cut short.
void Merger::drop_sticky_headings(Page& page) {
  if (page.lines.size() > page.footer && is_cut_from_old_text(page.lines.front(), page)) ledger_.remove(page, 0);
  for (std::size_t i = 0; page.has_headings && i < page.lines.size(); ++i) {
    if (page.lines[i].zone != ShownLine::Zone::Heading || page.lines[i].entered) continue;
    const std::string words = words_of(page.lines[i].text()).substr(0, thresholds::kChance);
    const std::size_t compared = std::max<std::size_t>(words.size(), thresholds::kChance / 2);
    const auto holds_it = [&](const ShownLines& lines, std::size_t middle) {
      const auto [first, last] = lines_around(lines, middle);
      return std::any_of(first, last, [&](const ShownLine& line) {
        return line.zone != ShownLine::Zone::Heading &&
               words_of(line.text().substr(0, 8 * words.size())).substr(0, compared) == words;
      });
    };
    if (!words.empty() && (holds_it(page.lines, i) || holds_it(ledger_.lines(), last_page_.end)))
      ledger_.remove(page, i--);
  }
}

/// A prompt or an input box that was drawn again on a new page, and then used, was not yet a line. The rest of the
/// last page has settled.
void Merger::take_down_redrawn(const Page& page) {
  const ShownLines& lines = ledger_.lines();
  std::vector<Step> steps;
  std::size_t first = last_page_.end;
  for (; first > last_page_.begin; --first) {
    const ShownLine& line = lines[first - 1];
    const std::string key = key_of(line.text());
    // A line that came after the page began is another pane's.
    const bool is_redrawn = !line.firm && line.born() <= page.began.time && page.overwritten.contains(hash_of(key));
    if (line.entered || (!key.empty() && !is_redrawn)) break;
  }
  while (first < last_page_.end && lines[first].line.empty()) ++first;
  for (std::size_t line = first; line < last_page_.end; ++line) steps.push_back({Step::Action::Remove, false, line});
  ShownLines none;
  ledger_.rewrite({first, last_page_.end}, none, steps, page.began.time);
  last_page_.end = first;
  settle_last_page();
}

void Merger::settle_last_page() {
  if (!last_page_.empty()) ledger_.mark(last_page_, ledger_.lines()[last_page_.begin].thread, true);
}

std::size_t Merger::oldest_line() const {
  return ledger_.lines().size() - std::min(ledger_.lines().size(), kLookBack);
}

std::size_t Merger::end_of_thread(std::size_t line) const {
  const ShownLines& lines = ledger_.lines();
  const auto is_of_it = [&](const ShownLine& other) { return other.thread == lines[line].thread; };
  if (is_of_it(lines.back())) return lines.size();
  return static_cast<std::size_t>(std::find_if_not(nth(lines, line), lines.end(), is_of_it) - lines.begin());
}

}  // namespace castdedup::dedup
