#include "verify/checking.hpp"

#include <sstream>

namespace castdedup::testing {

Document document_with(std::string_view lines, std::string_view superseded) {
  Document document;
  std::istringstream kept{std::string(lines)};
  for (std::string line; std::getline(kept, line);) document.lines.push_back(Line(line));
  std::istringstream listed{std::string(superseded)};
  for (std::string line; std::getline(listed, line);) document.superseded.push_back({.lines = {Line(line)}});
  return document;
}

Verification verified(const Document& document, const Recording& recording) {
  CastReader reader = read_cast(recording.cast());
  return verify(reader, document);
}

std::string missing_from(const Document& document, const Recording& recording) {
  std::string text;
  for (const MissingLine& line : verified(document, recording).missing)
    text += line.text.substr(0, line.text.find_last_not_of(' ') + 1) + "\n";
  return text;
}

}  // namespace castdedup::testing
