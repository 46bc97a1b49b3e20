#include "batch/file_kind.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <optional>
#include <set>
#include <tuple>

#include "batch/inputs.hpp"
#include "castdedup/file_error.hpp"
#include "io/output.hpp"
#include "io/text_file.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kTellingBytes = std::size_t{64} << 10U;

std::optional<InputKind> evident_kind(std::string_view start) {
  if (start.starts_with("Script started on ")) return InputKind::Recording;
  while ((start = trim_line(start)).starts_with('#') || start.starts_with('\n')) {
    start.remove_prefix(std::min(start.find('\n'), start.size() - 1) + 1);
  }
  // Keys, because a tool that sorts them puts "format" after a list of any length.
  std::set<std::string> keys;
  const auto collect = [&](int depth, nlohmann::json::parse_event_t event, nlohmann::json& value) {
    if (depth == 1 && event == nlohmann::json::parse_event_t::key) keys.insert(value.get<std::string>());
    return depth == 0;
  };
  std::ignore = nlohmann::json::parse(start, collect, false);
  if (keys.contains("width") || keys.contains("term") || keys.contains("stdout")) return InputKind::Recording;
  if (keys.contains("files")) return InputKind::Report;
  if (keys.contains("format") || keys.contains("epochs")) return InputKind::Document;
  return std::nullopt;
}

}  // namespace

std::optional<InputKind> evident_kind_of_file(const std::string& path) {
  try {
    return evident_kind(Input::open(path).start(kTellingBytes));
  } catch (const FileError&) {
    return std::nullopt;
  }
}

InputKind kind_of(std::string_view start) {
  return evident_kind(start).value_or(InputKind::Recording);
}

InputKind kind_of(Input& input, InputFormat format) {
  return format == InputFormat::Cast ? kind_of(input.start(kTellingBytes)) : InputKind::Recording;
}

void refuse_to_replace_recording(const std::string& path) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing) || is_stream(path)) return;
  const auto kind = evident_kind_of_file(path);
  const bool is_named_so =
      (!recording_suffix(path).empty() || is_named_as(path, name_endings_of(InputFormat::Ttyrec))) &&
      !std::filesystem::is_empty(path, missing);
  if (kind ? *kind == InputKind::Recording : is_named_so) {
    throw FileError(path, "this is a recording; --force replaces it");
  }
}

const std::string& safe_to_write(const std::string& path, const std::string& input, bool force) {
  refuse_same_file(input, path);
  if (!force) refuse_to_replace_recording(path);
  return path;
}

}  // namespace castdedup
