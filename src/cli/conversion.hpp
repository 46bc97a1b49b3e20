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
};

/// Converts a recording, with warnings, explanations and a progress bar on standard error.
Document convert_file(const std::string& path, const ReadOptions& read = {}, ConvertOptions options = {});

}  // namespace castdedup
