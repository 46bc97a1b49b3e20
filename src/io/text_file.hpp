// What editors do to a text file.
#pragma once

#include <string_view>

#include "io/line_reader.hpp"

namespace castdedup {

bool is_utf16(std::string_view start);

/// Call before any line is read. Throws FileError.
void refuse_utf16(LineReader& lines);

std::string_view without_byte_order_mark(std::string_view line);

/// Without the blanks, CR or byte order mark that editors leave around a line.
std::string_view trim_line(std::string_view line);

}  // namespace castdedup
