#include "interactive/keyboard_modes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace castdedup {
namespace {

/// Terminals, too, forget the oldest entries.
constexpr std::size_t kDeepestStack = 16;
constexpr int kModifyOtherKeys = 4;

void change_flags(std::vector<int>& stack, const Csi& csi) {
  constexpr int kAdd = 2;
  constexpr int kRemove = 3;
  if (csi.prefix == '>') {
    stack.push_back(csi[0]);
    if (stack.size() > kDeepestStack) stack.erase(stack.begin() + 1);
  } else if (csi.prefix == '<') {
    stack.resize(stack.size() - std::min(static_cast<std::size_t>(csi.at_least_one(0)), stack.size()));
    if (stack.empty()) stack.push_back(0);
  } else if (csi.prefix == '=') {
    const int kept = csi[1] == kAdd || csi[1] == kRemove ? stack.back() : 0;
    stack.back() = csi[1] == kRemove ? kept & ~csi[0] : kept | csi[0];
  }
}

}  // namespace

void KeyboardModes::see(std::string_view output) {
  while (!output.empty()) {
    const Token token = parser_.next(output);
    if (token.kind == Token::Kind::Csi) apply(parser_.csi());
    if (token.kind == Token::Kind::Escape && token.text == "c") *this = {};
  }
}

std::string KeyboardModes::request(bool for_alternate) const {
  const std::vector<int>& stack = stacks_.at(for_alternate ? 1 : 0);
  std::string out = stack.front() == 0 ? "" : fmt::format("\x1b[={}u", stack.front());
  for (auto flags = stack.begin() + 1; flags != stack.end(); ++flags) out += fmt::format("\x1b[>{}u", *flags);
  return modify_other_keys_ == 0 ? out : out + fmt::format("\x1b[>{};{}m", kModifyOtherKeys, modify_other_keys_);
}

void KeyboardModes::apply(const Csi& csi) {
  if (csi.final_byte == 'u') change_flags(stacks_.at(on_alternate_ ? 1 : 0), csi);
  if (csi.prefix == '>' && csi.final_byte == 'm' && csi[0] == kModifyOtherKeys) modify_other_keys_ = csi[1];
  if (csi.switches_screen()) on_alternate_ = csi.final_byte == 'h';
}

}  // namespace castdedup
