#include "verify/neighbours.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "verify/contents.hpp"
#include "verify/spelling.hpp"

namespace castdedup {
namespace {

/// With fewer lines on one side, the heads of two log entries pass for each other.
constexpr std::size_t kOneSide = 3;
/// A line with fewer symbols is often found inside a longer one.
constexpr std::size_t kChanceLength = 20;

/// Whether a line ends in a sign and the next page starts with it, as when a prompt is used after a clear.
bool is_prompt_drawn_again(const Passage& passage, std::size_t back) {
  const std::string prompt = symbols_in(passage.text(back));
  return passage.place(back - 1).starts_page && !is_letter_or_digit(last_character(prompt)) &&
         symbols_in(passage.text(back - 1)).starts_with(prompt);
}

}  // namespace

Neighbours::Neighbours(const Document& document, LineIndex& index)
    : index_(index),
      in_superseded_(count_superseded_lines(document),
                     [&](const auto& add) {
                       for_each_superseded(document, [&](const Line& line) { add(symbols_hash(line.text())); });
                     }),
      like_superseded_(count_superseded_lines(document), [&](const auto& add) {
        for_each_superseded(document, [&](const Line& line) { add(symbols_hash(letters_in(line.text()))); });
      }) {}

void Neighbours::typed(std::size_t line) {
  if (is_line(line)) ++typings_[line];
}

void Neighbours::shown(const Passage& passage, Showing showing, Time time) {
  now_ = time;
  mark(passage);
  if (const auto longer = passage.with_redrawn_lines()) mark(*longer);
  check_both_sides(passage, showing);
  check_short_gap(passage);
  if (showing == Showing::Glimpsed) return;
  check_one_side(passage, 1, showing);
  check_one_side(passage, kOneSide, showing);
}

void Neighbours::mark(const Passage& passage) {
  for (std::size_t length = 2; length <= Passage::Ending::kLongest; ++length) {
    const auto found = index_.find(passage.last(length));
    // What lacks a passage lacks all longer ones.
    if (!found) return;
    index_.mark(*found);
  }
}

/// Two lines or more on each side say where a line belongs, even if its neighbours touch elsewhere.
void Neighbours::check_both_sides(const Passage& passage, Showing showing) {
  struct Context {
    std::size_t before;
    std::size_t after;
  };
  for (const auto [before, after] : {Context{3, 2}, Context{4, 2}, Context{3, 3}, Context{2, 4}}) {
    const auto gap = index_.find(passage.last_without(after, before + after));
    if (!gap || !passage.is_on_one_page(before + 1 + after)) continue;
    // A status line is listed, and has text on one side only. In the midst of text, to be listed is not enough.
    const bool is_in_midst = showing != Showing::Glimpsed && std::min(before, after) >= kOneSide;
    if (is_in_midst || !is_listed(passage, after)) suspect(passage, after, gap);
  }
}

/// One line on each side is enough for one of a run of equal lines, or for a line that the document has only by chance:
/// inside a longer one, or piece by piece.
void Neighbours::check_short_gap(const Passage& passage) {
  const Passage::Place& middle = passage.place(1);
  const bool is_run = middle.count > 1;
  const auto gap = index_.find(passage.last_without(1, is_run ? 3 : 2));
  if (!gap || !passage.is_on_one_page(3) || is_listed(passage, 1)) return;
  const auto may_be_chance = [](std::string_view text) {
    return symbols_in(text).size() < kChanceLength || pieces_in(text).size() > 1;
  };
  if (is_run || (!is_line(middle.line) && may_be_chance(passage.text(1)))) suspect(passage, 1, gap);
}

/// Near the edge of a screen there is context on one side only. Then the two neighbours must never have touched.
void Neighbours::check_one_side(const Passage& passage, std::size_t back, Showing showing) {
  if (!index_.find(passage.last_without(back, kOneSide + 1))) return;
  if (passage.place(back).count > 1 || is_listed(passage, back)) return;
  if (!is_owed(passage, back, showing)) return;
  // The lines before it may lead to a copy that stays, and not to the gap.
  const bool leads_to_copy = index_.find(passage.ending_at(back).last(kOneSide + 1)).has_value();
  const Passage to_gap = passage.ending_at(back - 1);
  if (leads_to_copy && !index_.find(to_gap.last_without(1, kOneSide + 1))) return;
  suspect(passage, back, index_.find(to_gap.last_without(1, 2)));
}

bool Neighbours::is_owed(const Passage& passage, std::size_t back, Showing showing) const {
  const std::size_t copies = index_.count(passage.place(back).line);
  const Passage::Place& next = passage.place(back - 1);
  // At the foot of a page, a line that the document has once may be a status line, or a command half typed.
  if (next.starts_page || next.line == Passage::kEdge) return showing == Showing::Ended && copies >= 2;
  // At its head, a line that the document lacks may be a clock, and text may yet come between it and the next.
  if (passage.place(back).starts_page) return showing == Showing::Ended && copies >= 1;
  return true;
}

/// A status line is listed once for all of its ticks.
bool Neighbours::is_listed(const Passage& passage, std::size_t back) const {
  const std::size_t line = passage.place(back).line;
  return in_superseded_.contains(line) ||
         (!is_line(line) && like_superseded_.contains(symbols_hash(letters_in(passage.text(back)))));
}

void Neighbours::suspect(const Passage& passage, std::size_t back, std::optional<LineIndex::Found> gap) {
  if (!gap || index_.is_marked(*gap) || suspects_.contains(*gap)) return;
  if (!words_in(passage.text(back)).empty() && !is_prompt_drawn_again(passage, back))
    suspects_.try_emplace(*gap, Suspect{passage.place(back).line, {now_, std::string(passage.text(back))}});
}

std::vector<MissingLine> Neighbours::finish() && {
  std::vector<MissingLine> missing;
  for (auto& [gap, each] : suspects_) {
    const auto typed = typings_.find(each.line);
    const bool is_all_there = typed != typings_.end() && typed->second <= index_.count(each.line);
    if (!index_.is_marked(gap) && !is_all_there) missing.push_back(std::move(each.missing));
  }
  std::sort(missing.begin(), missing.end(), [](const MissingLine& a, const MissingLine& b) { return a.text < b.text; });
  return missing;
}

}  // namespace castdedup
