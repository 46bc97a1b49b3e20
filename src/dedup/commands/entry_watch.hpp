#pragma once

#include <optional>

#include "dedup/commands/draft.hpp"
#include "dedup/commands/wipe_watch.hpp"

namespace castdedup::dedup {

/// Follows one draft after another at a pane's caret, and lists those that seem to have been entered.
class EntryWatch {
 public:
  explicit EntryWatch(Entries& entries) : entries_(entries) {}

  /// Tells the view where a line was entered, and takes it for cleared if that has wiped its pane.
  void see(View& view);
  void finish(bool is_end);
  /// The other's entries must have been copied.
  void copy_state(const EntryWatch& other);

 private:
  /// A draft that has ended but may yet come back, and its place in the list.
  struct Ended {
    Draft draft;
    std::optional<std::size_t> entry;
  };

  void follow(View& view, const Caret& caret);
  bool was_entered(const View& view, const Entry& entry) const;
  void end_reading(Moment moment);
  bool resume(const Caret& caret);
  void note_prompt(const Caret& caret);
  void learn_prompt(const std::string& prompt);
  void end(Entry entry, Moment entered, Moment shown);

  Entries& entries_;
  std::optional<Draft> draft_;
  std::optional<Ended> ended_;
  WipeWatch wipe_watch_;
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
