#include "interactive/keys.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "cast/character_joiner.hpp"
#include "terminal/csi.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr char kEscape = '\x1b';
// Modifier bits, in a parameter that is one more than their sum.
constexpr int kShift = 1;
constexpr int kControl = 4;
// Mouse buttons.
constexpr int kLeftButton = 0;
constexpr int kLeftDrag = 32;
constexpr int kWheelUp = 64;
constexpr int kWheelDown = 65;

Key character_key(char32_t character) {
  switch (character) {
    case '\r':
    case '\n': return {"enter"};
    case '\t': return {"tab"};
    case '\b':
    case 0x7f: return {"backspace"};
    case kEscape: return {"escape"};
    default: break;
  }
  if (character < ' ')
    return {std::string("ctrl-") + static_cast<char>(std::tolower(static_cast<int>(character) + '@'))};
  Key key{.is_text = !is_control(character)};
  if (key.is_text) append_character(key.name, character);
  return key;
}

/// Programs can ask a terminal to send every key with its code and modifiers, in kitty's form or in xterm's.
Key coded_key(int code, int modifiers) {
  const bool has_control_code = code <= ' ' || (code >= '@' && code <= 'z' && code != '`');
  if ((modifiers & kControl) != 0 && !has_control_code) return {};
  return character_key(static_cast<char32_t>((modifiers & kControl) != 0 ? code & 0x1f : code));
}

Key mouse_key(const Csi& csi) {
  if (csi.final_byte != 'M') return {};
  if (csi[0] == kWheelUp || csi[0] == kWheelDown) return {csi[0] == kWheelUp ? "up" : "down"};
  return csi[0] == kLeftButton || csi[0] == kLeftDrag ? Key{"click", false, csi[1] - 1, csi[2] - 1} : Key{};
}

Key sequence_key(const Csi& csi) {
  static const std::map<int, std::string> by_letter = {
      {'A', "up"},  {'B', "down"},     {'C', "right"},      {'D', "left"},        {'H', "home"},
      {'F', "end"}, {'a', "shift-up"}, {'b', "shift-down"}, {'c', "shift-right"}, {'d', "shift-left"}};
  static const std::map<int, std::string> by_number = {{1, "home"},      {4, "end"},  {5, "page-up"},
                                                       {6, "page-down"}, {7, "home"}, {8, "end"}};
  if (csi.prefix != 0) return csi.prefix == '<' ? mouse_key(csi) : Key{};
  const int modifiers = csi.at_least_one(1) - 1;
  const bool released = csi.is_subparameter(2) && csi[2] == 3;
  if (released) return {};
  if (csi.final_byte == 'u') return coded_key(csi[0], modifiers);
  if (csi.final_byte == '~' && csi[0] == 27) return coded_key(csi[2], modifiers);
  const auto& names = csi.final_byte == '~' ? by_number : by_letter;
  const auto found = names.find(csi.final_byte == '~' ? csi[0] : csi.final_byte);
  if (found == names.end()) return {};
  return {((modifiers & kShift) != 0 ? "shift-" : "") + found->second};
}

std::optional<Key> take_sequence(std::string_view& bytes, bool complete) {
  const auto* const last =
      std::find_if(bytes.begin() + 2, bytes.end(), [](char byte) { return byte < ' ' || byte > '?'; });
  if (last == bytes.end() && !complete) return std::nullopt;
  const bool ends = last != bytes.end() && *last >= '@';
  Csi csi;
  const bool sound = ends && csi.parse({bytes.begin() + 2, last}, *last);
  bytes = {last + (ends ? 1 : 0), bytes.end()};
  return sound ? sequence_key(csi) : Key{};
}

}  // namespace

std::optional<Key> take_key(std::string_view& bytes, bool complete) {
  if (bytes.starts_with("\x1b[") || bytes.starts_with("\x1bO")) return take_sequence(bytes, complete);
  const bool unfinished = bytes == "\x1b" || CharacterJoiner().join(bytes.substr(0, 4)).empty();
  if (bytes.empty() || (unfinished && !complete)) return std::nullopt;
  return character_key(take_character(bytes));
}

}  // namespace castdedup
