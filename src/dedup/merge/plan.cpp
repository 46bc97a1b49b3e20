#include "dedup/merge/plan.hpp"

#include <algorithm>

#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

using Action = Step::Action;
using Numbers = std::vector<std::size_t>;

enum class Where { Head, Between, Tail };

Numbers worded(const Strand& strand, LineRange range) {
  Numbers lines;
  for (std::size_t line = range.begin; line < range.end; ++line) {
    if (!strand.key(line).empty()) lines.push_back(line);
  }
  return lines;
}

class Planner {
 public:
  Planner(const Overlap& overlap, const Page& page)
      : overlap_(overlap), old_(overlap.old), now_(overlap.now), page_(page) {}

  Plan make() && {
    const std::vector<Run>& runs = overlap_.chain.runs;
    const std::size_t first = overlap_.old_lines(runs.front()).begin;
    const std::size_t head = overlap_.new_lines(runs.front()).begin - now_.range().begin;
    thread_start_ = thread_around(old_, first).begin;
    next_old_ = plan_.range.begin = first - std::min(head, first - thread_start_);
    next_new_ = now_.range().begin;
    is_history_ = page_.follows_resize || std::any_of(runs.begin(), runs.end(), [&](const Run& run) {
                    return old_.firm(run.old_start, run.old_end()) > 0 || took_time(run);
                  });
    const LineRange thread = thread_around(old_, first);
    is_history_ |= old_.line(thread.end - 1).born() - old_.line(first).born() >= thresholds::kStood;
    find_replays();
    for (const Run& run : runs) {
      settle(overlap_.old_lines(run).begin, overlap_.new_lines(run).begin,
             &run == &runs.front() ? Where::Head : Where::Between);
      lay(run);
    }
    settle(thread_around(old_, next_old_ - 1).end, now_.range().end, Where::Tail);
    plan_.range.end = next_old_;
    plan_.rest = next_new_;
    return std::move(plan_);
  }

 private:
  bool took_time(const Run& run) const {
    const LineRange lines = overlap_.old_lines(run);
    return old_.line(lines.end - 1).born() - old_.line(lines.begin).born() >= thresholds::kStood;
  }

  /// A program may print its history more than once at a stroke; and after a resize it may erase too few of its rows.
  /// What took time to appear cannot happen again at once.
  void find_replays() {
    replayed_.resize(now_.range().size());
    const Run& first = overlap_.chain.runs.front();
    if (now_.line(now_.line_at(first.new_start + first.length / 2)).born() - page_.began.time >= thresholds::kStood)
      return;
    for (const Run& run : overlap_.runs) {
      const LineRange lines = overlap_.new_lines(run);
      const bool is_amid = is_history_ && page_.follows_clear && run.length >= thresholds::kChance &&
                           run.new_end() <= overlap_.chain.runs.front().new_start;
      const bool is_remnant = page_.follows_resize && 2 * run.length >= thresholds::kChance &&
                              old_.line(old_.line_at(run.old_start)).zone != ShownLine::Zone::Body &&
                              (run.new_start < overlap_.chain.runs.back().new_start ||
                               (run.old_start >= first.old_start && !is_refrain(old_, run.old_start, run.old_end()) &&
                                run.length >= 2 * thresholds::kChance));
      if (!is_amid && !is_remnant && (run.length < thresholds::kSure || !took_time(run))) continue;
      for (std::size_t line = lines.begin; line < lines.end; ++line) {
        if (now_.line(line).born() - page_.began.time < thresholds::kRedrawDelay && now_.start(line) >= run.new_start &&
            now_.start(line + 1) <= run.new_end())
          replayed_[line - now_.range().begin] = true;
      }
    }
  }

  void take_old(std::size_t end, Action action) {
    for (; next_old_ < end; ++next_old_) plan_.steps.push_back({action, false, next_old_});
  }
  void take_new(std::size_t end, Action action) {
    for (; next_new_ < end; ++next_new_) plan_.steps.push_back({action, true, next_new_});
  }

  /// A run falls into blocks at the line ends that both texts have.
  void lay(const Run& run) {
    const Offset lag = run.old_start - run.new_start;
    for (Offset from = run.new_start; from < run.new_end();) {
      Offset to = from;
      bool breaks_a_word = false;
      do {
        to = std::min(now_.start(now_.line_at(to) + 1), run.new_end());
        breaks_a_word |= to < run.new_end() && !old_.is_between_words(to + lag);
      } while (to < run.new_end() && !old_.breaks_at(to + lag));
      lay_block({from + lag, from, to - from}, breaks_a_word);
      from = to;
    }
  }

  /// The new form stays, unless the old one has more: text beyond the block, or a word that is not broken.
  void lay_block(const Run& block, bool breaks_a_word) {
    const LineRange olds = overlap_.old_lines(block);
    const LineRange news = overlap_.new_lines(block);
    take_old(olds.begin, Action::Remove);
    take_new(news.begin, Action::Keep);
    const bool old_goes_on = !old_.breaks_at(block.old_end());
    const bool new_goes_on = !now_.breaks_at(block.new_end());
    const bool keeps_old =
        !old_.breaks_at(block.old_start) ||
        (now_.breaks_at(block.new_start) && !new_goes_on &&
         (old_goes_on || (breaks_a_word && olds.size() < news.size() && !old_.line(olds.begin).typed)));
    const bool joins = keeps_old ? new_goes_on : old_goes_on;
    const auto rest_of = [](const Strand& strand, std::size_t line, Offset from) {
      return text_offset(strand.line(line).text(), static_cast<std::size_t>(from - strand.start(line)));
    };
    if (keeps_old) {
      take_new(news.end - (joins ? 1 : 0), Action::Remove);
      take_old(olds.end, Action::Keep);
      if (joins) plan_.steps.push_back({Action::Join, true, next_new_++, rest_of(now_, news.end - 1, block.new_end())});
      return;
    }
    for (const std::size_t line : worded(now_, news))
      plan_.origins.emplace_back(
          line, old_.line_at(block.old_start + std::max<Offset>(now_.start(line) - block.new_start, 0)));
    take_old(olds.end - (joins ? 1 : 0), Action::Remove);
    take_new(news.end, Action::Keep);
    if (joins) plan_.steps.push_back({Action::Join, false, next_old_++, rest_of(old_, olds.end - 1, block.old_end())});
  }

  /// The new line that is a later form of an old one.
  std::optional<std::size_t> later_form(std::size_t line, const Numbers& added, std::size_t turn) const {
    const std::string shape = shape_of(old_.line(line).text());
    for (std::size_t i = turn - std::min<std::size_t>(turn, thresholds::kSeveral);
         i < std::min(added.size(), turn + thresholds::kSeveral + 1); ++i) {
      const ShownLine& later = now_.line(added[i]);
      const bool holds_it = std::ssize(old_.key(line)) >= thresholds::kChance / 2 &&
                            now_.key(added[i]).find(old_.key(line)) != std::string_view::npos;
      if (holds_it || are_alike(shape, shape_of(later.text()))) return added[i];
    }
    return std::nullopt;
  }

  /// Whether the page shows these lines of a gap close by, so that the old text had them once too often.
  bool are_copies(const Numbers& olds) const {
    if (olds.empty()) return false;
    const Offset length = old_.start(olds.back() + 1) - old_.start(olds.front());
    const Offset from = std::max<Offset>(now_.start(next_new_) - length - thresholds::kSure, 0);
    const std::string_view nearby =
        now_.text().substr(static_cast<std::size_t>(from), static_cast<std::size_t>(2 * (length + thresholds::kSure)));
    return 2 * length >= thresholds::kChance &&
           nearby.find(old_.text().substr(static_cast<std::size_t>(old_.start(olds.front())),
                                          static_cast<std::size_t>(length))) != std::string_view::npos;
  }

  /// The old lines of a gap that the page supersedes.
  Numbers superseded(const Numbers& olds, const Numbers& added, Where where) {
    if (where == Where::Between && is_history_ && are_copies(olds)) return olds;
    Offset new_text = 0;
    for (const std::size_t line : added) {
      if (now_.line(line).firm) new_text += thresholds::kChance;
      if (now_.line(line).born() - page_.began.time >= thresholds::kStroke)
        new_text += now_.solid(now_.start(line), now_.start(line + 1));
    }
    const bool is_complete = page_.follows_clear &&
                             (page_.overflowed || std::ssize(page_.lines) + thresholds::kFooterRows < page_.size.rows);
    const bool goes_on = where == Where::Between || new_text >= thresholds::kChance || is_complete;
    const auto is_overwritten = [&](std::size_t line) { return page_.overwritten.contains(hash_of(old_.key(line))); };
    const bool came_again = 2 * std::count_if(olds.begin(), olds.end(), is_overwritten) >= std::ssize(olds);
    Numbers gone;
    for (std::size_t turn = 0; turn < olds.size(); ++turn) {
      const std::size_t line = olds[turn];
      const ShownLine& old_line = old_.line(line);
      const std::size_t hash = hash_of(old_.key(line));
      const bool faces = where == Where::Between || turn < added.size() + 1;
      const bool is_edited = faces && page_.edited.contains(hash) && !old_line.entered;
      const bool is_loose = !old_line.firm && !old_line.entered && where != Where::Head;
      const bool was_overwritten = is_loose && (faces || came_again) && is_overwritten(line);
      const bool is_left_behind =
          is_loose &&
          ((goes_on && is_history_ && (page_.follows_clear || 3 * std::ssize(olds) <= 2 * page_.size.rows)) ||
           (old_line.doubtful && !added.empty()));
      const bool may_change = !old_line.entered && ((where == Where::Between && olds.size() <= thresholds::kSeveral) ||
                                                    (!old_line.firm && turn < added.size()));
      const auto form = may_change ? later_form(line, added, turn) : std::nullopt;
      const bool is_changed =
          form && (!old_line.firm || !now_.line(*form).doubtful) &&
          (where == Where::Between || shape_of(old_line.text()) == shape_of(now_.line(*form).text()));
      const auto is_equal = [&](std::size_t other) { return now_.key(other) == old_.key(line); };
      const bool has_moved = where == Where::Between && olds.size() + added.size() <= 4 * thresholds::kSeveral &&
                             has_words(old_line.text()) && std::any_of(added.begin(), added.end(), is_equal);
      if (is_changed) plan_.origins.emplace_back(*form, line);
      if (is_edited || was_overwritten || is_left_behind || is_changed || has_moved) gone.push_back(line);
    }
    return gone;
  }

  /// A row or two at the edge of a window, where the old text has more, lie over that text: a heading, a hint, a
  /// prompt.
  bool is_overlay(const Numbers& added, std::size_t kept, Where where) const {
    if (where == Where::Between || added.size() > thresholds::kHeaderRows) return false;
    if (where == Where::Head) kept += worded(old_, {thread_start_, plan_.range.begin}).size();
    return kept >= added.size() && std::none_of(added.begin(), added.end(), [&](std::size_t line) {
             const ShownLine& each = now_.line(line);
             return each.typed ||
                    (where == Where::Head ? !each.doubtful
                                          : each.firm || each.zone != ShownLine::Zone::Footer ||
                                                std::ssize(page_.lines) + thresholds::kFooterRows < page_.size.rows);
           });
  }

  void settle(std::size_t old_end, std::size_t new_end, Where where) {
    const Numbers olds = worded(old_, {next_old_, old_end});
    Numbers added = worded(now_, {next_new_, new_end});
    const auto is_replayed = [&](std::size_t line) { return replayed_[line - now_.range().begin]; };
    // A copy that was made for another width can be cut off at the margin, so the two need not agree everywhere.
    const bool has_replay = std::any_of(added.begin(), added.end(), is_replayed);
    const auto replay_end =
        where == Where::Tail ? std::find_if(added.rbegin(), added.rend(), is_replayed).base() : added.end();
    if (static_cast<double>(std::count_if(added.begin(), replay_end, is_replayed)) >=
        thresholds::kAlike * static_cast<double>(replay_end - added.begin()))
      added.erase(added.begin(), replay_end);
    std::erase_if(added, is_replayed);
    const Numbers gone = superseded(olds, added, where);
    const std::size_t kept = olds.size() - gone.size();
    const auto is_text = [&](std::size_t line) { return !old_.line(line).doubtful; };
    if (is_overlay(added,
                   std::min<std::size_t>(
                       kept, std::count_if(olds.begin(), olds.end(), is_text) + (where == Where::Head ? kept : 0)),
                   where))
      added.clear();
    if (added.size() > gone.size()) plan_.settled = plan_.steps.size();

    // Blank lines and borders go with the text beneath them, and those at the end with the newest text.
    const bool ends_old = kept > 0 && added.empty();
    auto next_gone = gone.begin();
    for (const std::size_t line : olds) {
      const bool goes = next_gone != gone.end() && *next_gone == line;
      next_gone += goes ? 1 : 0;
      take_old(line + 1, goes ? Action::Remove : Action::Keep);
    }
    take_old(old_end, ends_old ? Action::Keep : Action::Remove);
    if (where == Where::Tail && !has_replay && !added.empty() && !now_.line(added.front()).typed) return;
    for (const std::size_t line : worded(now_, {next_new_, new_end})) {
      take_new(line + 1, std::binary_search(added.begin(), added.end(), line) ? Action::Keep : Action::Remove);
    }
    take_new(new_end, ends_old ? Action::Remove : Action::Keep);
  }

  const Overlap& overlap_;
  const Strand& old_;
  const Strand& now_;
  const Page& page_;
  Plan plan_;
  std::size_t thread_start_ = 0;
  std::size_t next_old_ = 0;
  std::size_t next_new_ = 0;
  /// The page repeats more than a banner would, so what it leaves out means something.
  bool is_history_ = false;
  std::vector<bool> replayed_;
};

}  // namespace

Plan make_plan(const Overlap& overlap, const Page& page) {
  return Planner(overlap, page).make();
}

}  // namespace castdedup
