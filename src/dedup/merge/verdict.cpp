#include "dedup/merge/verdict.hpp"

#include <algorithm>
#include <limits>

#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// Bounds the search for the command above a program's text.
constexpr std::size_t kMostShownLines = 5'000;

/// When the lines that a page repeats were born, on one side.
class Times {
 public:
  void add(const ShownLines& lines, LineRange range) {
    // A sample tells their pace as well as all would.
    constexpr std::size_t kSamples = 100;
    for (std::size_t line = range.begin; line < range.end; line += range.size() / kSamples + 1) {
      if (lines[line].line.empty() || lines[line].doubtful) continue;
      times_.push_back(lines[line].born());
      painted = std::max(painted, lines[line].painted);
      if (lines[line].is_command()) first_command = std::min(first_command, line);
    }
  }
  void sort() { std::sort(times_.begin(), times_.end()); }
  Time first() const { return times_.empty() ? Time{} : times_.front(); }
  Time middle() const { return times_.empty() ? Time{} : times_[times_.size() / 2]; }
  Time last() const { return times_.empty() ? Time{} : times_.back(); }

  Time painted{};
  std::size_t first_command = std::numeric_limits<std::size_t>::max();

 private:
  std::vector<Time> times_;
};

/// What follows a command, and does not show it, is that command's output. To enter it again is not to show it.
bool follows_command(const Overlap& overlap, const Page& page) {
  if (page.command.empty()) return false;
  const std::size_t start = overlap.now.text().find(page.command);
  return start == std::string_view::npos || overlap.now.line(overlap.now.line_at(static_cast<Offset>(start))).entered;
}

/// Whether a page repeats the screen of a program that another shell has started, and still waits for. Then its own
/// command has only closed a window.
bool is_of_running_program(const Overlap& overlap, const Page& page) {
  const ShownLines& lines = overlap.old.lines();
  const auto is_shell = [](const ShownLine& line) { return line.waited; };
  const std::size_t first = overlap.old.line_at(overlap.chain.runs.front().old_start);
  const auto above = std::make_reverse_iterator(nth(lines, first));
  const auto top = above + static_cast<std::ptrdiff_t>(std::min(first, kMostShownLines));
  const auto command = std::find_if(above, top, is_shell);
  return command != top && command->entered && command->thread != command[-1].thread &&
         key_of(command->text()) != page.command && !page.opens_at_prompt;
}

/// Old text comes back at once; a second run takes its time, and starts on an empty screen.
bool took_its_time(const Times& first, const Times& second, const Page& page) {
  const auto is_early = [&](const ShownLine& line) {
    return !line.line.empty() && !line.pushed && line.born() - page.began.time < thresholds::kGlimpse;
  };
  const auto middle = nth(page.lines, std::min<std::size_t>(page.lines.size(), page.size.rows / 2));
  if (std::any_of(middle, page.lines.end(), is_early)) return false;
  if (first.last() - first.first() < thresholds::kStood && second.first() - page.began.time > thresholds::kRedrawDelay)
    return true;
  const Time half = second.middle() - second.first();
  return half > thresholds::kRead ||
         (half > thresholds::kStroke && 2 * half * thresholds::kRedrawSpeedUp > first.last() - first.first());
}

/// Whether the two texts differ in more than that the page goes on.
bool differ(const Overlap& overlap, const Page& page, LineRange thread) {
  // An editor marks its title once the file has changed.
  const bool keeps_title = !page.follows_clear && overlap.now.text().starts_with(overlap.old.key(thread.begin));
  const Offset start = overlap.old.start(thread.begin + (keeps_title ? 1 : 0));
  Run last{std::min(start, overlap.chain.runs.front().old_start), 0, 0};
  for (const Run& run : overlap.chain.runs) {
    const bool lacks = overlap.old.solid(last.old_end(), run.old_start) > 0;
    const bool adds = overlap.now.solid(last.new_end(), run.new_start) > 0;
    // Without a clear, lines that only come or only go are an editor's doing.
    if (last.length == 0 ? lacks : page.follows_clear ? lacks || adds : lacks && adds) return true;
    last = run;
  }
  return overlap.old.solid(last.old_end(), std::max(last.old_end(), overlap.old.start(thread.end))) > 0 &&
         overlap.now.solid(last.new_end(), overlap.now.size()) > 0;
}

/// A page that lacks text of a finished run is another run, unless that text has slid out at one end, as a log's does.
bool is_other_run(const Overlap& overlap, const Page& page) {
  if (!overlap.first_old_line().finished) return false;
  const std::vector<Run>& runs = overlap.chain.runs;
  const auto skips_text = [&](const Run& run, const Run& next) {
    return overlap.old.solid(run.old_end(), next.old_start) > 0;
  };
  if (std::ranges::adjacent_find(runs, skips_text) != runs.end()) return true;
  if (!page.follows_clear) return false;
  const Offset start = overlap.old.start(thread_around(overlap.old, overlap.old.line_at(runs.front().old_start)).begin);
  const Offset end = overlap.old.start(thread_around(overlap.old, overlap.old.line_at(runs.back().old_end() - 1)).end);
  const Offset rise = overlap.old.solid(start, runs.front().old_start) - overlap.now.solid(0, runs.front().new_start);
  const bool has_slid = rise < 0 || (rise > 0 && overlap.now.solid(runs.back().new_end(), overlap.now.size()) > 0);
  return !has_slid && overlap.old.solid(runs.back().old_end(), end) > 0;
}

/// Records with the same labels are told apart by their figures. Only a reprint would bring new ones to old lines.
bool has_other_figures(const Overlap& overlap, const Page& page) {
  if (page.follows_clear) return false;
  const auto& [comparison, old, now, all_runs, chain] = overlap;
  const auto has_stood = [&](const ShownLine& line) {
    return has_key(line.text()) && page.began.time - line.since >= thresholds::kStood;
  };
  std::ptrdiff_t altered = 0;
  for (auto run = chain.runs.begin(); run + 1 != chain.runs.end(); ++run) {
    if (old.solid(run->old_end(), run[1].old_start) == 0) continue;
    const LineRange lines{old.line_at(run->old_end()), old.line_at(run[1].old_start - 1) + 1};
    const std::string_view before = old.text(old.start(lines.begin), run[1].old_start);
    const std::string_view after = now.text(now.start(now.line_at(run->new_end())), run[1].new_start);
    if (shape_of(before) == shape_of(after) && words_of(before) != words_of(after))
      altered += std::count_if(nth(old.lines(), lines.begin), nth(old.lines(), lines.end), has_stood);
  }
  return altered >= 2;
}

/// Two reports that begin together, were each printed at once, and differ anywhere, are two.
bool is_twin(const Overlap& overlap, const Page& page, const Times& first) {
  const Run& run = overlap.chain.runs.front();
  const LineRange thread = thread_around(overlap.old, overlap.old.line_at(run.old_start));
  const Offset lead = run.old_start - overlap.old.start(thread.begin);
  const auto [oldest, newest] =
      std::minmax_element(nth(overlap.old.lines(), thread.begin),
                          nth(overlap.old.lines(), overlap.old_lines(overlap.chain.runs.back()).end),
                          [](const ShownLine& a, const ShownLine& b) { return a.born() < b.born(); });
  const bool begin_together = lead <= 2 * run.new_start && run.new_start <= 2 * lead + thresholds::kSure / 2;
  return newest->born() - oldest->born() < thresholds::kStood &&
         page.began.time - first.painted >= thresholds::kStood && !page.scrolled_back && begin_together &&
         differ(overlap, page, thread);
}

}  // namespace

Verdict judge(const Overlap& overlap, const Page& page) {
  if (overlap.chain.runs.empty()) return Verdict::NothingRepeated;
  Times first;
  Times second;
  const std::size_t equal = overlap.now.range().begin;
  first.add(overlap.old.lines(), {overlap.old.range().begin - equal, overlap.old.range().begin});
  second.add(page.lines, {0, equal});
  for (const Run& run : overlap.chain.runs) {
    first.add(overlap.old.lines(), overlap.old_lines(run));
    second.add(page.lines, overlap.new_lines(run));
  }
  first.sort();
  second.sort();

  // A bare prompt at its end is not the command that was once entered there.
  const bool repeats_command = first.first_command < overlap.old.line_at(overlap.chain.runs.back().old_end());
  if (follows_command(overlap, page) && !repeats_command && !is_of_running_program(overlap, page))
    return Verdict::FollowsCommand;
  if (page.follows_resize) return Verdict::ShownAgain;
  if (took_its_time(first, second, page)) return Verdict::TookItsTime;
  // No run prints what was typed.
  const bool is_other = is_twin(overlap, page, first) || (!repeats_command && is_other_run(overlap, page));
  if (is_other) return Verdict::Twin;
  return has_other_figures(overlap, page) ? Verdict::OtherFigures : Verdict::ShownAgain;
}

std::string_view describe(Verdict verdict) {
  switch (verdict) {
    case Verdict::ShownAgain: return "it is old text";
    case Verdict::NothingRepeated: return "it repeats too little";
    case Verdict::FollowsCommand: return "it follows a command that it does not show";
    case Verdict::TookItsTime: return "it took about as long to appear as the first time";
    case Verdict::Twin: return "it differs from a like page that was printed at once, or was finished";
    case Verdict::OtherFigures: return "it has other figures amid the lines that it repeats";
  }
  return {};
}

}  // namespace castdedup::dedup
