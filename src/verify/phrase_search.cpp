#include "verify/phrase_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace castdedup {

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
      states_.push_back({state, states_[state].depth + 1, 0, byte});
    }
    state = next;
  }
  return state;
}

void PhraseSearch::read(std::string_view text) {
  if (!std::exchange(linked_, true)) link();
  for (const char byte : text) {
    state_ = step(state_, byte);
    for (std::uint32_t suffix = state_; !states_[suffix].reached; suffix = states_[suffix].fallback)
      states_[suffix].reached = true;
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
  }
}

}  // namespace castdedup
