#include "verify/neighbours.hpp"

#include <algorithm>
#include <span>

#include "verify/spelling.hpp"

namespace castdedup {
namespace {

using Repeat = Neighbours::Repeat;
using Window = Neighbours::Window;

/// Stands before the first line and after the last.
constexpr std::size_t kEdge = 1;
constexpr std::array<std::size_t, 4> kLengths{2, 3, 5, 6};
constexpr std::size_t kChanceLength = 20;
/// Rows beyond those that changed, so that a window fits even among blank ones.
constexpr int kContextRows = 16;

/// The outer lines may go on beyond the screen, so how often they come does not count. It is 0 if there are too few.
std::size_t hash_of(std::span<const Repeat> lines) {
  std::size_t hash = 0;
  for (const Repeat& each : lines) {
    const bool is_outer = &each == &lines.front() || &each == &lines.back();
    hash = (hash + each.line + (is_outer ? 0 : each.count)) * 0x9e3779b97f4a7c15U;
  }
  return lines.front().line == 0 ? 0 : hash;
}

/// Returns whether the line differs from the last.
bool push(Window& window, std::size_t line) {
  if (window.back().line == line) {
    ++window.back().count;
    return false;
  }
  std::shift_left(window.begin(), window.end(), 1);
  window.back() = {line, 1};
  return true;
}

/// The last `length` lines as they would be with one copy of a line deleted. It has `after` lines after it.
std::size_t hash_without(const Window& window, std::size_t length, std::size_t after) {
  Window shorter{};
  for (std::size_t place = 0; place < window.size(); ++place) {
    const std::size_t count =
        window[place].count - (place + after + 1 == window.size() && window[place].count > 0 ? 1 : 0);
    if (count == 0) continue;
    push(shorter, window[place].line);
    shorter.back().count += count - 1;
  }
  return hash_of(std::span(shorter).last(length));
}

}  // namespace

Neighbours::Neighbours(const Document& document) {
  Window window{};
  const auto add_line = [&](std::size_t line) {
    if (line == 0 || !push(window, line)) return;
    in_lines_.add(line);
    for (const std::size_t length : kLengths) {
      if (const std::size_t hash = hash_of(std::span(window).last(length))) touching_.add(hash);
    }
  };
  add_line(kEdge);
  for (const Line& line : document.lines) add_line(symbols_hash(line.text()));
  add_line(kEdge);
  for (const Superseded& entry : document.superseded) {
    for (const Line& line : entry.lines) in_superseded_.add(symbols_hash(line.text()));
  }
  touching_.seal();
  in_lines_.seal();
  in_superseded_.seal();
  push(scrolled_.lines, kEdge);
}

void Neighbours::scrolled(std::string_view row, bool wrapped, int top, Time time) {
  now_ = time;
  if (std::exchange(scrolled_at_, top) != top) scrolled_ = {};
  read(scrolled_, row, wrapped);
}

void Neighbours::frame(const std::vector<Testimony::ScreenRow>& rows, Region changed, Time time) {
  constexpr std::string_view kWall = "│";
  now_ = time;
  const int top = std::max(changed.top - kContextRows, 0);
  const int bottom = std::min(changed.bottom + kContextRows, static_cast<int>(rows.size()));
  last_frame_ = scrolled_at_ == 0 && top == 0 ? scrolled_ : Tail{};
  Tail beneath_header = scrolled_;
  std::array<Tail, 2> sides;
  for (int place = top; place < bottom; ++place) {
    const auto& [text, wrapped] = rows[static_cast<std::size_t>(place)];
    read(last_frame_, text, wrapped);
    if (scrolled_at_ > top && place >= scrolled_at_) read(beneath_header, text, wrapped);
    const std::size_t wall = text.rfind(kWall);
    if (wall == std::string::npos) {
      sides = {};
      continue;
    }
    read(sides[0], std::string_view(text).substr(0, wall), false);
    read(sides[1], std::string_view(text).substr(wall), false);
  }
}

void Neighbours::read(Tail& tail, std::string_view row, bool wrapped) {
  tail.open += row;
  if (wrapped) return;
  const std::size_t line = symbols_hash(tail.open);
  add(tail, line, std::exchange(tail.open, {}));
}

void Neighbours::add(Tail& tail, std::size_t line, std::string text) {
  if (line == 0 || !push(tail.lines, line)) return;
  std::shift_left(tail.texts.begin(), tail.texts.end(), 1);
  tail.texts.back() = std::move(text);
  for (const std::size_t length : kLengths) touching_.mark(hash_of(std::span(tail.lines).last(length)));
  const auto suspect = [&](std::size_t length, std::size_t after, auto is_likely) {
    const std::size_t hash = hash_without(tail.lines, length, after);
    const std::size_t place = tail.lines.size() - after - 1;
    if (touching_.contains(hash) && !touching_.is_marked(hash) && !in_superseded_.contains(tail.lines[place].line) &&
        is_likely(tail.lines[place], tail.texts[place]) && !words_in(tail.texts[place]).empty())
      suspects_.try_emplace(hash, MissingLine{now_, tail.texts[place]});
  };
  // Dedup does leave out copies, so it takes a wide window to miss a line that stands elsewhere. A narrow one is enough
  // for a line that may have been found by chance: in a longer one, or piece by piece.
  const auto always = [](const Repeat& /*line*/, std::string_view /*text*/) { return true; };
  const auto may_be_chance = [&](const Repeat& each, std::string_view row) {
    return !in_lines_.contains(each.line) && (symbols_in(row).size() < kChanceLength || pieces_in(row).size() > 1);
  };
  suspect(2, 1, may_be_chance);
  suspect(3, 1, [](const Repeat& each, std::string_view /*text*/) { return each.count > 1; });
  suspect(5, 2, always);
  for (const std::size_t after : {2, 3, 4}) suspect(6, after, always);
}

std::vector<MissingLine> Neighbours::finish() && {
  add(last_frame_, kEdge, {});
  std::vector<MissingLine> missing;
  for (auto& [hash, suspect] : suspects_) {
    if (!touching_.is_marked(hash)) missing.push_back(std::move(suspect));
  }
  std::sort(missing.begin(), missing.end(), [](const MissingLine& a, const MissingLine& b) { return a.text < b.text; });
  return missing;
}

}  // namespace castdedup
