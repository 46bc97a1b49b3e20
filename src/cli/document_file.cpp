#include "cli/document_file.hpp"

#include <unistd.h>

#include <filesystem>

#include "batch/file_kind.hpp"
#include "cli/messages.hpp"

namespace castdedup {

Format choose_format(std::optional<Format> asked, const std::string& output) {
  if (asked) return *asked;
  if (descriptor_named(output) == STDOUT_FILENO && ::isatty(STDOUT_FILENO) == 1) {
    return wants_color() ? Format::Ansi : Format::Text;
  }
  const std::filesystem::path name = output;
  const std::string suffix = (compression_for(output) == Compression::None ? name : name.stem()).extension();
  if (suffix.empty()) return Format::Json;
  const auto format = format_named(suffix.substr(1));
  if (!format) log_warning(output + ": " + suffix + " names no format, so this is JSON; -f chooses another");
  return format.value_or(Format::Json);
}

void refuse_timing_as_output(const std::string& input, const ReadOptions& read, const std::string& output) {
  if (const std::string timing = timing_file_for(input, read); !timing.empty()) refuse_same_file(timing, output);
}

DocumentFile::DocumentFile(const std::string& path, const std::string& input, std::optional<Format> asked, bool force)
    : output_(safe_to_write(path, input, force)), format_(choose_format(asked, path)) {}

void DocumentFile::write(const Document& document, const RenderOptions& options) {
  render(output_.stream(), document, format_, options);
  output_.commit();
}

}  // namespace castdedup
