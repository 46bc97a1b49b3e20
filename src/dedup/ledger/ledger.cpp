#include "dedup/ledger/ledger.hpp"

#include <algorithm>

#include "dedup/key.hpp"

namespace castdedup::dedup {
namespace {

/// A copy is looked for this near to where its step stands. One that is further off is found with the debts.
constexpr std::size_t kReach = 1024;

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
  std::string kept_keys;
  std::vector<std::size_t> starts(1);
  for (auto line = kept.begin(); line != kept.end() && !removed.empty(); ++line) {
    append_key(kept_keys, line->text());
    starts.push_back(kept_keys.size());
  }
  std::size_t last_copy = 0;
  for (const auto& [line, place] : removed) {
    const std::string key = key_of(line.text());
    const std::size_t middle = std::max(last_copy, starts[place]);
    const std::size_t from = middle - std::min(middle, kReach);
    const std::size_t copy = std::string_view(kept_keys).substr(from, key.size() + 2 * kReach).find(key);
    if (copy == std::string_view::npos) {
      debts_.owe(line, now);
    } else {
      last_copy = std::max(last_copy, from + copy + key.size());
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
