#include "dedup/merge/windows.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// All that stands above a prompt is firm, but for a bar on the top row.
bool is_text(const ShownLine& line) {
  const bool may_be_bar = line.zone == ShownLine::Zone::Header && !line.firm && !line.waited;
  return !line.bar && !may_be_bar && has_key(line.text());
}

/// Where lines with these keys start in a thread, if they end at the line `end`.
std::optional<std::size_t> find_start(const ShownLines& lines, std::uint32_t thread, std::size_t end,
                                      std::span<const std::string> keys) {
  for (; !keys.empty(); --end) {
    if (end == 0 || lines[end - 1].thread != thread) return std::nullopt;
    if (!is_text(lines[end - 1])) continue;
    const std::string key = key_of(lines[end - 1].text());
    // The top row may be the rest of a line.
    if (keys.size() == 1 ? !key.ends_with(keys.back()) : key != keys.back()) return std::nullopt;
    keys = keys.first(keys.size() - 1);
  }
  return end;
}

bool starts_thread(const ShownLines& lines, std::size_t start) {
  for (std::size_t line = start; line > 0 && lines[line - 1].thread == lines[start].thread; --line) {
    if (is_text(lines[line - 1])) return false;
  }
  return true;
}

/// The line of a shell's prompt, if the page showed it from its start.
std::optional<std::size_t> find_opening_prompt(const Page& page) {
  if (!page.opens_at_prompt) return std::nullopt;
  const auto prompt = std::ranges::find_if(page.lines, [](const ShownLine& line) { return line.waited; });
  if (prompt == page.lines.end()) return std::nullopt;
  return prompt - page.lines.begin();
}

/// The end of a thread that is the first `shown` lines of a page, and `fits`. A whole thread is the likeliest.
template <typename Fits>
std::optional<Window> find_end(const ShownLines& lines, std::size_t oldest, const Page& page, std::size_t shown,
                               Fits fits) {
  std::vector<std::string> keys;
  std::for_each_n(page.lines.begin(), shown, [&](const ShownLine& line) {
    if (is_text(line)) keys.push_back(key_of(line.text()));
  });
  std::optional<Window> best;
  std::optional<std::uint32_t> thread;
  for (std::size_t end = lines.size(); end > oldest; --end) {
    const ShownLine& last = lines[end - 1];
    if (std::exchange(thread, last.thread) == last.thread) continue;
    const auto start = find_start(lines, last.thread, last.idle ? end - 1 : end, keys);
    if (!start || *start == end || !fits(nth(lines, *start), nth(lines, end))) continue;
    if (starts_thread(lines, *start)) return Window{{*start, end}, shown};
    if (!best) best = {{*start, end}, shown};
  }
  return best;
}

/// Output can scroll a pane so far at once that it starts a page. All beneath its command is new.
std::optional<Window> find_by_command(const ShownLines& lines, std::size_t oldest, const Page& page) {
  const auto ends_in_command = [](auto /*first*/, auto end) { return end[-1].waited; };
  for (std::size_t shown = std::min<std::size_t>(page.lines.size(), page.size.rows); shown > 0; --shown) {
    const ShownLine& line = page.lines[shown - 1];
    if (line.waited || key_of(line.text()) != page.command) continue;
    if (const auto window = find_end(lines, oldest, page, shown, ends_in_command)) return window;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Window> find_window(const ShownLines& lines, std::size_t oldest, const Page& page) {
  if (const auto window = page.command.empty() ? std::nullopt : find_by_command(lines, oldest, page)) return window;
  const auto prompt = find_opening_prompt(page);
  if (!prompt) return std::nullopt;
  const bool is_alone = opens_with_prompt_alone(page);
  const bool stays_idle = *prompt + 1 == page.lines.size() && page.lines.back().idle && !page.is_last;
  return find_end(lines, oldest, page, *prompt, [&](auto first, auto end) {
    // A command may print what another window shows, but nothing prints what was entered there.
    if (std::any_of(first, end, std::mem_fn(&ShownLine::entered))) return true;
    return page.command.empty() && (!is_alone || (stays_idle && end[-1].idle));
  });
}

bool opens_with_prompt_alone(const Page& page) {
  const auto prompt = find_opening_prompt(page);
  return prompt && std::count_if(page.lines.begin(), nth(page.lines, *prompt), is_text) < thresholds::kSeveral;
}

}  // namespace castdedup::dedup
