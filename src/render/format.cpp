#include "render/format.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "render/ansi.hpp"
#include "render/html.hpp"
#include "render/json_writer.hpp"
#include "render/markdown.hpp"
#include "text/unicode.hpp"

namespace castdedup {

std::optional<Format> format_named(std::string_view name) {
  static const std::map<std::string, Format> kOtherNames = {
      {"text", Format::Text}, {"ans", Format::Ansi}, {"markdown", Format::Markdown}, {"htm", Format::Html}};
  const std::string small = in_small_letters(name);
  if (const auto other = kOtherNames.find(small); other != kOtherNames.end()) return other->second;
  const auto* const found = std::find(kFormatNames.begin(), kFormatNames.end(), small);
  if (found == kFormatNames.end()) return std::nullopt;
  return static_cast<Format>(found - kFormatNames.begin());
}

void render(std::ostream& out, const Document& document, Format format, const RenderOptions& options) {
  switch (format) {
    case Format::Json: return write_json(out, document);
    case Format::Text: return write_text(out, document, options);
    case Format::Ansi: return write_ansi(out, document, options);
    case Format::Markdown: return write_markdown(out, document, options);
    case Format::Html: return write_html(out, document, options);
  }
}

}  // namespace castdedup
