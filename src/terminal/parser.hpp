// Splits bytes into text and sequences. libtsm's own parser is not used: it misreads common sequences,
// cannot be copied, and erases without telling. See docs/terminal.md.
#pragma once

#include <string>
#include <string_view>

#include "terminal/csi.hpp"
#include "text/text_run.hpp"
#include "text/unicode.hpp"

namespace castdedup {

struct Token {
  enum class Kind {
    /// Bytes that mean nothing, or nothing yet.
    None,
    /// `text` is printable ASCII.
    Ascii,
    /// `text` is two or more of `is_border`.
    Borders,
    /// `text` is one character beyond ASCII, or bytes that fail to be one.
    Character,
    /// `text` is one C0 control.
    Control,
    /// `text` is what follows ESC.
    Escape,
    /// See `Parser::csi`.
    Csi,
    /// `text` is the payload.
    Osc,
  };

  Kind kind = Kind::None;
  std::string_view text;

  bool prints() const { return kind == Kind::Ascii || kind == Kind::Borders || kind == Kind::Character; }
};

class Parser {
 public:
  /// Without `text_runs`, each character is a token of its own, and every sequence goes through the states.
  explicit Parser(bool text_runs = true) : text_runs_(text_runs) {}

  /// Takes one token from non-empty `bytes`. It is valid until the next call.
  Token next(std::string_view& bytes) {
    if (state_ == State::Ground) {
      if (is_printable_ascii(bytes.front()))
        return {Token::Kind::Ascii, take(bytes, text_runs_ ? ascii_run_length(bytes) : 1)};
      if (bytes.front() == '\r' || bytes.front() == '\n') return {Token::Kind::Control, take(bytes, 1)};
      if (text_runs_ && csi_.take_plain(bytes)) return {Token::Kind::Csi, {}};
      if (text_runs_ && starts_with_symbol(bytes)) return take_symbols(bytes);
    }
    // Handing on a copy lets the caller keep its bytes in registers.
    std::string_view rest = bytes;
    const Token token = state_ == State::Ground ? start_sequence(rest) : continue_sequence(rest);
    bytes.remove_prefix(bytes.size() - rest.size());
    return token;
  }

  const Csi& csi() const { return csi_; }

  /// Whether the next bytes are the payload of OSC, DCS or the like.
  bool is_in_string() const { return state_ == State::Osc || state_ == State::IgnoredString; }

  /// Bytes that bring a new parser to this one's state.
  std::string half_read() const;

 private:
  enum class State { Ground, Character, Escape, Csi, Osc, IgnoredString };

  static std::string_view take(std::string_view& bytes, std::size_t count) {
    const std::string_view taken(bytes.data(), count);
    bytes.remove_prefix(count);
    return taken;
  }

  static Token take_symbols(std::string_view& bytes) {
    const std::size_t borders = border_run_length(bytes);
    if (borders > 1) return {Token::Kind::Borders, take(bytes, borders * kBorderBytes)};
    return {Token::Kind::Character, take(bytes, kSymbolBytes)};
  }

  Token start_sequence(std::string_view& bytes);
  Token continue_sequence(std::string_view& bytes);
  Token read_character(std::string_view& bytes);
  Token read_escape(std::string_view& bytes);
  Token read_csi(std::string_view& bytes);
  Token read_string(std::string_view& bytes);
  Token end_string(char terminator);
  Token interrupt(std::string_view& bytes);
  void enter(State state);
  void collect(std::string_view bytes, std::size_t limit);

  bool text_runs_;
  State state_ = State::Ground;
  std::string collected_;
  /// The last byte of a string may be the first of its terminator.
  bool lead_waits_ = false;
  Csi csi_;
};

}  // namespace castdedup
