#pragma once

#include <ostream>
#include <string>

#include "document/document.hpp"

namespace castdedup {

struct RenderOptions {
  /// Starts each line with the time at which it was first written.
  bool timestamps = false;
  /// Text, ANSI and Markdown show superseded lines too, marked. The others always have what the document has.
  bool superseded = false;
  /// For a page of a site: its own path and its recording's, each from the top, where the index is.
  std::string page_path;
  std::string recording_path;
};

/// `01:02:03.450`
std::string clock_time(Time time);

/// UTF-8 with LF, and nothing but the lines.
void write_text(std::ostream& out, const Document& document, const RenderOptions& options = {});

}  // namespace castdedup
