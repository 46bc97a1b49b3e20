#pragma once

#include <array>
#include <optional>
#include <ostream>
#include <string_view>

#include "document/document.hpp"
#include "render/text.hpp"

namespace castdedup {

/// In the order of `Format`. A format's name is also its file suffix, without the dot.
constexpr std::array<std::string_view, 5> kFormatNames = {"json", "txt", "ansi", "md", "html"};

/// Also knows their other common names and suffixes, such as `markdown` and `htm`, in either case.
std::optional<Format> format_named(std::string_view name);

constexpr std::string_view name_of(Format format) {
  return kFormatNames.at(static_cast<std::size_t>(format));
}

constexpr bool shows_only_lines(Format format, const RenderOptions& options) {
  return (format == Format::Text || format == Format::Ansi) && !options.superseded;
}

void render(std::ostream& out, const Document& document, Format format, const RenderOptions& options = {});

}  // namespace castdedup
