#include "dedup/ledger/ledger.hpp"

#include <algorithm>
#include <optional>

#include "dedup/key.hpp"
#include "dedup/ledger/joined_lines.hpp"

namespace castdedup::dedup {
namespace {

/// A copy is looked for this near to where its step stands. One that is further off is found with the debts.
constexpr std::size_t kReach = 1024;

std::optional<std::size_t> end_of_copy(const JoinedLines& lines, const ShownLine& line, std::size_t near) {
  const std::string key = key_of(line.text());
  if (key.empty()) return 0;
  // A loose line may have been caught as it grew. If it stood, the watch owes it too.
  const Cuts cuts = with_open_word({.end = !line.firm}, key);
  const std::size_t from = near - std::min(near, kReach);
  const std::string_view text = lines.key().substr(0, from + key.size() + 2 * kReach);
  for (std::size_t at = text.find(key, from); at != std::string_view::npos; at = text.find(key, at + 1)) {
    if (lines.has_copy_at(at, key, cuts)) return at + key.size();
  }
  return std::nullopt;
}

}  // namespace

void Ledger::insert(std::size_t at, ShownLines lines) {
  if (at == lines_.size()) return move_lines(lines, lines.size(), lines_);
  if (lines.empty()) return;
  const std::size_t end = lines_.size();
  while (lines_.size() < end + lines.size()) lines_.push_back({});
  std::move_backward(nth(lines_, at), nth(lines_, end), lines_.end());
  std::move(lines.begin(), lines.end(), nth(lines_, at));
}

void Ledger::renew(std::size_t at, ShownLines& page, std::size_t count) {
  auto old_line = nth(lines_, at);
  std::for_each_n(page.begin(), count, [&](ShownLine& line) {
    if (!old_line->line.has_text_of(line.line)) debts_.owe(*old_line, line.since);
    *old_line++ = std::move(line);
  });
}

void Ledger::rewrite(LineRange range, ShownLines& page, const std::vector<Step>& steps, Time now) {
  ShownLines kept;
  // Each with the number of kept lines before it.
  std::vector<std::pair<ShownLine, std::size_t>> removed;
  const auto line_at = [&](const Step& step) -> ShownLine& {
    return step.is_new ? page[step.line] : lines_[step.line];
  };
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    ShownLine& line = line_at(*step);
    if (step->action == Step::Action::Keep) {
      kept.push_back(std::move(line));
    } else if (debts_.are_noted() && (step + 1 == steps.end() || !line_at(step[1]).line.has_text_of(line.line))) {
      removed.emplace_back(std::move(line), kept.size());
    }
  }
  JoinedLines joined;
  for (auto line = kept.begin(); line != kept.end() && !removed.empty(); ++line) joined.append(line->line);
  std::size_t last_copy = 0;
  for (const auto& [line, place] : removed) {
    if (const auto end = end_of_copy(joined, line, std::max(last_copy, joined.start(place)))) {
      last_copy = std::max(last_copy, *end);
    } else {
      debts_.owe(line, now);
    }
  }
  // The lines after them move only once.
  for (; !range.empty() && !kept.empty(); kept.pop_front()) lines_[range.begin++] = std::move(kept.front());
  lines_.erase(nth(lines_, range.begin), nth(lines_, range.end));
  insert(range.begin, std::move(kept));
}

void Ledger::remove(Page& page, std::size_t line) {
  debts_.owe(page.lines[line], page.ended);
  page.lines.erase(nth(page.lines, line));
}

void Ledger::mark(LineRange range, std::uint32_t thread, bool firm) {
  std::for_each(nth(lines_, range.begin), nth(lines_, range.end), [&](ShownLine& line) {
    line.thread = thread;
    line.firm |= firm;
  });
}

}  // namespace castdedup::dedup
