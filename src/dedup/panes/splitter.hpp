#pragma once

#include <array>
#include <deque>
#include <memory>
#include <string>
#include <unordered_set>

#include "dedup/ledger/watch.hpp"
#include "dedup/panes/cutter.hpp"
#include "dedup/panes/frame_finder.hpp"
#include "dedup/panes/survey.hpp"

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
  struct Trial {
    Cutter cutter;
    /// The number of its first view, and its time.
    std::size_t first = 0;
    Time since{};
    ViewRows rows;
    std::array<FrameFinder, 2> frames;
    std::unordered_set<std::size_t> seen;
    /// Views in which one side changed, and both; and in which new lines came on each side.
    int apart = 0;
    int together = 0;
    std::array<int, 2> arrivals{};
    /// Those in which the right side of a left gutter scrolled alone.
    int scrolls = 0;
    /// A shell has waited there, with the cursor.
    std::array<bool, 2> had_shell{};
    /// It looks like an editor's, and a page has been turned on one side of it.
    bool is_between_windows = false;
    /// Nothing ever stands beyond the edge of a table or a dialog.
    std::array<bool, 2> has_text{};

    struct News {
      bool changed = false;
      bool arrived = false;
      /// The change is in a row that the wall goes through.
      bool is_divided = false;
    };

    bool is_level() const { return cutter.wall().kind == Wall::Kind::Level; }
    void see(const View& view);
    bool may_have_moved(const View& view, std::size_t side) const;
    void see_row(const View& view, const Sides& before, std::size_t place, std::array<News, 2>& news);
    void note(News& news, const SharedInk& before, const Ink& ink, bool is_beside);
    /// Any prompt that it sees becomes the known one.
    bool find_two_shells(const View& view, std::string& known_prompt);
    bool divides_hosted_panes(const View& view) const;
    bool is_proven(const View& view) const;
  };

  void follow_wall(const ViewRows& before, const View& view);
  void hold(View&& view);
  void release(std::size_t until);
  void release_to_pause();
  void split(Wall wall, std::size_t first);
  void hand_to_sides(const View& view);

  Shared& shared_;
  Size size_;
  ViewRows rows_;
  Survey survey_;
  std::unique_ptr<Pane> whole_;
  std::optional<Cutter> cutter_;
  /// A level wall is in neither side, and may carry a title.
  Watch wall_watch_{shared_.debts};
  std::array<std::unique_ptr<Splitter>, 2> sides_;
  std::vector<Trial> trials_;
  std::deque<View> held_;
  /// The number of the first held view.
  std::size_t released_ = 0;
};

}  // namespace castdedup::dedup
