#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// Text that seems to have been entered. It is a command if it has a line in the document.
struct Entry {
  enum class Proof {
    /// It came at once where the cursor waited, as a progress report does too. Only its prompt can tell.
    Wait,
    /// It was typed after no prompt and then went. A program prints that again; an editor has only scrolled.
    Reprint,
    /// It was typed, or the program was known to be reading.
    Input,
    /// The shell said so.
    Mark
  };

  Proof proof = Proof::Wait;
  std::string prompt;
  std::string text;
  /// The command as the shell told it, if it did.
  std::string told;

  /// Its line cannot have taken its text before this.
  Time begun{};
  Moment entered;
  /// The last moment up to `entered` at which it was on the screen.
  Moment shown;
  /// It did not stay where it was written, as in an input box.
  bool was_taken_away = false;
  /// Its prompt stands all the time, so its return says nothing.
  bool is_boxed = false;
  /// The caret left its row but the editor read on, so the lines beneath that came before `entered` belong to it.
  bool has_more_rows = false;
  /// When the next prompt came.
  std::optional<Time> finished;
  std::optional<Place> pane;
};

/// The end of a command, as the shell marked it.
struct Outcome {
  /// When the shell started the command; or, if it marks no starts, when it prompted.
  Time since{};
  bool is_since_start = false;
  Time ended{};
  std::optional<int> exit_code;
};

using Prompts = std::set<std::string, std::less<>>;

/// What a shell has said of itself.
struct Marks {
  std::vector<Entry> entries;
  std::vector<Outcome> outcomes;
  bool has_prompts = false;
};

/// All that a replay learns of what was entered.
struct Entries {
  /// By their echo.
  std::vector<Entry> list;
  Marks marks;
  /// What the cursor has waited behind, if it looked like a prompt or something was typed there.
  Prompts prompts;
};

}  // namespace castdedup::dedup
