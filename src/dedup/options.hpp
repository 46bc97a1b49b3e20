#pragma once

#include <functional>
#include <string>

#include "terminal/terminal.hpp"

namespace castdedup {

/// Work that a conversion avoids. Switching any of it off changes nothing but the speed.
struct Shortcuts {
  TerminalShortcuts terminal;
  bool reprint_cache = true;
  /// Decoding, the terminal and dedup run side by side. It is off where files do.
  bool threads = false;
};

struct ConvertOptions {
  /// Without it, every page is kept whole.
  bool dedup = true;
  Fullscreen fullscreen = Fullscreen::Transcript;
  Shortcuts shortcuts;
  /// Told what each merge matched and removed.
  std::function<void(const std::string&)> explain;
  /// Told now and then how many bytes of the stored recording have been read.
  std::function<void(std::uint64_t)> progress;
  /// Without it, the document lists nothing as superseded.
  bool superseded = true;
  /// Short cut: nothing but the lines will be read, so what they leave out is not even noted.
  bool only_lines = false;
};

}  // namespace castdedup
