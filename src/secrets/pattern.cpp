#include "secrets/pattern.hpp"

#include <re2/re2.h>

#include <mutex>
#include <optional>
#include <stdexcept>

namespace castdedup {

struct Pattern::State {
  std::string source;
  std::once_flag once;
  std::optional<RE2> compiled;
};

Pattern::Pattern(std::string source) : state_(std::make_shared<State>()) {
  state_->source = std::move(source);
}

Pattern Pattern::checked(std::string source) {
  Pattern pattern(std::move(source));
  if (!pattern.compiled().ok()) throw std::invalid_argument(pattern.compiled().error());
  return pattern;
}

const std::string& Pattern::source() const {
  return state_->source;
}

const RE2& Pattern::compiled() const {
  std::call_once(state_->once, [this] { state_->compiled.emplace(state_->source, RE2::Quiet); });
  return *state_->compiled;
}

bool Pattern::is_in(std::string_view text) const {
  return RE2::PartialMatch(text, compiled());
}

}  // namespace castdedup
