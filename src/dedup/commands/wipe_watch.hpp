#pragma once

#include <string>

#include "dedup/commands/entry.hpp"

namespace castdedup::dedup {

/// Sees a command clear its pane. A multiplexer draws that in many ways, or only paints what comes next, which may be
/// the very same text. In each way, the command's line goes before any output has stood beneath it.
class WipeWatch {
 public:
  void expect(const Entry& entry);
  /// Whether the command has wiped the pane for this view.
  bool see(const View& view);

 private:
  /// Empty unless the line may yet be wiped.
  std::string key_;
  Time entered_{};
  /// No Enter was drawn, so the text may just as well have been taken back.
  bool is_in_doubt_ = false;
};

}  // namespace castdedup::dedup
