#pragma once

#include <optional>

#include "dedup/commands/draft.hpp"

namespace castdedup::dedup {

/// Follows one draft after another at a pane's caret, and lists those that seem to have been entered.
class EntryWatch {
 public:
  explicit EntryWatch(Entries& entries) : entries_(entries) {}

  void see(const View& view);
  void finish(bool is_end);

 private:
  /// A draft that has ended but may yet come back, and its place in the list.
  struct Ended {
    Draft draft;
    std::optional<std::size_t> entry;
  };

  void follow(const View& view, const Caret& caret);
  void end_reading(Moment moment);
  bool resume(const Caret& caret);
  void note_prompt(const Caret& caret);
  void learn_prompt(const std::string& prompt);
  void end(Entry entry, Moment entered, Moment shown);

  Entries& entries_;
  std::optional<Draft> draft_;
  std::optional<Ended> ended_;
  /// The last entry, until the next prompt comes.
  std::optional<std::size_t> running_;
  /// An entry whose row the caret has left while the editor reads on, as in a paste of several lines.
  std::optional<std::size_t> unfinished_;
  /// Of the last view that stood.
  Moment moment_;
  std::optional<Place> pane_;
  bool is_fullscreen_ = false;
};

}  // namespace castdedup::dedup
