#pragma once

#include <optional>
#include <string>

#include "cast/reader.hpp"
#include "io/compressed_output.hpp"
#include "render/format.hpp"

namespace castdedup {

/// The format that was asked for, else the one that the output's suffix names, else JSON; but a terminal gets ANSI,
/// or plain text under NO_COLOR. An unknown suffix gets a warning.
Format choose_format(std::optional<Format> asked, const std::string& output);

/// Throws FileError if the output is the timing file that the input is read with.
void refuse_timing_as_output(const std::string& input, const ReadOptions& read, const std::string& output);

/// The file that `-o` names for a document. It is opened before the work, so that a bad path does not waste a long run.
class DocumentFile {
 public:
  /// Throws FileError if it is the input, or without `force` any other recording.
  DocumentFile(const std::string& path, const std::string& input, std::optional<Format> asked, bool force);

  Format format() const { return format_; }
  void write(const Document& document, const RenderOptions& options = {});

 private:
  CompressedOutput output_;
  Format format_;
};

}  // namespace castdedup
