#include "dedup/follower.hpp"

#include <algorithm>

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
  if (!std::exchange(may_have_news_, false)) return {};
  dedup::ShownLines lines = pipeline_->preview();
  std::deque<Line> news;
  std::vector<Unsaid> waiting;
  // Text beneath an unfinished screen has only been scrolled back from.
  std::unordered_set<std::uint32_t> unfinished_threads;
  for (const Unsaid& unsaid : find_unsaid(lines)) {
    const dedup::ShownLine& line = lines[unsaid.lines.end - 1];
    if (line.on_screen && line.firm) unfinished_threads.insert(line.thread);
    if (line.on_screen || unfinished_threads.contains(line.thread)) continue;
    waiting.push_back(unsaid);
    // A loose line may yet turn out to be a menu, so it waits for a firm one beneath it.
    if (!line.firm && !line.is_command()) continue;
    unsaid.tally->settling = unsaid.number;
    if (unsaid.number > unsaid.tally->settled) {
      may_have_news_ = true;
      continue;
    }
    for (const Unsaid& each : std::exchange(waiting, {})) give(each, lines, news);
  }
  for (auto& [identity, tally] : tallies_) tally = {.given = tally.given, .settled = tally.settling};
  std::erase_if(tallies_, [](const auto& each) { return each.second.given + each.second.settled == 0; });
  return news;
}

std::deque<Line> Follower::finish() {
  dedup::ShownLines lines = pipeline_->preview();
  const auto has_key = [](const dedup::ShownLine& line) { return dedup::has_key(line.text()); };
  const auto keyless_end = std::find_if(lines.rbegin(), lines.rend(), has_key).base();
  std::deque<Line> news;
  for (const Unsaid& unsaid : find_unsaid(lines)) give(unsaid, lines, news);
  std::for_each(keyless_end, lines.end(), [&](dedup::ShownLine& line) { news.push_back(std::move(line.line)); });
  return news;
}

std::vector<Follower::Unsaid> Follower::find_unsaid(const dedup::ShownLines& lines) {
  std::vector<Unsaid> found;
  LineRange range;
  for (const dedup::ShownLine& line : lines) {
    ++range.end;
    if (!dedup::has_key(line.text())) continue;
    Tally& tally = tallies_[identity_of(line)];
    if (++tally.seen > tally.given) found.push_back({range, &tally, tally.seen});
    range.begin = range.end;
  }
  return found;
}

void Follower::give(const Unsaid& unsaid, dedup::ShownLines& lines, std::deque<Line>& news) {
  for (std::size_t line = unsaid.lines.begin; line < unsaid.lines.end; ++line)
    news.push_back(std::move(lines[line].line));
  ++unsaid.tally->given;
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
