#include "render/format.hpp"

#include "render/json_writer.hpp"

namespace castdedup {

std::optional<Format> format_named(std::string_view name) {
  if (name == "json") return Format::Json;
  if (name == "txt") return Format::Text;
  return std::nullopt;
}

void render(std::ostream& out, const Document& document, Format format, const RenderOptions& options) {
  switch (format) {
    case Format::Json: return write_json(out, document);
    case Format::Text: return write_text(out, document, options);
  }
}

}  // namespace castdedup
