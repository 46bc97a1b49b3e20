// The JSON value that a recording opens with: a header line in v2 and v3, the whole recording in v1.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "cast/header.hpp"
#include "castdedup/file_error.hpp"
#include "io/line_reader.hpp"

namespace castdedup {

/// An entry of a v1 recording's `stdout`. A damaged one has no delay.
struct StoredOutput {
  std::optional<double> delay;
  std::string data;
  std::size_t line = 0;
};

struct Opening {
  Header header;
  std::size_t header_line = 0;
  /// As written. The header's is 1 if it has v1's events.
  int claimed_version = 0;
  /// v1 may give its size after its events, so they are all read first.
  std::deque<StoredOutput> outputs;
  /// Why a v1 recording ends early.
  std::optional<FileError> damage;
  /// An unknown key of the header that holds a list of lists, as if it were the events.
  std::string unread_list;
};

/// Throws FileError if the input is no recording.
Opening read_opening(LineReader& lines);

/// The header on a later line, where `cat` has put another recording.
std::optional<Header> read_later_header(std::string_view line);

/// The cause to give for JSON that nests past the limit.
std::string nesting_refusal();

}  // namespace castdedup
