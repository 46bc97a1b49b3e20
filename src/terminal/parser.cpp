#include "terminal/parser.hpp"

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr char kBell = '\a';
constexpr char kCancel = '\x18';
constexpr char kSubstitute = '\x1a';
constexpr char kEscape = '\x1b';
/// U+009C, which ends a string as `ESC \` does, in UTF-8.
constexpr char kTerminatorLead = '\xc2';
constexpr char kTerminatorTrail = '\x9c';
constexpr std::size_t kEscapeBytes = 4;

bool in_range(char byte, unsigned first, unsigned last) {
  return static_cast<unsigned char>(byte) >= first && static_cast<unsigned char>(byte) <= last;
}

std::size_t utf8_length(char lead) {
  if (in_range(lead, 0xc2, 0xdf)) return 2;
  if (in_range(lead, 0xe0, 0xef)) return 3;
  return in_range(lead, 0xf0, 0xf4) ? 4 : 1;
}

std::size_t run_in_range(std::string_view bytes, unsigned first, unsigned last) {
  std::size_t length = 0;
  while (length < bytes.size() && in_range(bytes[length], first, last)) ++length;
  return length;
}

}  // namespace

std::string Parser::half_read() const {
  const std::string lead(lead_waits_ ? 1 : 0, kTerminatorLead);
  switch (state_) {
    case State::Ground: break;
    case State::Character: return collected_;
    case State::Escape: return "\x1b" + collected_;
    case State::Csi: return "\x1b[" + collected_;
    case State::Osc: return "\x1b]" + collected_ + lead;
    case State::IgnoredString: return "\x1bP" + lead;
  }
  return {};
}

Token Parser::start_sequence(std::string_view& bytes) {
  if (!in_range(bytes.front(), 0x80, 0xff)) return interrupt(bytes);
  const std::size_t length = utf8_length(bytes.front());
  if (run_in_range(bytes.substr(1, length - 1), 0x80, 0xbf) == length - 1)
    return {Token::Kind::Character, take(bytes, length)};
  enter(State::Character);
  collected_ += take(bytes, 1).front();
  return read_character(bytes);
}

Token Parser::continue_sequence(std::string_view& bytes) {
  switch (state_) {
    case State::Character: return read_character(bytes);
    case State::Escape: return read_escape(bytes);
    case State::Csi: return read_csi(bytes);
    default: return read_string(bytes);
  }
}

Token Parser::read_character(std::string_view& bytes) {
  const std::size_t length = utf8_length(collected_.front());
  while (collected_.size() < length) {
    if (bytes.empty()) return {};
    if (!in_range(bytes.front(), 0x80, 0xbf)) break;
    collected_ += take(bytes, 1).front();
  }
  state_ = State::Ground;
  return {Token::Kind::Character, collected_};
}

Token Parser::read_escape(std::string_view& bytes) {
  const char byte = bytes.front();
  if (!is_printable_ascii(byte)) return interrupt(bytes);
  collect(take(bytes, 1), kEscapeBytes);
  if (byte < '0') return {};
  if (collected_ == "[") {
    enter(State::Csi);
  } else if (collected_ == "]") {
    enter(State::Osc);
  } else if (collected_ == "P" || collected_ == "X" || collected_ == "^" || collected_ == "_" || collected_ == "k") {
    enter(State::IgnoredString);
  } else {
    state_ = State::Ground;
    return {Token::Kind::Escape, collected_};
  }
  return {};
}

Token Parser::read_csi(std::string_view& bytes) {
  std::string_view body = take(bytes, run_in_range(bytes, ' ', '?'));
  const bool ends = !bytes.empty() && in_range(bytes.front(), '@', '~');
  if (!ends || !collected_.empty()) {
    collect(body, limits::kCsiBytes);
    body = collected_;
  }
  if (!ends) return bytes.empty() ? Token{} : interrupt(bytes);
  state_ = State::Ground;
  const char final_byte = take(bytes, 1).front();
  return body.size() <= limits::kCsiBytes && csi_.parse(body, final_byte) ? Token{Token::Kind::Csi, {}} : Token{};
}

Token Parser::read_string(std::string_view& bytes) {
  const bool is_osc = state_ == State::Osc;
  if (std::exchange(lead_waits_, false)) {
    if (bytes.front() == kTerminatorTrail) return end_string(take(bytes, 1).front());
    if (is_osc) collect({&kTerminatorLead, 1}, limits::kOscBytes);
  }
  const auto* const end = std::find_if(bytes.begin(), bytes.end(), [](char byte) {
    return byte == kEscape || byte == kBell || byte == kCancel || byte == kSubstitute || byte == kTerminatorLead;
  });
  const std::string_view payload = take(bytes, static_cast<std::size_t>(end - bytes.begin()));
  if (is_osc) collect(payload, limits::kOscBytes);
  if (bytes.empty()) return {};
  // ESC is left to be read again: with its backslash it is a sequence that does nothing.
  const char terminator = bytes.front() == kEscape ? kEscape : take(bytes, 1).front();
  lead_waits_ = terminator == kTerminatorLead;
  return lead_waits_ ? Token{} : end_string(terminator);
}

Token Parser::end_string(char terminator) {
  const bool complete = terminator != kCancel && terminator != kSubstitute && collected_.size() <= limits::kOscBytes;
  return std::exchange(state_, State::Ground) == State::Osc && complete ? Token{Token::Kind::Osc, collected_} : Token{};
}

/// Handles a byte that cannot be part of a sequence. Controls act even in the middle of one.
Token Parser::interrupt(std::string_view& bytes) {
  const char byte = bytes.front();
  if (in_range(byte, 0x80, 0xff)) {
    state_ = State::Ground;
    return {};
  }
  const std::string_view control = take(bytes, 1);
  if (byte == kEscape) enter(State::Escape);
  if (byte == kCancel || byte == kSubstitute) state_ = State::Ground;
  return byte < kCancel ? Token{Token::Kind::Control, control} : Token{};
}

void Parser::enter(State state) {
  state_ = state;
  collected_.clear();
}

/// Keeps one byte past the limit, to tell that it was passed.
void Parser::collect(std::string_view bytes, std::size_t limit) {
  collected_ += bytes.substr(0, limit + 1 - collected_.size());
}

}  // namespace castdedup
