#include "dedup/merge/runs.hpp"

#include <algorithm>
#include <cstring>
#include <memory_resource>
#include <tuple>
#include <unordered_map>

#include "dedup/key.hpp"
#include "dedup/seed.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

// These bound the work on text that repeats itself; none decides what counts as a match.
constexpr std::size_t kCandidates = 16;
constexpr std::size_t kRunsPerStart = 6;
constexpr Offset kComparisonsPerByte = 64;

class RunFinder {
 public:
  RunFinder(const Strand& old, const Strand& now)
      : old_(old), now_(now), budget_(kComparisonsPerByte * (old.size() + now.size())) {}

  std::vector<Run> find() && {
    SeedTable starts(now_.range().size());
    std::pmr::unordered_map<std::size_t, std::pmr::vector<Offset>> lines(now_.range().size(), &memory_);
    for (std::size_t line = now_.range().end; line-- > now_.range().begin;) {
      if (now_.key(line).empty()) continue;
      if (now_.weight(line) != Strand::Weight::Hidden) lines[now_.key_hash(line)].push_back(now_.start(line));
      if (now_.size() - now_.start(line) >= Offset{kSeedLength})
        starts.add(now_.text().data() + now_.start(line), static_cast<std::size_t>(now_.start(line)));
    }
    // Among the lines of a log every start is alike, and after a rewrap few lines are whole; so both are tried.
    for (std::size_t line = old_.range().begin; line < old_.range().end; ++line) {
      const auto same = lines.find(old_.key_hash(line));
      if (same == lines.end()) continue;
      std::for_each_n(same->second.rbegin(), std::min(same->second.size(), kCandidates),
                      [&](Offset start) { extend(old_.start(line), start); });
    }
    starts.scan(old_.text(), kCandidates, [&](std::size_t place, std::size_t start) {
      if (std::memcmp(&old_.text()[place], &now_.text()[start], kSeedLength) == 0)
        extend(static_cast<Offset>(place), static_cast<Offset>(start));
    });
    return longest();
  }

 private:
  void extend(Offset old_place, Offset new_place) {
    auto& known = diagonals_[old_place - new_place];
    const auto covers = [&](const auto& stretch) { return new_place >= stretch.first && new_place < stretch.second; };
    if (budget_ < 0 ||
        std::any_of(known.rbegin(), known.rbegin() + std::min<Offset>(std::ssize(known), kCandidates), covers))
      return;
    const auto after =
        static_cast<Offset>(shared_start(old_.text(old_place, old_.size()), now_.text(new_place, now_.size())));
    const auto before = static_cast<Offset>(shared_end(old_.text(0, old_place), now_.text(0, new_place)));
    budget_ -= before + after;
    known.emplace_back(new_place - before, new_place + after);
    const Run run = cut_to_lines({old_place - before, new_place - before, before + after}, old_, now_);
    if (run.length > 0) runs_.push_back(run);
  }

  std::vector<Run> longest() {
    const auto rank = [](const Run& run) { return std::tuple(run.new_start, -run.length, -run.old_start); };
    std::sort(runs_.begin(), runs_.end(), [&](const Run& a, const Run& b) { return rank(a) < rank(b); });
    std::vector<Run> kept;
    for (const Run& run : runs_) {
      if (kept.size() < kRunsPerStart || kept[kept.size() - kRunsPerStart].new_start != run.new_start)
        kept.push_back(run);
    }
    return kept;
  }

  const Strand& old_;
  const Strand& now_;
  Offset budget_;
  std::pmr::monotonic_buffer_resource memory_;
  /// The stretches of the new text that have been compared, by how far the old text lags.
  std::pmr::unordered_map<Offset, std::pmr::vector<std::pair<Offset, Offset>>> diagonals_{&memory_};
  std::vector<Run> runs_;
};

/// Whether a run may start or end inside a line, of which it covers `covered`.
bool may_cut(const Strand& strand, Offset place, Offset covered) {
  if (strand.breaks_at(place)) return true;
  const std::size_t line = strand.line_at(place);
  // A bare prompt is not the command that was once entered behind one.
  return strand.weight(line) == Strand::Weight::Full &&
         (covered >= thresholds::kChance || (strand.is_between_words(place) && !strand.line(line).entered));
}

}  // namespace

std::vector<Run> find_runs(const Strand& old, const Strand& now) {
  return RunFinder(old, now).find();
}

bool is_refrain(const Strand& strand, Offset from, Offset to) {
  constexpr Offset kScreenful = 2000;
  if (to - from >= thresholds::kSure) return false;
  const std::string_view text = strand.text(from, to);
  const auto has_it = [&](std::string_view nearby) {
    return ::memmem(nearby.data(), nearby.size(), text.data(), text.size()) != nullptr;
  };
  return has_it(strand.text(from - kScreenful, to - 1)) || has_it(strand.text(from + 1, to + kScreenful));
}

bool starts_with_refrain(const Strand& old, const Run& run) {
  return is_refrain(old, run.old_start, std::min(run.old_end(), old.start(old.line_at(run.old_start) + 1)));
}

Run cut_to_lines(Run run, const Strand& old, const Strand& now) {
  const auto to_next_line = [](const Strand& strand, Offset place) {
    return strand.start(strand.line_at(place) + 1) - place;
  };
  const auto from_line_start = [](const Strand& strand, Offset place) {
    return place - strand.start(strand.line_at(place - 1));
  };
  while (run.length > 0) {
    const Offset old_rest = to_next_line(old, run.old_start);
    const Offset new_rest = to_next_line(now, run.new_start);
    if ((old.breaks_at(run.old_start) || now.breaks_at(run.new_start)) && may_cut(old, run.old_start, old_rest) &&
        may_cut(now, run.new_start, new_rest))
      break;
    const Offset step = std::min(old_rest, new_rest);
    run = {run.old_start + step, run.new_start + step, run.length - step};
  }
  while (run.length > 0) {
    const Offset old_part = from_line_start(old, run.old_end());
    const Offset new_part = from_line_start(now, run.new_end());
    // A line may have grown from any place.
    if ((old.breaks_at(run.old_end()) || now.breaks_at(run.new_end())) && may_cut(old, run.old_end(), old_part) &&
        may_cut(now, run.new_end(),
                std::max<Offset>(new_part, old.line(old.line_at(run.old_end() - 1)).firm ? 0 : thresholds::kChance)))
      break;
    run.length -= std::min(old_part, new_part);
  }
  return run;
}

}  // namespace castdedup::dedup
