#include "verify/phrase_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace castdedup {
namespace {

/// Of the phrases that end at one place, only this many are asked how they stand there. It keeps the time linear.
constexpr int kMostNested = 8;

}  // namespace

std::uint32_t PhraseSearch::add(std::string_view phrase) {
  std::uint32_t state = 0;
  for (const char byte : phrase) {
    std::uint32_t next = child(state, byte);
    if (next == 0) {
      next = static_cast<std::uint32_t>(states_.size());
      if (next != state + 1) {
        edges_.emplace(edge(state, byte), next);
        states_[state].branches = true;
      }
      states_.push_back({state, states_[state].depth + 1, 0, 0, byte});
    }
    state = next;
  }
  return states_[state].phrase = state;
}

void PhraseSearch::read(std::string_view text, const std::vector<bool>& joins) {
  if (!std::exchange(linked_, true)) link();
  const auto is_joined = [&](std::size_t place) { return place < joins.size() && joins[place]; };
  for (std::size_t place = 0; place < text.size(); ++place) {
    joins_.push_back(is_joined(place));
    state_ = step(state_, text[place]);
    note_phrases(is_joined(place + 1));
  }
}

void PhraseSearch::note_phrases(bool is_end_joined) {
  int nested = 0;
  for (std::uint32_t phrase = states_[state_].phrase; phrase != 0 && !states_[phrase].is_waived;) {
    State& state = states_[phrase];
    state.is_waived = ++nested > kMostNested;
    const bool start = !state.is_waived && joins_[joins_.size() - state.depth];
    const bool end = !state.is_waived && is_end_joined;
    state.finds |= bit({start, end}) | bit({start, true}) | bit({true, end}) | bit({true, true});
    phrase = states_[state.fallback].phrase;
  }
}

std::uint32_t PhraseSearch::child(std::uint32_t state, char byte) const {
  if (state + 1 < states_.size() && states_[state + 1].parent == state && states_[state + 1].byte == byte)
    return state + 1;
  const auto next = states_[state].branches ? edges_.find(edge(state, byte)) : edges_.end();
  return next == edges_.end() ? 0 : next->second;
}

std::uint32_t PhraseSearch::step(std::uint32_t state, char byte) const {
  for (;; state = states_[state].fallback) {
    if (const std::uint32_t next = child(state, byte); next != 0 || state == 0) return next;
  }
}

void PhraseSearch::link() {
  std::vector<std::uint32_t> order(states_.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](std::uint32_t a, std::uint32_t b) { return states_[a].depth < states_[b].depth; });
  for (const std::uint32_t number : order) {
    State& state = states_[number];
    if (state.depth > 1) state.fallback = step(states_[state.parent].fallback, state.byte);
    if (state.phrase == 0) state.phrase = states_[state.fallback].phrase;
  }
}

}  // namespace castdedup
