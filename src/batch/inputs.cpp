#include "batch/inputs.hpp"

#include <xxhash.h>

#include <algorithm>
#include <array>

#include "base/parse_number.hpp"
#include "batch/file_kind.hpp"
#include "castdedup/file_error.hpp"
#include "io/compressed_output.hpp"

namespace castdedup {
namespace fs = std::filesystem;
namespace {

constexpr std::array<std::string_view, 3> kRecordingSuffixes = {".cast", ".cast.gz", ".cast.zst"};

/// Links are not resolved: the mirror shows the tree as the user named it.
fs::path absolute_path(const fs::path& path) {
  return (fs::current_path() / path / "").lexically_normal().parent_path();
}

fs::path shared_folder(const fs::path& a, const fs::path& b) {
  fs::path shared;
  const auto end = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first;
  std::for_each(a.begin(), end, [&](const fs::path& part) { shared /= part; });
  return shared;
}

FoundInput failure(const fs::path& path, const std::string& cause) {
  return {path, {}, FileError(path, cause).what()};
}

/// A document that lies beside its recording would say all twice.
bool is_lone_document(const fs::path& path) {
  if (std::error_code unknown; !is_named_as(path.native(), {{".json"}}) || !fs::is_regular_file(path, unknown))
    return false;
  const std::string stem = path.native().substr(0, path.native().rfind(".json"));
  const auto is_there = [&](std::string_view suffix) {
    std::error_code unknown;
    return fs::exists(stem + std::string(suffix), unknown);
  };
  return std::ranges::none_of(kRecordingSuffixes, is_there) && evident_kind_of_file(path) == InputKind::Document;
}

void search(const fs::path& top, InFolders wanted, InputFormat format, std::vector<FoundInput>& found) {
  const std::vector<std::string_view> endings = name_endings_of(format);
  const bool takes_documents = wanted == InFolders::RecordingsAndDocuments && format == InputFormat::Cast;
  for (std::vector<fs::path> folders = {top}; !folders.empty();) {
    const fs::path folder = std::move(folders.back());
    folders.pop_back();
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
      std::error_code reported_when_opened;
      if (!entry->is_symlink(reported_when_opened) && entry->is_directory(reported_when_opened)) {
        folders.push_back(entry->path());
      } else if (is_named_as(entry->path().native(), endings)) {
        // Opening a pipe would wait for ever.
        const bool special = entry->is_other(reported_when_opened);
        found.push_back(special ? failure(entry->path(), "not a regular file") : FoundInput{entry->path()});
      } else if (takes_documents && is_lone_document(entry->path())) {
        found.push_back({entry->path()});
      }
    }
    if (error) found.push_back(failure(folder, "cannot list: " + error.message()));
  }
}

}  // namespace

std::vector<FoundInput> find_inputs(const std::vector<std::string>& paths, InFolders wanted, InputFormat format) {
  std::vector<FoundInput> found;
  std::optional<fs::path> root;
  for (const std::string& path : paths) {
    std::error_code error;
    const bool is_folder = path != "-" && fs::is_directory(path, error);
    if (error) {
      // A mistyped path must not move the root, and with it every output.
      found.push_back(failure(path, "cannot open: " + error.message()));
      continue;
    }
    const fs::path folder = is_folder ? absolute_path(path) : absolute_path(path).parent_path();
    root = shared_folder(root.value_or(folder), folder);
    if (is_folder) {
      const std::size_t before = found.size();
      search(path, wanted, format, found);
      if (wanted == InFolders::RecordingsElseDocuments && found.size() == before)
        search(path, InFolders::RecordingsAndDocuments, format, found);
    } else {
      found.push_back({path});
    }
  }
  for (FoundInput& input : found) {
    input.relative = absolute_path(input.path).lexically_relative(root.value_or(fs::current_path()));
  }
  std::stable_sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.relative < b.relative; });
  const auto same_file = [](const auto& a, const auto& b) { return a.relative == b.relative; };
  found.erase(std::unique(found.begin(), found.end(), same_file), found.end());
  return found;
}

std::vector<std::string_view> name_endings_of(InputFormat format) {
  switch (format) {
    case InputFormat::Raw: return {".log", ".raw"};
    case InputFormat::Script: return {".log", ".script", "typescript"};
    case InputFormat::Ttyrec: return {".ttyrec", ".tty", "ttyrecord"};
    default: return {".cast"};
  }
}

bool is_named_as(std::string_view name, std::span<const std::string_view> endings) {
  name = without_compression_suffix(name);
  return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

std::string_view recording_suffix(std::string_view name) {
  for (const std::string_view suffix : kRecordingSuffixes) {
    if (name.ends_with(suffix)) return suffix;
  }
  return {};
}

bool Shard::holds(const fs::path& relative) const {
  return XXH64(relative.c_str(), relative.native().size(), 0) % count == index - 1;
}

std::optional<Shard> parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const auto index = parse_number<unsigned>(text.substr(0, slash));
  const auto count = parse_number<unsigned>(text.substr(slash + 1));
  if (!index || !count || *index < 1 || *index > *count) return std::nullopt;
  return Shard{*index, *count};
}

}  // namespace castdedup
