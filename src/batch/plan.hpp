#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "batch/inputs.hpp"
#include "render/format.hpp"
#include "render/html_page.hpp"

namespace castdedup {

/// In the output folder.
constexpr std::string_view kReceiptFolder = ".castdedup";

struct Job {
  FoundInput input;
  /// Relative to the output folder.
  std::filesystem::path output;
};

/// Gives each input an output of its own: `a.json` for `a.cast.gz`, or `a.cast.gz.json` if that name belongs to
/// another output, an input, a folder or the index page. Shards plan all inputs, and so agree on the names.
std::vector<Job> plan_outputs(const std::vector<FoundInput>& inputs, const std::filesystem::path& folder,
                              Format format);

}  // namespace castdedup
