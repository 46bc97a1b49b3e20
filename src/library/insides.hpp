// Between the interface and the library's insides. Here `Line` is the one's, and `castdedup::Line` the other's.
#pragma once

#include "cast/reader.hpp"
#include "castdedup/v1.hpp"
#include "dedup/options.hpp"
#include "document/document.hpp"

namespace castdedup::v1 {

struct Document::State {
  castdedup::Document model;
  /// The name of its file, if it was read as a document. Its lines then have no events.
  std::optional<std::string> stored_as;

  /// For the program, which goes on to cut and unwrap the document, and has no other copy.
  static State take(Document&& document) { return std::move(*document.state_); }
};

/// `convert`, with `ConvertOptions::only_lines`.
Document load(const std::filesystem::path& path, const Options& options, bool only_lines);

Line line_from(const castdedup::Line& line);
ConvertOptions options_for(Keeping keeping);
/// With the censor that this file needs, if any.
ReadOptions options_for(const Reading& reading, const std::string& path, bool threads = false);

// These throw std::invalid_argument for what is past the limits of a recording.
Size checked(Size size);
Time checked(Time time);

}  // namespace castdedup::v1
