#pragma once

#include <optional>
#include <string>

#include "dedup/commands/caret.hpp"
#include "dedup/commands/entry.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {

/// The text at a caret, from its prompt until it is entered, with the evidence that someone wrote it.
class Draft {
 public:
  /// What a view did to it.
  enum class Fate {
    Open,
    /// The caret has gone on beneath it, as in a shell.
    Left,
    /// It has been taken from its place, as in an input box.
    Gone
  };

  Draft(const View& view, const Caret& caret, const Prompts& known) : known_(&known) { take_prompt(view, caret); }

  /// Whether a shell has just become ready, and shows behind its prompt the keys that the terminal had echoed. Then it
  /// goes on from there.
  bool take_typed_ahead(const View& view, const Caret& caret);
  Fate follow(const View& view, const Caret& caret);
  /// Keeps up with scrolling while the caret is in another pane.
  void follow_unattended(const View& view);
  /// Whether it is back at the caret, as after a list of completions or a blink. Then it goes on from there.
  bool resume(const Caret& caret);

  /// What it would be if it were entered now, but for the times of that.
  Entry entry(Fate fate, bool is_fullscreen) const;

  int row() const { return row_; }
  bool is_typed() const { return keys_ - old_keys_ >= thresholds::kTypedKeystrokes; }
  bool is_empty() const { return text_.empty(); }
  /// Whether the caret stands behind its prompt again.
  bool is_prompted_anew(const Caret& caret) const;
  const std::string& prompt() const { return prompt_; }
  Time prompted() const { return prompted_; }
  /// When its row was last painted, once it has been left.
  Time painted() const { return painted_; }

 private:
  void take_prompt(const View& view, const Caret& caret);
  /// The byte of a line at which such keys start.
  std::optional<std::size_t> find_typed_ahead(std::string_view line) const;
  void edit(const View& view, int row, std::string text);
  bool wrap(const View& view, const Caret& caret);
  std::optional<std::string> rows_above(const View& view, const Caret& caret) const;
  Fate leave(const Stretch& stretch);
  Fate lose_text(const View& view, const Caret& caret, const std::optional<Stretch>& stretch);
  bool starts_over(const Caret& caret) const;
  bool is_known_prompt() const { return known_->contains(prompt_); }
  bool goes_on_as(const Caret& caret, std::string_view text, bool is_on_its_row) const;
  Entry::Proof proof_when_left(bool is_fullscreen) const;
  Entry::Proof proof_when_gone() const;

  const Prompts* known_;
  std::string prompt_;
  /// The prompt that its row had first, should a search or a clock have changed it.
  std::string first_prompt_;
  /// What starts the row that it has come to, and the column of its text there.
  std::string lead_;
  int col_ = 0;
  int row_ = 0;
  /// The text of the rows that a program has wrapped it over, and of this one.
  std::string earlier_;
  std::string text_;

  int keys_ = 0;
  /// Those that came before the caret was away, or before other text took its place.
  int old_keys_ = 0;
  bool has_shrunk_ = false;
  Time prompted_{};
  Time begun_{};
  Time first_key_{};
  Time painted_{};
  /// The program draws a caret, or has asked to be told of pastes.
  bool is_reading_ = false;
  bool is_drawn_ = false;
  /// There is something beneath the caret, as in an input box; and text just beneath it, as in an editor.
  bool is_boxed_ = false;
  bool is_amid_text_ = false;
};

}  // namespace castdedup::dedup
