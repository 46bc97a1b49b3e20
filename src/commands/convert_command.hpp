#pragma once

#include <optional>
#include <string>

#include "cast/reader.hpp"
#include "dedup/convert.hpp"
#include "render/format.hpp"

namespace castdedup {

/// Everything that decides what a recording becomes.
struct Conversion {
  ReadOptions read;
  ConvertOptions convert;
  RenderOptions render;
  std::optional<Format> format;
};

struct ConvertArguments {
  std::string input;
  std::string output = "-";
  Conversion conversion;
};

int run_convert(const ConvertArguments& arguments);

/// Converts a recording, with warnings, explanations and a progress bar on standard error.
Document convert_file(const std::string& path, const ReadOptions& read = {}, ConvertOptions options = {});

/// The format that was asked for, else the one that the output's suffix names, else JSON; but a terminal gets ANSI,
/// or plain text under NO_COLOR.
Format choose_format(std::optional<Format> asked, const std::string& output);

}  // namespace castdedup
