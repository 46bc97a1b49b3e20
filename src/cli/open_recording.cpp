#include "cli/open_recording.hpp"

#include <filesystem>
#include <memory>

#include "batch/damage_log.hpp"
#include "cli/messages.hpp"

namespace castdedup {

void refuse_folder(const std::string& path) {
  if (std::error_code reported_when_opened; path == "-" || !std::filesystem::is_directory(path, reported_when_opened))
    return;
  throw FileError(path, "this is a folder; castdedup batch " + path + " -o DIR converts the recordings in it");
}

CastReader open_recording(const std::string& path, ReadOptions options) {
  refuse_folder(path);
  return open_recording(Input::open(path), std::move(options));
}

CastReader open_recording(Input input, ReadOptions options) {
  options.warn = [log = std::make_shared<DamageLog>(log_warning)](const FileError& damage) { log->add(damage); };
  return CastReader(std::move(input), std::move(options));
}

}  // namespace castdedup
