#include "dedup/follower.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>

#include "dedup/key.hpp"
#include "dedup/pipeline.hpp"

namespace castdedup {
namespace {

/// A line keeps both when it scrolls or is reprinted.
std::size_t identity_of(const dedup::ShownLine& line) {
  return dedup::hash_of(dedup::key_of(line.text())) +
         static_cast<std::size_t>(line.born().count()) * 0x9e3779b97f4a7c15U;
}

}  // namespace

Follower::Follower(Size size, ConvertOptions options)
    : options_(std::move(options)),
      pipeline_(std::make_unique<dedup::Pipeline>(size, options_, std::bind_front(&Follower::note_rewording, this))) {}

Follower::~Follower() = default;

void Follower::play(const Event& event) {
  pipeline_->play(event);
  may_have_news_ = true;
}

std::deque<Line> Follower::look() {
  return std::exchange(may_have_news_, false) ? take(false) : std::deque<Line>();
}

std::deque<Line> Follower::finish() {
  return take(true);
}

std::deque<Line> Follower::take(bool is_end) {
  dedup::ShownLines lines = pipeline_->preview();
  std::deque<Line> news;
  // Blank lines and borders have no past to be known by, so they go with the text beneath them.
  struct Candidate {
    std::ranges::subrange<dedup::ShownLines::iterator> lines;
    Tally* tally;
  };
  std::vector<Candidate> waiting;
  // Text beneath an unfinished screen has only been scrolled back from.
  std::unordered_set<std::uint32_t> unfinished_threads;
  auto start = lines.begin();
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!dedup::has_key(line->text())) continue;
    Tally& tally = tallies_[identity_of(*line)];
    const Candidate candidate{{std::exchange(start, line + 1), line + 1}, &tally};
    if (++tally.seen <= tally.given) continue;
    if (!is_end && line->on_screen && line->firm) unfinished_threads.insert(line->thread);
    if (!is_end && (line->on_screen || unfinished_threads.contains(line->thread))) continue;
    waiting.push_back(candidate);
    // A loose line may yet turn out to be a menu, so it waits for a firm one beneath it.
    if (!is_end && !line->firm && !line->is_command()) continue;
    tally.settling = tally.seen;
    if (!is_end && tally.seen > tally.settled) {
      may_have_news_ = true;
      continue;
    }
    for (const auto& [range, owner] : waiting) {
      for (dedup::ShownLine& each : range) news.push_back(std::move(each.line));
      ++owner->given;
    }
    waiting.clear();
  }
  for (; is_end && start != lines.end(); ++start) news.push_back(std::move(start->line));
  for (auto& [identity, tally] : tallies_) tally = {.given = tally.given, .settled = tally.settling};
  std::erase_if(tallies_, [](const auto& each) { return each.second.given + each.second.settled == 0; });
  return news;
}

/// Text that has been given out is not news when it is wrapped anew.
void Follower::note_rewording(const dedup::ShownLines& old_lines, LineRange old, const dedup::ShownLine& line) {
  const std::size_t identity = identity_of(line);
  const auto is_given = [&](const dedup::ShownLine& old_line) {
    if (!dedup::has_key(old_line.text())) return true;
    const auto tally = tallies_.find(identity_of(old_line));
    return tally != tallies_.end() && tally->second.given > 0;
  };
  if (!std::all_of(dedup::nth(old_lines, old.begin), dedup::nth(old_lines, old.end), is_given)) return;
  std::uint32_t& given = tallies_[identity].given;
  given = std::max(given, 1U);
}

}  // namespace castdedup
