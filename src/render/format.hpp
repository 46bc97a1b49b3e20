#pragma once

#include <optional>
#include <ostream>
#include <string_view>

#include "document/document.hpp"
#include "render/text.hpp"

namespace castdedup {

enum class Format { Json, Text };

/// A format's name is also its file suffix, without the dot.
std::optional<Format> format_named(std::string_view name);

void render(std::ostream& out, const Document& document, Format format, const RenderOptions& options = {});

}  // namespace castdedup
