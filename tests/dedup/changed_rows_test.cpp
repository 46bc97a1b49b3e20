// What is kept up to date from the rows that changed must equal what a look at all rows would give.
#include <catch2/catch.hpp>

#include <algorithm>
#include <functional>

#include "dedup/pages/motion.hpp"
#include "dedup/panes/cutter.hpp"
#include "dedup/panes/frame_finder.hpp"
#include "dedup/panes/survey.hpp"
#include "dedup/screens.hpp"
#include "support/repeated.hpp"

namespace castdedup::testing {
namespace {

using dedup::SharedInk;
using dedup::View;
using dedup::ViewRow;
using dedup::ViewRows;

constexpr int kViewCols = 20;

SharedInk ink_with(std::string_view text) {
  return SharedInk::make(Line(text));
}

/// A screen of which each step sets a few rows. For a while, most get the same text.
class Shuffle {
 public:
  Shuffle(unsigned seed, const Rows& texts) : dice_(seed) {
    for (const std::string& text : texts) inks_.push_back(ink_with(text));
    view_.size = {kViewCols, dice_.roll(1, 30)};
    view_.is_fullscreen = true;
    view_.rows = ViewRows(view_.size.rows);
    for (int row = 0; row < view_.size.rows; ++row) view_.rows.set(row, {usual()});
  }

  const View& step() {
    if (dice_.one_in(40)) usual_ = dice_.roll(0, static_cast<int>(inks_.size()) - 1);
    for (int count = dice_.roll(0, dice_.one_in(10) ? 40 : 3); count > 0; --count) {
      view_.rows.set(dice_.roll(0, view_.size.rows - 1),
                     {.ink = dice_.one_in(6) ? dice_.pick(inks_) : usual(), .painted = Time(dice_.roll(0, 1))});
    }
    return view_;
  }

 private:
  const SharedInk& usual() const { return inks_[usual_]; }

  Dice dice_;
  std::vector<SharedInk> inks_;
  int usual_ = 0;
  View view_;
};

Rows texts_in(const ViewRows& rows) {
  Rows texts;
  for (const ViewRow& row : rows) texts.emplace_back(row.ink->text());
  return texts;
}

std::vector<int> places_where(std::size_t count, auto passes) {
  std::vector<int> places = dedup::places_up_to(count);
  std::erase_if(places, std::not_fn(passes));
  return places;
}

}  // namespace

TEST_CASE("a copy of a view's rows stays as it was, and knows which have changed since") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Shuffle shuffle(seed, {"", "one", "two"});
    const ViewRows old = shuffle.step().rows;
    const std::vector<ViewRow> kept(old.begin(), old.end());
    const ViewRows now = shuffle.step().rows;
    const int size = dice.roll(0, static_cast<int>(kept.size()));
    const int from = dice.roll(0, static_cast<int>(kept.size()) - size);
    const int old_from = dice.one_in(4) ? 0 : from;
    const ViewRows part = now.part(from, from + size);
    const ViewRows old_part = old.part(old_from, old_from + size);
    CHECK(part.changed_since(old_part) ==
          places_where(size, [&](int row) { return now[from + row].ink != kept[old_from + row].ink; }));
    CHECK(part.touched_since(old_part) ==
          places_where(size, [&](int row) { return now[from + row] != kept[old_from + row]; }));
    CHECK(now.changed_since({}) == dedup::places_up_to(kept.size()));
  }
}

TEST_CASE("a view's rows know where their text ends, and their paint") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Shuffle shuffle(seed, {"", "  ", "one"});
    const ViewRows all = shuffle.step().rows;
    const int to = dice.roll(0, static_cast<int>(all.size()));
    const ViewRows rows = all.part(dice.roll(0, to), to);
    const auto end_of = [&](auto passes) {
      const std::vector<int> places = places_where(rows.size(), passes);
      return places.empty() ? 0 : places.back() + 1;
    };
    CHECK(rows.end_of_text() == end_of([&](int row) { return rows[row].is_inked(); }));
    CHECK(rows.end_of_paint() == end_of([&](int row) { return !rows[row].ink->line().empty(); }));
  }
}

TEST_CASE("walls that are followed from view to view are those of the last") {
  std::size_t found = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    Shuffle shuffle(seed, {"left │ right", "a column    next", "", "text that runs across", repeated("─", kViewCols)});
    dedup::Survey survey;
    for (int step = 0; step < 100; ++step) {
      CAPTURE(seed, step);
      const View& view = shuffle.step();
      dedup::Survey fresh;
      fresh.see(view);
      survey.see(view);
      for (const dedup::Wall wall : {dedup::Wall{dedup::Wall::Kind::Line, 5}, {dedup::Wall::Kind::Gutter, 12}})
        REQUIRE(survey.still_stands(wall) == fresh.still_stands(wall));
      REQUIRE(survey.find_walls() == fresh.find_walls());
      found += survey.find_walls().size();
    }
  }
  CHECK(found > 1000);
}

TEST_CASE("sides and frames that are followed from view to view are those of the last") {
  int framed = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    Shuffle shuffle(seed, {"│left│ right", "│ one│ two", "", "text that runs across"});
    const dedup::Wall wall{dedup::Wall::Kind::Line, 5};
    dedup::Cutter cutter(wall);
    dedup::FrameFinder finder;
    for (int step = 0; step < 100; ++step) {
      CAPTURE(seed, step);
      const View& view = shuffle.step();
      for (const int side : {0, 1})
        REQUIRE(texts_in(cutter.cut(view)[side].rows) == texts_in(dedup::Cutter(wall).cut(view)[side].rows));
      const auto edges = finder.find(view);
      REQUIRE(edges == dedup::FrameFinder().find(view));
      if (!edges) continue;
      ++framed;
      REQUIRE(texts_in(finder.inside(view, *edges).rows) == texts_in(dedup::FrameFinder().inside(view, *edges).rows));
    }
  }
  CHECK(framed > 100);
}

TEST_CASE("rows are traced alike, whether all of them are stirred or only those that changed") {
  int moved = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    Shuffle shuffle(seed, stacked(stacked(grove(0, 9), {"", "────", "step 1 of 9", "step 2 of 9"}), plants(0, 3, "")));
    const View& view = shuffle.step();
    dedup::Sheet sheet;
    sheet.replace_rows(slots_of(view, view.rows), view.rows);
    for (int step = 0; step < 100; ++step) {
      CAPTURE(seed, step);
      shuffle.step();
      dedup::Revision some(sheet, view, view.rows);
      dedup::Sheet fresh;
      fresh.replace_rows(sheet.rows, sheet.screen);
      dedup::Revision all(fresh, view, view.rows);
      all.stir_all(view);
      const dedup::Motion motion = trace(sheet, some, view, {});
      const dedup::Motion expected = trace(fresh, all, view, {});
      REQUIRE(std::pair(motion.at, motion.by) == std::pair(expected.at, expected.by));
      for (const int row : places_where(view.rows.size(), [&](int place) { return sheet.screen[place].is_inked(); })) {
        REQUIRE(motion.heir(row) == expected.heir(row));
        moved += motion.heir(row) != row && motion.heir(row) != dedup::Motion::kLost ? 1 : 0;
      }
      std::move(some).write_into(sheet);
      REQUIRE(std::ranges::equal(sheet.rows, view.rows, [](const dedup::Slot& slot, const ViewRow& row) {
        return slot.row.ink == row.ink && slot.row.painted == row.painted;
      }));
    }
  }
  CHECK(moved > 100);
}

TEST_CASE("a census counts the rows that have come since, and not those that have gone") {
  dedup::Slots rows;
  rows.resize(3, {.row = {ink_with("one")}});
  dedup::Census<&dedup::Ink::key_hash> keys;
  CHECK(keys.at_most(rows, *ink_with("o n e")) == 3);
  keys.replace(rows(0).ink(), *ink_with("two"));
  CHECK(keys.at_most(rows, *ink_with("one")) == 2);
  CHECK(keys.at_most(rows, *ink_with("two")) == 1);
}

}  // namespace castdedup::testing
