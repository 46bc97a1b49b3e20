#pragma once

#include <array>
#include <deque>
#include <memory>
#include <string>

#include "dedup/ledger/watch.hpp"
#include "dedup/panes/cutter.hpp"
#include "dedup/panes/survey.hpp"
#include "dedup/panes/trial.hpp"

namespace castdedup::dedup {

/// Takes the views of one pane, from its first to its last.
class Pane {
 public:
  virtual ~Pane() = default;
  virtual void add(View&& view) = 0;
  /// `is_end` if the screen ends with it, rather than being divided anew.
  virtual void finish(bool is_end) = 0;
  /// From a pane of its own kind.
  virtual void copy_state(const Pane& other) = 0;
};

/// Cuts a pane at a wall, and looks for more in each side. It holds views back while a line in them is on trial.
class Splitter {
 public:
  struct Shared {
    std::function<std::unique_ptr<Pane>()> make_pane;
    Debts& debts;
    /// A wall that has proved itself needs no second trial when its window comes back.
    std::vector<Wall> proven;
    /// The key of the last prompt that was seen beside a wall.
    std::string prompt;
  };

  explicit Splitter(Shared& shared) : shared_(shared) {}

  void add(View&& view);
  void finish(bool is_end);
  void copy_state(const Splitter& other);

 private:
  /// With the number of its first view.
  struct OpenTrial : Trial {
    std::size_t first = 0;
  };

  void follow_wall(const View& view);
  void hold(View&& view);
  void release(std::size_t until);
  void release_to_pause();
  void split(Wall wall, std::size_t first);
  void hand_to_sides(const View& view);

  Shared& shared_;
  Size size_;
  /// Those of the last view that was cut.
  ViewRows rows_;
  Survey survey_;
  std::unique_ptr<Pane> whole_;
  std::optional<Cutter> cutter_;
  /// A level wall is in neither side, and may carry a title.
  Watch wall_watch_{shared_.debts};
  std::array<std::unique_ptr<Splitter>, 2> sides_;
  std::vector<OpenTrial> trials_;
  std::deque<View> held_;
  /// The number of the first held view.
  std::size_t released_ = 0;
};

}  // namespace castdedup::dedup
