#pragma once

#include <string>
#include <vector>

#include "dedup/shown_line.hpp"

namespace castdedup::dedup {

/// Whether a key grew by one character or two. Quick fingers put two into one frame; a model streams more.
bool is_keystroke(std::string_view before, std::string_view after);

/// Notices text that is typed into an input box. The box is gone by the end, but the program prints what was typed
/// as a line of its own, and that line starts a section.
class TypingWatch {
 public:
  /// The rows that a frame has written.
  void see(const std::vector<std::string_view>& rows, Time now);
  /// Marks the lines that repeat what was typed as prompts.
  void mark_prompts(ShownLines& lines);

 private:
  struct Typed {
    std::string key;
    Time start{};
    int keystrokes = 0;
  };

  std::vector<std::string> last_keys_;
  std::vector<Typed> typed_;
};

}  // namespace castdedup::dedup
