#pragma once

#include <array>
#include <string>
#include <unordered_set>

#include "dedup/panes/cutter.hpp"
#include "dedup/panes/frame_finder.hpp"

namespace castdedup::dedup {

/// Gathers the evidence that a line in a pane is a wall.
class Trial {
 public:
  Trial(Wall wall, Time since) : cutter_(wall), since_(since) {}

  Wall wall() const { return cutter_.wall(); }
  Time since() const { return since_; }

  void see(const View& view);
  /// One that is not likely needs stronger proof.
  bool is_proven(const View& view, bool is_likely) const;
  /// Any prompt that it sees becomes the known one.
  bool find_two_shells(const View& view, std::string& known_prompt);

 private:
  struct News {
    bool changed = false;
    bool arrived = false;
    bool replaces = false;
    /// The change is in a row that the wall goes through.
    bool is_divided = false;
  };

  bool is_level() const { return wall().kind == Wall::Kind::Level; }
  void see_level(const View& view, const ViewRows& before);
  void see_upright(const View& view, const ViewRows& before);
  std::array<News, 2> compare_sides(const View& view, const ViewRows& before, const Sides& old_sides);
  void note(News& news, const SharedInk& before, const Ink& ink, bool is_beside);
  bool may_have_moved(const View& view, std::size_t side) const;
  bool divides_hosted_panes(const View& view) const;

  Cutter cutter_;
  Time since_;
  ViewRows rows_;
  std::array<FrameFinder, 2> frames_;
  std::unordered_set<std::size_t> seen_;
  /// Views in which one side changed, and both; in which new lines came on each side; and in which one scrolled
  /// alone.
  int apart_ = 0;
  int together_ = 0;
  std::array<int, 2> arrivals_{};
  int scrolls_ = 0;
  /// It looks like an editor's, and a page has been turned on one side of it.
  bool is_between_windows_ = false;
  /// Nothing ever stands beyond the edge of a table or a dialog.
  std::array<bool, 2> has_text_{};
  /// A shell has waited there, with the cursor.
  std::array<bool, 2> had_shell_{};
  /// A new line has come there while the other side stood.
  std::array<bool, 2> had_own_arrival_{};
};

}  // namespace castdedup::dedup
