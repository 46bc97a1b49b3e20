#include "batch/plan.hpp"

#include <fmt/core.h>

#include <set>

#include "io/compressed_output.hpp"

namespace castdedup {
namespace fs = std::filesystem;
namespace {

/// The names, relative to the output folder, that no output may take.
std::set<fs::path> reserved_names(const std::vector<FoundInput>& inputs, const fs::path& folder) {
  std::set<fs::path> names = {kIndexPage};
  std::error_code reported_when_opened;
  const fs::path real_folder = fs::weakly_canonical(fs::absolute(folder), reported_when_opened);
  for (const FoundInput& input : inputs) {
    names.insert(fs::canonical(input.path, reported_when_opened).lexically_relative(real_folder));
    fs::path parent;
    for (const fs::path& part : input.relative.parent_path()) names.insert(parent /= part);
  }
  return names;
}

std::string without_suffix(const fs::path& relative) {
  const std::string& name = relative.native();
  const std::string_view suffix = recording_suffix(name);
  if (!suffix.empty()) return name.substr(0, name.size() - suffix.size());
  const std::string_view plain = without_compression_suffix(name);
  return fs::path(plain.ends_with(".json") ? plain : name).replace_extension();
}

}  // namespace

std::vector<Job> plan_outputs(const std::vector<FoundInput>& inputs, const fs::path& folder, Format format) {
  std::set<fs::path> taken = reserved_names(inputs, folder);
  std::vector<Job> jobs;
  for (const FoundInput& input : inputs) {
    Job& job = jobs.emplace_back(Job{input});
    if (!input.error.empty()) continue;
    job.output = fmt::format("{}.{}", without_suffix(input.relative), name_of(format));
    for (int attempt = 1; !taken.insert(job.output).second; ++attempt) {
      job.output = fmt::format("{}{}.{}", input.relative.native(), attempt == 1 ? "" : fmt::format("~{}", attempt),
                               name_of(format));
    }
  }
  return jobs;
}

}  // namespace castdedup
