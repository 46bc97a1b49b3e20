#pragma once

#include "secrets/glimpse.hpp"
#include "terminal/parser.hpp"

namespace castdedup {

/// Reads bytes as they come, without a terminal. So it sees what no screen shows: text that is concealed or at once
/// written over, and what is inside a link, a title or any other control string. Any sequence but a style ends a line.
class StreamLookout {
 public:
  StreamLookout(Medium medium, bool is_traced, const Glimpses& next) : is_traced_(is_traced), next_(next) {
    glimpse_.medium = medium;
  }

  void feed(std::string_view bytes, Time time);
  void finish() { next_(glimpse_); }

 private:
  void add(std::string_view text, ByteOffset offset);
  void add_unprinted(std::string_view bytes, ByteOffset offset);
  void end_line();
  void pass_on();

  bool is_traced_;
  const Glimpses& next_;
  Parser parser_;
  ByteOffset offset_ = 0;
  Glimpse glimpse_;
};

/// Makes text of keys. A line that is corrected comes again as it then reads.
class KeyEditor {
 public:
  std::string edit(std::string_view keys);

 private:
  std::string line_;
  bool is_corrected_ = false;
};

}  // namespace castdedup
