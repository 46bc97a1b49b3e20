#include "render/escape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

bool is_one_of(char byte, std::string_view bytes) {
  return bytes.find(byte) != std::string_view::npos;
}

/// Encodes all but ASCII letters, digits and `kept`.
std::string percent_encode(std::string_view text, std::string_view kept) {
  std::string encoded;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if ((code < 0x80 && std::isalnum(code) != 0) || is_one_of(byte, kept)) {
      encoded += byte;
    } else {
      encoded += fmt::format("%{:02X}", code);
    }
  }
  return encoded;
}

}  // namespace

void append_html(std::string& out, std::string_view printable_text) {
  for (const char byte : printable_text) {
    switch (byte) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      default: out += byte;
    }
  }
}

std::string escape_html(std::string_view text) {
  std::string escaped;
  append_html(escaped, printable(text));
  return escaped;
}

std::string escape_markdown(std::string_view text) {
  std::string escaped;
  for (const char byte : printable(text)) {
    // GitHub makes a link of a bare `ftp://`, and mathematics of `$`.
    if (is_one_of(byte, "\\`*_[]<>&|~#$") || (byte == '/' && escaped.ends_with(':'))) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

std::string escape_csv(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  std::string cell = first != std::string_view::npos && is_one_of(text[first], "=+-@") ? "'" : "";
  for (const char byte : printable(text)) cell.append(byte == '"' ? 2 : 1, byte);
  // Spreadsheets in much of the world split at a semicolon too.
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

std::string live_link(std::string_view link) {
  std::string scheme(link.substr(0, link.find(':') + 1));
  std::transform(scheme.begin(), scheme.end(), scheme.begin(), [](unsigned char byte) { return std::tolower(byte); });
  if (scheme != "http:" && scheme != "https:" && scheme != "mailto:") return {};
  return percent_encode(link, "-._~:/?#[]@!$&()*+,;=%");
}

std::string link_to_file(std::string_view path) {
  return percent_encode(path, "-._~/");
}

}  // namespace castdedup
