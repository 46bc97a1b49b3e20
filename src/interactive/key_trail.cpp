#include "interactive/key_trail.hpp"

#include "interactive/keys.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kMostKeys = 100;
constexpr Time kShownFor = std::chrono::seconds(5);

}  // namespace

void KeyTrail::hear(const Event& event) {
  // After a move back, the same events are heard again.
  while (!presses_.empty() && presses_.back().event >= event.index) presses_.pop_back();
  if (event.kind != EventKind::Input) return;
  std::string_view bytes = event.data;
  while (const auto key = take_key(bytes, true)) {
    if (key->name.empty()) continue;
    presses_.push_back({event.time, event.index, key->is_text ? key->name : "<" + key->name + ">"});
    if (presses_.size() > kMostKeys) presses_.pop_front();
  }
}

std::string KeyTrail::text(Time now, int cols) const {
  std::string text;
  for (const Press& press : presses_) {
    if (press.time <= now && now - press.time <= kShownFor) text += press.name;
  }
  const int width = text_width(text);
  return std::string(slice_columns(Line(text), width - cols, width).text());
}

}  // namespace castdedup
