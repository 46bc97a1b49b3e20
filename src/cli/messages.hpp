// Everything but results goes to standard error, through here. File names and recorded text are made printable.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cast/reader.hpp"

namespace castdedup {

enum class Verbosity { Quiet, Normal, Verbose };

void set_up_messages();
void set_verbosity(Verbosity verbosity);
Verbosity verbosity();

void log_error(std::string_view message);
void log_warning(std::string_view message);
void log_summary(std::string_view message);
void log_explanation(std::string_view message);

/// Opens a recording whose damaged lines are logged as warnings.
CastReader open_recording(const std::string& path, ReadOptions options = {});

/// `60,000`
std::string with_thousands(std::uint64_t number);

}  // namespace castdedup
