#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cast/input_format.hpp"

namespace castdedup {

struct FoundInput {
  /// As the user would type it.
  std::string path;
  /// From the deepest folder that holds everything that was asked for. No two inputs share one.
  std::filesystem::path relative;
  /// Set for what is missing or cannot be listed; it counts as one failed input.
  std::string error;
};

/// `RecordingsElseDocuments` takes documents only from a named folder that has no recording at any depth.
enum class InFolders { Recordings, RecordingsAndDocuments, RecordingsElseDocuments };

/// The files that are named, and the recordings at any depth in the folders, sorted by relative path.
/// Links to files are followed. Links to folders are followed only when named, so no cycle can trap the search.
std::vector<FoundInput> find_inputs(const std::vector<std::string>& paths, InFolders wanted = InFolders::Recordings,
                                    InputFormat format = InputFormat::Cast);

/// How the files of a format are known in a folder.
std::vector<std::string_view> name_endings_of(InputFormat format);
/// A last `.gz` or `.zst` may follow the ending.
bool is_named_as(std::string_view name, std::span<const std::string_view> endings);

/// `.cast`, `.cast.gz` or `.cast.zst` if the name ends so, else empty.
std::string_view recording_suffix(std::string_view name);

/// Part `index` of `count`, from 1.
struct Shard {
  unsigned index = 1;
  unsigned count = 1;

  /// Depends on nothing but the path, so machines agree without talking, and other files do not move it.
  bool holds(const std::filesystem::path& relative) const;
};

/// Reads `I/N`.
std::optional<Shard> parse_shard(std::string_view text);

}  // namespace castdedup
