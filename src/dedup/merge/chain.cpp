#include "dedup/merge/chain.hpp"

#include <algorithm>
#include <cstdlib>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

using thresholds::kConflict;

constexpr Offset kChanceLength = thresholds::kChance;

/// A run is tried after this many of those before it. It bounds the work.
constexpr std::size_t kPredecessors = 128;
/// Every break in a chain costs about a word.
constexpr Offset kToll = 6;
/// A line or two are shared by chance, unless their place speaks for them.
constexpr Offset kFarToll = thresholds::kSeveral * kChanceLength;

class Chainer {
 public:
  Chainer(const Strand& old, const Strand& now, LineRange last_page, const Page& page)
      : old_(old), now_(now), last_page_(last_page), page_(page) {
    for (std::size_t line = old.range().begin; line < old.range().end; line = threads_.back().end)
      threads_.push_back(thread_around(old, line));
    std::size_t later = now.range().begin;
    while (later < now.range().end && now.line(later).born() - page.began.time <= thresholds::kRedrawDelay) ++later;
    at_once_ = now.start(later);
  }

  Chain best(const std::vector<Run>& runs) {
    std::size_t winner = kNone;
    bool is_placed = false;
    Chain chain;
    for (const Run& run : runs) {
      const bool comes_again = is_refrain(now_, run.new_start, run.new_end());
      Link link = first_link(run, comes_again);
      // Once a page has its place, what comes after its first stroke can only go on from there.
      if (is_placed && run.new_start >= at_once_) link.score -= now_.size();
      // The best is mostly among the latest, and then the others are soon ruled out.
      for (std::size_t before = links_.size(); before-- > links_.size() - std::min(links_.size(), kPredecessors);)
        try_after(before, run, link);
      // What both texts say again nearby, as records do their labels, is no sign of where a page belongs.
      if (comes_again && is_refrain(old_, run.old_start, run.old_end())) link.score -= link.run.length;
      measure(link);
      is_placed |= link.score >= thresholds::kSure;
      const Offset score = link.score - trailing_conflict(link);
      const bool leads = score > chain.score || (score == chain.score && winner != kNone &&
                                                 link.run.old_end() >= links_[winner].run.old_end());
      if (leads && !is_chance(link)) {
        chain.score = score;
        winner = links_.size();
      }
      links_.push_back(link);
    }
    for (; winner != kNone; winner = links_[winner].before) chain.runs.push_back(links_[winner].run);
    std::reverse(chain.runs.begin(), chain.runs.end());
    return chain;
  }

 private:
  static constexpr std::size_t kNone = ~std::size_t{0};

  struct Link {
    Run run;
    Offset score = 0;
    std::size_t before = kNone;
    /// Where the lines after it start.
    Offset old_next = 0;
    Offset new_next = 0;
    /// It or a link before it repeats firm text.
    bool is_history = false;
    /// Of its chain, in the old text.
    Offset start = 0;
  };

  LineRange thread_at(Offset place) const {
    const std::size_t line = old_.line_at(place);
    return *std::partition_point(threads_.begin(), threads_.end(),
                                 [&](LineRange thread) { return thread.end <= line; });
  }

  /// Where a thread goes on outside the strand, there is plenty more of it.
  Offset unseen_beyond(std::size_t line, std::size_t next) const {
    return next < old_.lines().size() && old_.line(next).thread == old_.line(line).thread ? now_.size() : 0;
  }

  Offset place_of(std::size_t line) const { return old_.start(std::clamp(line, old_.range().begin, old_.range().end)); }

  /// A short overlap with the page just left is a page turn. Anywhere else it is chance.
  Link first_link(const Run& run, bool comes_again) const {
    const auto [first, end] = thread_at(run.old_start);
    // Only a reprint can bring more than a screen of text that goes before the old.
    const bool comes_late =
        !page_.follows_clear && now_.line_at(run.new_start) > static_cast<std::size_t>(page_.size.rows);
    const Offset old_lead =
        old_.solid(old_.start(first), run.old_start) + (comes_late ? now_.size() : unseen_beyond(first, first - 1));

    const bool is_near = end > last_page_.begin && run.old_end() >= place_of(last_page_.begin) &&
                         run.old_start <= place_of(last_page_.end);
    // What the terminal has scrolled back to lies above the last screen, whatever the document has there.
    const Offset new_lead =
        page_.scrolled_back && run.new_end() + 2 * kChanceLength >= now_.size() ? 0 : now_.solid(0, run.new_start);
    Offset toll = kFarToll;
    if (is_near && !comes_again) toll = new_lead > 0 ? kChanceLength : std::min(old_lead, kToll);
    return {run, run.length - kConflict * std::min(old_lead, new_lead) - toll};
  }

  void try_after(std::size_t index, const Run& whole, Link& link) const {
    const Link& before = links_[index];
    const Offset skip = std::max({Offset{0}, before.old_next - whole.old_start, before.new_next - whole.new_start});
    if (skip >= whole.length || before.score + whole.length - skip - kToll < link.score) return;
    const Run run =
        skip == 0 ? whole
                  : cut_to_lines({whole.old_start + skip, whole.new_start + skip, whole.length - skip}, old_, now_);
    if (run.length <= 0) return;
    const Offset left_out = old_.solid(before.run.old_end(), run.old_start);
    const Offset put_in = now_.solid(before.run.new_end(), run.new_start);
    // Once the place is sure, a line or two that differ are an edit.
    const Offset conflict = std::min(left_out, put_in);
    const bool is_edit = before.score >= thresholds::kSure && before.is_history && 2 * conflict < thresholds::kSure;
    // Where two pages overlap, the old text has twice what this page has once.
    const Offset gap = put_in == 0 && left_out <= skip ? 0 : std::abs(left_out - put_in);
    const Offset score = before.score + run.length - (is_edit ? 1 : kConflict) * conflict -
                         std::min<Offset>(kToll + gap, thresholds::kSure / 2);
    if (score > link.score || (score == link.score && link.before != kNone)) link = {run, score, index};
  }

  void measure(Link& link) const {
    link.old_next = old_.start(old_.line_at(link.run.old_end() - 1) + 1);
    link.new_next = now_.start(now_.line_at(link.run.new_end() - 1) + 1);
    link.start = link.before == kNone ? link.run.old_start : links_[link.before].start;
    link.is_history = old_.firm(link.run.old_start, link.run.old_end()) > 0 ||
                      (link.before != kNone && links_[link.before].is_history);
  }

  /// A screenful of code or of a log shares a refrain with the old text wherever it belongs.
  bool is_chance(const Link& link) const {
    const Run& run = link.run;
    if (link.before != kNone || run.length >= kFarToll || at_once_ - run.length < thresholds::kSure) return false;
    // At the page's start it is likely the overlap of a turn, so there all of it must be a refrain.
    return run.new_start == 0 ? is_refrain(old_, run.old_start, run.old_end()) : starts_with_refrain(old_, run);
  }

  /// What lies beneath the last firm line may have been a menu or a dialog, so it counts for little.
  Offset trailing_conflict(const Link& link) const {
    const Offset from = link.run.old_end();
    const std::size_t end = thread_at(from - 1).end;
    const Offset thread_end = old_.start(end);
    const Offset unseen = unseen_beyond(end - 1, end);
    const Offset new_rest = now_.solid(link.run.new_end(), now_.size());
    const Offset conflict = std::min(old_.solid(from, thread_end) + unseen, new_rest);
    const Time took = old_.line(old_.line_at(from - 1)).born() - old_.line(old_.line_at(link.start)).born();
    // A long run of text that took time to appear, or that was scrolled back to, is history, whatever followed it.
    if (link.score >= thresholds::kSure && (took >= thresholds::kStood || page_.scrolled_back)) return 0;
    const Time later =
        old_.line(old_.line_at(thread_end - 1)).born() - old_.line(old_.line_at(link.run.old_start)).born();
    if (!link.is_history && later < thresholds::kStood) return kConflict * conflict;
    return std::max(kConflict * std::min(old_.firm(from, thread_end) + unseen, new_rest),
                    std::min(conflict / kConflict, kChanceLength));
  }

  const Strand& old_;
  const Strand& now_;
  LineRange last_page_;
  const Page& page_;
  std::vector<LineRange> threads_;
  /// The length of the text with which the page began.
  Offset at_once_ = 0;
  std::vector<Link> links_;
};

}  // namespace

Chain best_chain(const std::vector<Run>& runs, const Strand& old, const Strand& now, LineRange last_page,
                 const Page& page) {
  return Chainer(old, now, last_page, page).best(runs);
}

LineRange thread_around(const Strand& old, std::size_t line) {
  LineRange range{line, line + 1};
  const std::uint32_t thread = old.line(line).thread;
  while (range.begin > old.range().begin && old.line(range.begin - 1).thread == thread) --range.begin;
  while (range.end < old.range().end && old.line(range.end).thread == thread) ++range.end;
  return range;
}

}  // namespace castdedup::dedup
