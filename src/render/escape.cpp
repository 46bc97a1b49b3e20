#include "render/escape.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

bool is_one_of(char byte, std::string_view bytes) {
  return bytes.find(byte) != std::string_view::npos;
}

bool ends_in_www(std::string_view text) {
  return text.size() >= 3 && in_small_letters(text.substr(text.size() - 3)) == "www";
}

/// Encodes all but ASCII letters, digits and `kept`.
std::string percent_encode(std::string_view text, std::string_view kept) {
  std::string encoded;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (is_alphanumeric(byte) || is_one_of(byte, kept)) {
      encoded += byte;
    } else {
      encoded += fmt::format("%{:02X}", code);
    }
  }
  return encoded;
}

/// Whether what follows an `@` makes a mention or a mail address. `user@host` is neither.
bool starts_address(std::string_view text, std::size_t at) {
  if (at < 2 || !is_alphanumeric(text[at - 2])) return text[at] != ' ';
  while (at < text.size() && (is_alphanumeric(text[at]) || is_one_of(text[at], "-_"))) ++at;
  return text.substr(at).starts_with('.');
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
  const std::string safe = printable(text);
  for (std::size_t at = 0; at < safe.size(); ++at) {
    const char byte = safe[at];
    // GitHub makes a link of a bare `ftp://` or `www.`, and mathematics of `$`.
    const bool completes_link = (byte == '/' && escaped.ends_with(':')) || (byte == '.' && ends_in_www(escaped));
    // Mail addresses and mentions are found after escapes have been read, so it takes a comment to part them.
    if (escaped.ends_with('@') && starts_address(safe, at)) escaped += "<!---->";
    if (is_one_of(byte, "\\`*_[]<>&|~#$") || completes_link) escaped += '\\';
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
  const std::string scheme = in_small_letters(link.substr(0, link.find(':') + 1));
  if (scheme != "http:" && scheme != "https:" && scheme != "mailto:") return {};
  return percent_encode(link, "-._~:/?#[]@!$&()*+,;=%");
}

std::string link_to_file(std::string_view path) {
  return percent_encode(path, "-._~/");
}

}  // namespace castdedup
