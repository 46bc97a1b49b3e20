#include "dedup/typing.hpp"

#include <algorithm>

#include "dedup/key.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {

bool is_keystroke(std::string_view before, std::string_view after) {
  constexpr std::size_t kMostKeys = 2;
  if (after.size() <= before.size() || !after.starts_with(before)) return false;
  after.remove_prefix(before.size());
  const auto is_lead_byte = [](char byte) { return (byte & 0xc0) != 0x80; };
  return static_cast<std::size_t>(std::count_if(after.begin(), after.end(), is_lead_byte)) <= kMostKeys;
}

void TypingWatch::see(const std::vector<std::string_view>& rows, Time now) {
  std::vector<std::string> keys;
  for (const std::string_view row : rows) {
    if (std::string key = words_of(row); !key.empty()) keys.push_back(std::move(key));
  }
  const auto continued = std::find_if(keys.begin(), keys.end(), [&](const std::string& key) {
    return !typed_.empty() && is_keystroke(typed_.back().key, key);
  });
  if (continued != keys.end()) {
    typed_.back() = {*continued, typed_.back().start, typed_.back().keystrokes + 1};
  } else if (const auto begun =
                 std::find_first_of(keys.begin(), keys.end(), last_keys_.begin(), last_keys_.end(),
                                    [](const auto& after, const auto& before) { return is_keystroke(before, after); });
             begun != keys.end()) {
    if (!typed_.empty() && typed_.back().keystrokes < thresholds::kBoxKeystrokes) typed_.pop_back();
    typed_.push_back({*begun, now, 1});
  }
  last_keys_ = std::move(keys);
}

void TypingWatch::mark_prompts(ShownLines& lines) {
  std::erase_if(typed_, [](const Typed& typed) { return typed.keystrokes < thresholds::kBoxKeystrokes; });
  if (typed_.empty()) return;
  // Two or three words of a line are enough to know it by.
  constexpr std::size_t kOpening = 12;
  // A wrapped prompt is typed as several rows, but only the first starts a section.
  bool follows_typed = false;
  for (ShownLine& line : lines) {
    if (!has_words(line.text())) {
      follows_typed = false;
      continue;
    }
    const std::string key = words_of(line.text()).substr(0, kOpening);
    const auto next = std::upper_bound(typed_.begin(), typed_.end(), line.since + thresholds::kStood,
                                       [](Time time, const Typed& typed) { return time < typed.start; });
    constexpr std::ptrdiff_t kRowsOfOnePrompt = 4;
    const auto first = next - std::min(kRowsOfOnePrompt, next - typed_.begin());
    const bool typed =
        std::any_of(first, next, [&](const Typed& each) { return key.starts_with(each.key.substr(0, kOpening)); });
    line.prompt |= typed && !follows_typed;
    follows_typed = typed;
  }
}

}  // namespace castdedup::dedup
