// The plain values that the interface shares with the library's insides.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace castdedup {

/// Time since the start of a recording, idle time included. Whole microseconds, so that sums are exact.
using Time = std::chrono::microseconds;

/// A terminal's size in cells.
struct Size {
  int cols = 80;
  int rows = 24;

  bool operator==(const Size&) const = default;
};

/// Whose file is read. docs/inputs.md describes each.
enum class InputFormat { Cast, Raw, Script, Ttyrec };

enum class Format { Json, Text, Ansi, Markdown, Html };

enum class EventKind { Output, Input, Marker, Resize, Exit, Unknown };

/// What a visit to the alternate screen adds to the document's lines.
enum class Fullscreen { Transcript, Snapshot, Skip };

/// What was entered at a prompt.
struct Command {
  /// Without the prompt. It may hold newlines, but no other control character.
  std::string text;
  /// From its Enter until it ended, as far as that was shown.
  Time duration{};
  std::optional<int> exit_code;
  /// From 1, if the screen was divided.
  std::optional<int> pane;
};

/// What counts as a secret besides the built-in rules. See docs/secrets.md.
struct OwnRules {
  /// In RE2's syntax.
  std::vector<std::string> patterns;
  /// Configurations of gitleaks.
  std::vector<std::string> files;
};

}  // namespace castdedup
