#include "verify/phrase_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace castdedup {

std::uint32_t PhraseSearch::add(std::string_view phrase) {
  std::uint32_t state = 0;
  for (const char byte : phrase) {
    const auto [next, is_new] = edges_.try_emplace(edge(state, byte), static_cast<std::uint32_t>(states_.size()));
    if (is_new) states_.push_back({state, states_[state].depth + 1, 0, byte});
    state = next->second;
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

std::uint32_t PhraseSearch::step(std::uint32_t state, char byte) const {
  for (;; state = states_[state].fallback) {
    if (const auto next = edges_.find(edge(state, byte)); next != edges_.end()) return next->second;
    if (state == 0) return 0;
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
