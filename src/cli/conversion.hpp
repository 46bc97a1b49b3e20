#pragma once

#include <optional>
#include <string>

#include "cast/reader.hpp"
#include "cli/secret_options.hpp"
#include "dedup/convert.hpp"
#include "render/format.hpp"

namespace castdedup {

/// Everything that decides what a recording becomes.
struct Conversion {
  ReadOptions read;
  ConvertOptions convert;
  RenderOptions render;
  std::optional<Format> format;
  SecretOptions secrets;
  bool unwraps = false;
};

/// Converts a recording, with warnings, explanations and a progress bar on standard error. It takes a stored document
/// as well, unless the events of its lines are needed.
Document load_document(const std::string& path, const Conversion& conversion, bool needs_events = false);

}  // namespace castdedup
