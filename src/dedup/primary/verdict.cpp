#include "dedup/primary/verdict.hpp"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

using Outcome = Comparison::Outcome;

/// How long the lines took to appear, leaving out the last tenth: a redraw's end runs on into live output.
Time time_taken(std::vector<Time> times) {
  if (times.empty()) return {};
  const auto late = times.begin() + static_cast<std::ptrdiff_t>(times.size() - 1 - times.size() / 10);
  std::nth_element(times.begin(), late, times.end());
  return *late - *std::min_element(times.begin(), late + 1);
}

struct Evidence {
  /// When the repeated lines were first shown, and when they were shown again.
  std::vector<Time> first_times;
  std::vector<Time> second_times;
  /// Key characters of settled lines that the burst leaves out, and that it repeats.
  std::size_t omitted = 0;
  std::size_t repeated = 0;
  /// Key characters that match in lines that differ elsewhere, as the lines of any log do.
  std::size_t altered = 0;
  /// The last line had settled, and the burst stops short of its end.
  bool stops_short = false;
};

Evidence weigh(const ShownLines& transcript, const Stretch& stretch, const Comparison& comparison) {
  Evidence evidence;
  const auto add = [&](const ShownLine& old_line, const ShownLine& new_line) {
    if (old_line.line.empty() || old_line.provisional) return;
    evidence.first_times.push_back(old_line.line.shown.time);
    evidence.second_times.push_back(new_line.line.shown.time);
  };
  // A sample of the equal lines tells their pace as well as all would.
  constexpr std::size_t kSamples = 100;
  const std::size_t stride = comparison.equal_lines / kSamples + 1;
  for (std::size_t i = 0; i < comparison.equal_lines; i += stride) {
    add(transcript[comparison.start + i], stretch.lines[i]);
    evidence.repeated += stride * stretch.lines[i].text().size();
  }
  for (std::size_t i = 0; i < comparison.outcomes.size(); ++i) {
    const Alignment::Fate& fate = comparison.alignment.fates[i];
    if (fate.shown > 0) add(transcript[comparison.window + i], stretch.lines[comparison.equal_lines + *fate.successor]);
    (fate.copied() || (fate.from > 0 && !fate.broken) ? evidence.repeated : evidence.altered) += fate.shown;
    const bool omitted = comparison.outcomes[i] == Outcome::Omitted;
    const ShownLine& line = transcript[comparison.window + i];
    if (omitted) evidence.omitted += fate.key_length;
    if (fate.key_length > 0) evidence.stops_short = omitted || (fate.to < line.text().size() && !line.provisional);
  }
  return evidence;
}

/// A redraw reprints what was entered since the text that it repeats; the output of a second run does not.
bool leaves_out_command(const ShownLines& transcript, const Stretch& stretch, const Comparison& comparison) {
  bool is_last = true;
  for (std::size_t i = comparison.outcomes.size(); i-- > 0;) {
    const ShownLine& line = transcript[comparison.window + i];
    if (!has_key(line.text())) continue;
    if (comparison.outcomes[i] == Outcome::Copied) return false;
    // A command that was pasted or recalled has no keystrokes, but the clear follows it at once.
    const bool caused_clear = is_last && line.entered && stretch.opening->kind == Erasure::Kind::Clear;
    if (line.is_command() || caused_clear) return true;
    is_last = false;
  }
  return false;
}

/// Real output repeats a line or two all the time. What a wrong row count leaves is longer, or wrapped differently.
bool is_short_repeat(const ShownLines& transcript, const Stretch& stretch, const Comparison& comparison) {
  std::unordered_set<std::string_view> lines;
  for (std::size_t i = 0; i < comparison.outcomes.size(); ++i) {
    const Alignment::Fate& fate = comparison.alignment.fates[i];
    if (fate.shown == 0) continue;
    const std::string_view text = transcript[comparison.window + i].text();
    if (stretch.opening->follows_resize && (transcript[comparison.window + i].rows > 1 ||
                                            text != stretch.lines[comparison.equal_lines + *fate.successor].text()))
      return false;
    lines.insert(text);
  }
  return lines.size() <= thresholds::kEditedLines;
}

std::size_t unmatched_lead(const Stretch& stretch, const Comparison& comparison) {
  std::size_t length = 0;
  for (std::size_t i = 0; i < comparison.alignment.gaps.front().new_lines.end; ++i) {
    if (!comparison.alignment.origins[i]) length += key_of(stretch.lines[comparison.equal_lines + i].text()).size();
  }
  return length;
}

}  // namespace

Verdict judge(const ShownLines& transcript, const Stretch& stretch, const Comparison& comparison) {
  if (comparison.alignment.matched == 0 && comparison.equal_lines == 0) return Verdict::NothingRepeated;
  if (stretch.opening->is_seam && is_short_repeat(transcript, stretch, comparison)) return Verdict::MostlyNew;
  if (leaves_out_command(transcript, stretch, comparison)) return Verdict::FollowsCommand;
  const Evidence evidence = weigh(transcript, stretch, comparison);
  if (evidence.repeated == 0 || std::max(unmatched_lead(stretch, comparison), evidence.altered) > evidence.repeated)
    return Verdict::MostlyNew;

  const Time first_showing = time_taken(evidence.first_times);
  const Time second_showing = time_taken(evidence.second_times);
  const bool stood = stretch.opening->moment.time - transcript.back().last_written >= thresholds::kStood;
  if (stood && second_showing > thresholds::kStroke && second_showing * thresholds::kRedrawSpeedUp > first_showing) {
    return Verdict::TookItsTime;
  }
  // To repeat at once what took time to appear is to redraw. A banner proves nothing: it was printed at once.
  const bool repeats_history =
      first_showing >= thresholds::kStood && second_showing * thresholds::kRedrawSpeedUp <= first_showing;
  const auto omitted = static_cast<double>(evidence.omitted) / static_cast<double>(evidence.repeated);
  const bool is_redraw = repeats_history ? omitted <= thresholds::kHistoryOmitted
                                         : omitted <= thresholds::kBannerOmitted && !evidence.stops_short;
  return is_redraw ? Verdict::Redraw : Verdict::OnlyTheOpening;
}

std::string_view describe(Verdict verdict) {
  switch (verdict) {
    case Verdict::Redraw: return "a redraw";
    case Verdict::NothingRepeated: return "it repeats nothing";
    case Verdict::MostlyNew: return "more of it is new than repeated";
    case Verdict::FollowsCommand: return "it leaves out a command that was entered since";
    case Verdict::TookItsTime: return "it took about as long to appear as the first time";
    case Verdict::OnlyTheOpening: return "it repeats only how the last text began";
  }
  return {};
}

}  // namespace castdedup
