#include "io/text_file.hpp"

#include <algorithm>

#include "castdedup/file_error.hpp"

namespace castdedup {

bool is_utf16(std::string_view start) {
  using namespace std::string_view_literals;
  return start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff") || start.starts_with("{\0"sv) ||
         start.starts_with("\0{"sv);
}

void refuse_utf16(LineReader& lines) {
  if (is_utf16(lines.peek_bytes(2)))
    throw FileError(lines.input().name(), 1, "the text is UTF-16, not UTF-8; convert it with iconv");
}

std::string_view without_byte_order_mark(std::string_view line) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  return line.substr(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::string_view trim_line(std::string_view line) {
  constexpr std::string_view kBlanks = " \t\r";
  line = without_byte_order_mark(line);
  line.remove_prefix(std::min(line.find_first_not_of(kBlanks), line.size()));
  return line.substr(0, line.find_last_not_of(kBlanks) + 1);
}

}  // namespace castdedup
