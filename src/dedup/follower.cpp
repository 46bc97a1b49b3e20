#include "dedup/follower.hpp"

#include <algorithm>

#include "dedup/key.hpp"

namespace castdedup {
namespace {

/// A line keeps both when it scrolls or is reprinted.
std::size_t identity_of(const dedup::ShownLine& line) {
  return dedup::hash_of(dedup::key_of(line.text())) +
         static_cast<std::size_t>(line.born().count()) * 0x9e3779b97f4a7c15U;
}

/// Knows the threads in which lines that are still on a screen have been passed. What lies beneath those has not left
/// at the top.
class Screens {
 public:
  void pass(const dedup::ShownLine& line) {
    if (line.on_screen && line.zone != dedup::ShownLine::Zone::Header) has_firm_[line.thread] |= line.firm;
  }
  bool is_scrolled_back(const dedup::ShownLine& line) const {
    return has_firm_.contains(line.thread) && has_firm_.at(line.thread);
  }
  /// Then it waits for a firm line beneath it.
  bool may_be_menu(const dedup::ShownLine& line) const { return !line.firm && has_firm_.contains(line.thread); }

 private:
  std::unordered_map<std::uint32_t, bool> has_firm_;
};

}  // namespace

Follower::Follower(Size size, ConvertOptions options)
    : options_(std::move(options)),
      transcriber_(size, options_, std::bind_front(&Follower::note_merge, this)),
      studio_(size, options_, [this](dedup::Film& film) { viewer_->add(film); }) {}

void Follower::play(const Event& event) {
  studio_.play(event);
  may_have_news_ = true;
}

Lines Follower::look() {
  if (!std::exchange(may_have_news_, false)) return {};
  dedup::ShownLines lines = preview();
  Lines news;
  std::vector<Unsaid> waiting;
  Screens screens;
  for (const Unsaid& unsaid : find_unsaid(lines)) {
    const dedup::ShownLine& line = lines[unsaid.lines.end - 1];
    screens.pass(line);
    if (line.on_screen || screens.is_scrolled_back(line)) continue;
    waiting.push_back(unsaid);
    if (screens.may_be_menu(line)) continue;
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

Lines Follower::finish() {
  dedup::ShownLines lines = preview();
  const auto has_key = [](const dedup::ShownLine& line) { return dedup::has_key(line.text()); };
  const auto keyless_end = std::find_if(lines.rbegin(), lines.rend(), has_key).base();
  Lines news;
  for (const Unsaid& unsaid : find_unsaid(lines)) give(unsaid, lines, news);
  std::for_each(keyless_end, lines.end(), [&](dedup::ShownLine& line) { news.push_back(std::move(line.line)); });
  return news;
}

dedup::ShownLines Follower::preview() {
  studio_.catch_up();
  dedup::Transcriber copy(transcriber_);
  viewer_ = &copy;
  const Moment now = studio_.rehearse_end();
  viewer_ = &transcriber_;
  return std::move(copy).preview(now.time);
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

void Follower::give(const Unsaid& unsaid, dedup::ShownLines& lines, Lines& news) {
  for (std::size_t line = unsaid.lines.begin; line < unsaid.lines.end; ++line)
    news.push_back(std::move(lines[line].line));
  ++unsaid.tally->given;
}

/// Text that has been given out is not news when it is wrapped anew.
void Follower::note_merge(const dedup::ShownLines& old_lines, const dedup::ShownLines& lines,
                          std::span<const dedup::Origin> origins) {
  const auto is_given = [&](const dedup::ShownLine& old_line) {
    if (!dedup::has_key(old_line.text())) return true;
    const auto tally = tallies_.find(identity_of(old_line));
    return tally != tallies_.end() && tally->second.given > 0;
  };
  std::unordered_map<std::size_t, std::uint32_t> repeats;
  for (const auto& [line, old_line, kind, more] : origins) {
    if (kind == dedup::Origin::Kind::Changed) continue;
    const std::size_t identity = identity_of(lines[line]);
    if (identity == identity_of(old_lines[old_line])) continue;
    if (std::all_of(dedup::nth(old_lines, old_line), dedup::nth(old_lines, old_line + more + 1), is_given))
      ++repeats[identity];
  }
  for (const auto& [identity, count] : repeats) tallies_[identity].given = std::max(tallies_[identity].given, count);
}

}  // namespace castdedup
