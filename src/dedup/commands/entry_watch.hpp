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
  /// Call after `see`. If the command that was just entered has wiped the screen for this view: the key of its line.
  std::string command_that_wiped(const View& view);
  /// The other's entries must have been copied.
  void copy_state(const EntryWatch& other);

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
  /// The last entry, until it has wiped the screen.
  std::optional<std::size_t> latest_;
  std::size_t views_since_latest_ = 0;
  /// The same, until the next prompt comes.
  std::optional<std::size_t> running_;
  /// An entry whose row the caret has left while the editor reads on, as in a paste of several lines.
  std::optional<std::size_t> unfinished_;
  /// Of the last view that stood.
  Moment moment_;
  std::optional<Place> pane_;
  bool is_fullscreen_ = false;
};

}  // namespace castdedup::dedup
