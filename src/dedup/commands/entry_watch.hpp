#pragma once

#include <optional>
#include <string>

#include "dedup/commands/caret.hpp"
#include "dedup/commands/entry.hpp"

namespace castdedup::dedup {

/// Follows the text at a pane's caret, from the prompt until it is entered. In a shell the caret then goes on beneath
/// it; in an input box the text goes, and is printed elsewhere.
class EntryWatch {
 public:
  explicit EntryWatch(Entries& entries) : entries_(entries) {}

  void see(const View& view);
  void finish(bool is_end);

 private:
  struct Input {
    std::string prompt;
    /// The prompt that its row had first, should a search or a clock have changed it.
    std::string first_prompt;
    /// What starts the row that it has come to, and the column of its text there.
    std::string lead;
    int col = 0;
    int row = 0;
    /// The text of the rows that a program has wrapped it over, and of this one.
    std::string earlier;
    std::string text;
    int keys = 0;
    Time prompted{};
    Time begun{};
    /// The program draws a caret, or has asked to be told of pastes.
    bool is_reading = false;
    bool is_drawn = false;
    /// There is something beneath the caret, as in an input box; and text just beneath it, as in an editor.
    bool is_boxed = false;
    bool is_amid_text = false;
  };

  void begin(const View& view, const Caret& caret);
  bool resume(const Caret& caret);
  void follow(const View& view, const Caret& caret);
  std::optional<std::string> rows_above(const View& view, const Caret& caret) const;
  bool wrap(const View& view, const Caret& caret);
  void edit(const View& view, const Caret& caret, std::string text);
  void take_prompt(const View& view, const Caret& caret);
  void end_above(const View& view, const Stretch& stretch);
  void end_gone(Moment entered, Moment shown);
  void end(Entry entry);

  Entries& entries_;
  std::optional<Input> input_;
  /// The last input with text, while it may yet come back; and its place in the list.
  std::optional<Input> ended_;
  std::optional<std::size_t> ended_entry_;
  /// Of the view before, without its rows.
  Moment moment_;
  std::optional<Place> pane_;
  bool is_fullscreen_ = false;
};

}  // namespace castdedup::dedup
