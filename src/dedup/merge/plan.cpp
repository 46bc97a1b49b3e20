#include "dedup/merge/plan.hpp"

#include <algorithm>

#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

using Action = Step::Action;
using Numbers = std::vector<std::size_t>;

enum class Where { Head, Between, Tail };

/// The lines with keys that the two texts have before, between or after their runs.
struct Gap {
  Where where = Where::Between;
  Numbers olds;
  Numbers added;
};

Numbers worded(const Strand& strand, LineRange range) {
  Numbers lines;
  for (std::size_t line = range.begin; line < range.end; ++line) {
    if (!strand.key(line).empty()) lines.push_back(line);
  }
  return lines;
}

/// A word or two.
bool is_short(Offset length) {
  return 2 * length < thresholds::kChance;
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
    const auto is_firm = [&](const Run& run) { return old_.firm(run.old_start, run.old_end()) > 0; };
    is_history_ = page_.follows_resize || std::ranges::any_of(runs, is_firm);
    find_replays();
    for (const Run& run : runs) {
      settle(overlap_.old_lines(run).begin, overlap_.new_lines(run).begin,
             &run == &runs.front() ? Where::Head : Where::Between);
      lay(run);
    }
    settle(thread_around(old_, next_old_ - 1).end, now_.range().end, Where::Tail);
    pair_borders();
    plan_.range.end = next_old_;
    plan_.rest = next_new_;
    return std::move(plan_);
  }

 private:
  /// Borders have no key, and so lie in no run. A new one takes the place of an old one that goes just before it.
  void pair_borders() {
    Numbers olds;
    for (const Step& step : plan_.steps) {
      const Strand& strand = step.is_new ? now_ : old_;
      if (!strand.key(step.line).empty() || strand.line(step.line).line.empty()) continue;
      if (!step.is_new && step.action == Action::Remove) olds.push_back(step.line);
      if (!step.is_new || olds.empty()) continue;
      plan_.origins.push_back({step.line, olds.front(), Origin::Kind::Changed});
      olds.erase(olds.begin());
    }
  }

  bool took_time(const Run& run) const {
    const LineRange lines = overlap_.old_lines(run);
    return old_.line(lines.end - 1).born() - old_.line(lines.begin).born() >= thresholds::kStood;
  }

  /// A program may print its history more than once at a stroke. What took time to appear cannot happen again at once.
  /// But text from above all that the page shows is no part of that history: it has been said again.
  bool is_replay(const Run& run) const {
    const Run& first = overlap_.chain.runs.front();
    const bool comes_first =
        is_history_ && page_.follows_clear && run.length >= thresholds::kChance && run.new_end() <= first.new_start;
    return comes_first || (run.length >= thresholds::kSure && run.old_end() > first.old_start && took_time(run));
  }

  /// After a resize, a program may erase too few of its own rows.
  bool is_remnant(const Run& run) const {
    if (!page_.follows_resize || is_short(run.length) ||
        old_.line(old_.line_at(run.old_start)).zone == ShownLine::Zone::Body)
      return false;
    return run.new_start < overlap_.chain.runs.back().new_start ||
           (run.length / 2 >= thresholds::kChance && run.old_start >= overlap_.chain.runs.front().old_start &&
            !starts_with_refrain(old_, run));
  }

  void find_replays() {
    replayed_.resize(now_.range().size());
    const Run& first = overlap_.chain.runs.front();
    const Time born = now_.line(now_.line_at(first.new_start + first.length / 2)).born();
    if (is_run_ || born - page_.began.time >= thresholds::kStood) return;
    for (const Run& run : overlap_.runs) {
      if (!is_replay(run) && !is_remnant(run)) continue;
      const LineRange lines = overlap_.new_lines(run);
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

  bool is_seen_further(const ShownLine& line, const ShownLine& other) const {
    return page_.is_panned && text_width(line.text()) > std::max(text_width(other.text()), page_.size.cols - 1);
  }

  /// The new form stays, unless the old one has more: text beyond the block, or a word that is not broken, other
  /// than by the user. If each has text that the other lacks, both stay.
  void lay_block(const Run& block, bool breaks_a_word) {
    const LineRange olds = overlap_.old_lines(block);
    const LineRange news = overlap_.new_lines(block);
    take_old(olds.begin, Action::Remove);
    take_new(news.begin, Action::Keep);
    const bool new_has_more = !now_.breaks_at(block.new_start) || !now_.breaks_at(block.new_end()) ||
                              is_seen_further(now_.line(news.end - 1), old_.line(olds.end - 1));
    const bool keeps_old = !old_.breaks_at(block.old_start) || !old_.breaks_at(block.old_end()) ||
                           (breaks_a_word && !old_.line(olds.begin).typed) ||
                           is_seen_further(old_.line(olds.end - 1), now_.line(news.end - 1));
    if (keeps_old && !new_has_more) take_new(news.end, Action::Remove);
    take_old(olds.end, keeps_old ? Action::Keep : Action::Remove);
    for (const std::size_t line : worded(now_, {next_new_, news.end})) {
      const Offset start = block.old_start + std::max<Offset>(now_.start(line) - block.new_start, 0);
      const bool is_within = now_.start(line) >= block.new_start && now_.start(line + 1) <= block.new_end();
      const auto kind = !is_within              ? Origin::Kind::Changed
                        : old_.breaks_at(start) ? Origin::Kind::Copy
                                                : Origin::Kind::Rewrapped;
      const Offset end = block.old_start + std::min(now_.start(line + 1) - block.new_start, block.length);
      plan_.origins.push_back({line, old_.line_at(start), kind, old_.line_at(end - 1) - old_.line_at(start)});
    }
    take_new(news.end, Action::Keep);
  }

  /// A line that has scrolled sideways is the same line, with less of it in sight.
  bool is_part_of(const ShownLine& line, const ShownLine& whole) const {
    if (!page_.is_panned) return false;
    const std::string part = words_of(line.text());
    const std::string words = words_of(whole.text());
    return words.size() > part.size() && words.find(part) != std::string::npos;
  }

  /// The new line that is a later form of the old one whose turn it is. Firm lines change only amid repeated text.
  std::optional<std::size_t> later_form(const Gap& gap, std::size_t turn) const {
    const ShownLine& line = old_.line(gap.olds[turn]);
    const bool is_between = gap.where == Where::Between;
    const bool may_change =
        (is_between && gap.olds.size() <= thresholds::kSeveral) || (!line.firm && turn < gap.added.size());
    if (line.entered || !may_change) return std::nullopt;
    const std::string shape = shape_of(line.text());
    for (std::size_t i = turn - std::min<std::size_t>(turn, thresholds::kSeveral);
         i < std::min(gap.added.size(), turn + thresholds::kSeveral + 1); ++i) {
      if (is_part_of(now_.line(gap.added[i]), line)) continue;
      const std::string later = shape_of(now_.line(gap.added[i]).text());
      if (is_between ? are_alike(shape, later) : shape == later) return gap.added[i];
    }
    return std::nullopt;
  }

  /// A command may be entered twice. A log may say the same twice in a row, and only a reprint shows that it did not.
  bool is_meant_again(std::size_t number) const {
    const ShownLine& line = old_.line(number);
    return line.is_command() || (!page_.follows_clear && line.line.has_text_of(old_.line(number - 1).line));
  }

  /// Whether the page shows these lines of a gap close by, so that the old text had them once too often.
  bool are_copies(const Numbers& olds) const {
    if (olds.empty() || std::ranges::any_of(olds, [&](std::size_t line) { return is_meant_again(line); })) return false;
    const Offset length = old_.start(olds.back() + 1) - old_.start(olds.front());
    const Offset from = std::max<Offset>(now_.start(next_new_) - length - thresholds::kSure, 0);
    const std::string_view nearby =
        now_.text().substr(static_cast<std::size_t>(from), static_cast<std::size_t>(2 * (length + thresholds::kSure)));
    return !is_short(length) &&
           nearby.find(old_.text().substr(static_cast<std::size_t>(old_.start(olds.front())),
                                          static_cast<std::size_t>(length))) != std::string_view::npos;
  }

  /// Whether the page has gone past the loose lines of a gap, rather than stopped short of them.
  bool leaves_behind(const Gap& gap) const {
    const bool is_complete = page_.follows_clear &&
                             (page_.overflowed || std::ssize(page_.lines) + thresholds::kFooterRows < page_.size.rows);
    Offset news = 0;
    for (const std::size_t line : gap.added) {
      if (now_.line(line).firm || now_.line(line).born() - page_.began.time >= thresholds::kStroke)
        news += now_.solid(now_.start(line), now_.start(line + 1));
    }
    // A resize pushes lines out of sight beneath a header.
    const bool may_have_risen = page_.follows_resize && next_new_ <= thresholds::kHeaderRows;
    const bool goes_on = (gap.where == Where::Between && !may_have_risen) || is_complete || news >= thresholds::kChance;
    // Most of a screen is too much for a menu, unless all was printed anew.
    return goes_on && is_history_ && (is_complete || 3 * std::ssize(gap.olds) / 2 <= page_.size.rows);
  }

  /// Several lines that came at one stroke with the text above them were no menu. The page has only covered them.
  bool came_with_text(const Gap& gap) const {
    if (page_.follows_clear || gap.where != Where::Tail || std::ssize(gap.olds) < thresholds::kSeveral) return false;
    const Time born = old_.line(next_old_ - 1).born();
    return std::ranges::all_of(gap.olds, [&](std::size_t line) {
      return std::chrono::abs(old_.line(line).born() - born) < thresholds::kStroke;
    });
  }

  /// The old lines of a gap that the page supersedes.
  Numbers superseded(const Gap& gap) {
    if (gap.where == Where::Between && are_copies(gap.olds)) return gap.olds;
    const auto is_overwritten = [&](std::size_t line) { return page_.overwritten.contains(old_.key_hash(line)); };
    const bool came_again = 2 * std::ranges::count_if(gap.olds, is_overwritten) >= std::ssize(gap.olds);
    const bool is_left_behind = leaves_behind(gap) && !came_with_text(gap);
    Numbers gone;
    for (std::size_t turn = 0; turn < gap.olds.size(); ++turn) {
      const std::size_t number = gap.olds[turn];
      const ShownLine& line = old_.line(number);
      const bool faces = turn <= gap.added.size();
      // Of equal lines, only one was at the cursor.
      const bool has_equal = turn + 1 < gap.olds.size() && old_.key(gap.olds[turn + 1]) == old_.key(number);
      const bool is_edited = faces && !has_equal && !line.entered && page_.edited.contains(old_.key_hash(number));
      const bool is_loose = !line.firm && !line.entered && gap.where != Where::Head;
      // A row at a screen's edge is mostly text. It goes if the page has another in its place, or it is a mere prompt.
      const bool is_hint = line.doubtful && !gap.added.empty() &&
                           ((faces && !now_.line(gap.added.front()).typed) || !has_words(line.text()));
      const bool is_replaced = is_left_behind || (came_again && is_overwritten(number)) || is_hint;
      const auto form = later_form(gap, turn);
      if (form) plan_.origins.push_back({*form, number, Origin::Kind::Changed});
      // The last line of a loop's output goes down as more comes above it.
      const bool has_sunk = line.finished && !gap.added.empty() && old_.key(number) == now_.key(gap.added.back());
      if (form || is_edited || has_sunk || (is_loose && is_replaced)) gone.push_back(number);
    }
    return gone;
  }

  /// Whether the page has lines for all rows but a footer's. A low screen has few of those, so it must also be half
  /// full.
  bool reaches_foot() const {
    const auto [cols, rows] = page_.size;
    if (std::ssize(page_.lines) + thresholds::kFooterRows < rows) return false;
    int taken = 0;
    for (auto line = page_.lines.begin(); line != page_.lines.end() && taken < rows; ++line)
      taken += 1 + std::max(text_width(line->text()) - 1, 0) / cols;
    return 2 * taken >= rows;
  }

  /// A row or two at the edge of a window, where the old text has more, lie over that text: a heading, a hint, a
  /// prompt. `kept` of the gap's old lines stay.
  bool is_overlay(const Gap& gap, std::size_t kept) const {
    if (is_run_ || gap.where == Where::Between || gap.added.size() > thresholds::kHeaderRows) return false;
    const auto all_added = [&](auto passes) {
      return std::ranges::all_of(gap.added, [&](std::size_t number) {
        const ShownLine& line = now_.line(number);
        // Keys are not seen behind a cursor that the program draws itself, but the line grows. So does a title.
        const bool has_grown = !line.tops_screen && line.since - line.born() >= thresholds::kGlimpse;
        return !line.typed && !has_grown && passes(line);
      });
    };
    if (gap.where == Where::Head) {
      return kept + worded(old_, {thread_start_, plan_.range.begin}).size() >= gap.added.size() &&
             all_added([](const ShownLine& line) { return line.doubtful; });
    }
    return reaches_foot() && page_.ending != Page::Ending::Newline && kept >= gap.added.size() &&
           all_added([](const ShownLine& line) { return !line.firm && line.zone == ShownLine::Zone::Footer; });
  }

  /// Returns whether there were any.
  bool drop_replays(Gap& gap) const {
    Numbers& added = gap.added;
    const auto is_replayed = [&](std::size_t line) { return replayed_[line - now_.range().begin]; };
    if (std::ranges::none_of(added, is_replayed)) return false;
    // A copy that was made for another width can be cut off at the margin, so the two need not agree everywhere.
    const auto end =
        gap.where == Where::Tail ? std::find_if(added.rbegin(), added.rend(), is_replayed).base() : added.end();
    const auto copies = static_cast<double>(std::count_if(added.begin(), end, is_replayed));
    const bool may_be_cut = page_.follows_resize || copies >= thresholds::kDozens;
    if (may_be_cut && copies >= thresholds::kAlike * static_cast<double>(end - added.begin()))
      added.erase(added.begin(), end);
    std::erase_if(added, is_replayed);
    return true;
  }

  void settle(std::size_t old_end, std::size_t new_end, Where where) {
    Gap gap{where, worded(old_, {next_old_, old_end}), worded(now_, {next_new_, new_end})};
    const bool has_replay = drop_replays(gap);
    const Numbers gone = superseded(gap);
    const std::size_t kept = gap.olds.size() - gone.size();
    Numbers& added = gap.added;
    // What takes the place of text is text.
    const auto is_firm = [&](std::size_t line) { return old_.line(line).firm; };
    if (std::ranges::none_of(gone, is_firm) && is_overlay(gap, kept)) added.clear();
    if (added.size() > gone.size()) plan_.settled = plan_.steps.size();

    // Blank lines and borders go with the text beneath them, and those at the end with the newest text.
    const bool ends_old = kept > 0 && added.empty();
    for (const std::size_t line : gap.olds)
      take_old(line + 1, std::ranges::binary_search(gone, line) ? Action::Remove : Action::Keep);
    take_old(old_end, ends_old ? Action::Keep : Action::Remove);
    if (!has_replay && !added.empty()) return;
    for (const std::size_t line : worded(now_, {next_new_, new_end})) {
      take_new(line + 1, std::binary_search(added.begin(), added.end(), line) ? Action::Keep : Action::Remove);
    }
    take_new(new_end, ends_old ? Action::Remove : Action::Keep);
  }

  const Overlap& overlap_;
  const Strand& old_;
  const Strand& now_;
  const Page& page_;
  /// It goes on from a finished run. Plain output has neither replays nor overlays.
  const bool is_run_ = overlap_.first_old_line().finished;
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

}  // namespace castdedup::dedup
