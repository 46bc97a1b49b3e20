// How numbers and names are put for people, the same in every format and message.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "document/document.hpp"
#include "document/overview.hpp"

namespace castdedup {

/// `60,000`
std::string with_thousands(std::uint64_t number);

/// `1 line`, `4,000 lines`
std::string counted(std::uint64_t number, std::string_view noun);

/// `812 B`, `1.5 MiB`
std::string byte_size(std::uint64_t bytes);

/// `2:03`, `1:02:03`
std::string short_time(Time time);

/// `2026-03-01 14:02`, in UTC.
std::string date_and_time(std::int64_t timestamp);

/// `exit 1, 2 commands failed`, or nothing if no outcome is known.
std::string outcome_of(const Overview& overview);

/// `60,000 → 4,000 lines, 15.0x, 108 epochs`
std::string reduction(std::size_t raw_lines, std::size_t clean_lines, std::size_t epochs);

/// The recording's title, else its file name.
std::string title_of(const Source& source);

/// The section's label, else a name for its type.
std::string label_of(const Section& section);

}  // namespace castdedup
