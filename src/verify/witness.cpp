#include "verify/witness.hpp"

#include <numeric>
#include <utility>

#include "terminal/terminal.hpp"
#include "text/unicode.hpp"
#include "verify/clears.hpp"
#include "verify/standing.hpp"
#include "verify/stripes.hpp"

namespace castdedup {
namespace {

std::uint32_t shade_of(const RowContent& row) {
  const Style style = (*row.cells.spans()).style;
  return style.has(Attribute::Inverse) ? ~std::uint32_t{0} : style.bg.code();
}

class Witness final : public TerminalObserver {
 public:
  Witness(Size size, Testimony& testimony)
      : testimony_(testimony), terminal_(size, this), standing_(testimony), clears_(testimony) {}

  void play(const Event& event) {
    terminal_.play(event);
    if (event.kind != EventKind::Resize) return;
    testimony_.erased(event.time);
    look(true, true);
  }

  void finish(Time end) {
    terminal_.flush();
    look(true);
    clears_.end_run();
    bool runs_on = !last_scrolled_.empty();
    for (int place = 0; place < terminal_.registers().size.rows; ++place) {
      const Row& row = terminal_.primary_row(place);
      testimony_.owed(
          {.text = row.cells.text(), .time = end, .cuts = {std::exchange(runs_on, row.wrapped), row.wrapped}});
    }
    for (const auto& row : rows_) standing_.replace(row.text, {}, {}, end);
    standing_.end_frame(end);
  }

 private:
  Time now() const { return terminal_.now().time; }

  void primary_frame_finished() override { look(false); }
  void alternate_frame_finished(Moment /*moment*/) override { look(false); }
  void alternate_entered(Moment /*moment*/) override { switched(); }

  void alternate_left(Moment /*moment*/) override {
    const int cursor_row = terminal_.registers().cursor.row;
    std::vector<std::string> rows;
    rows.reserve(static_cast<std::size_t>(cursor_row));
    for (int row = 0; row < cursor_row; ++row) rows.emplace_back(terminal_.primary_row(row).cells.text());
    testimony_.returned(rows);
    switched();
  }

  void scrolled_back(Region /*region*/) override { testimony_.erased(now()); }

  void switched() {
    testimony_.erased(now());
    look(true);
  }

  void scrolled_out(const Row& row, const Margins& area, bool /*of_alternate*/) override {
    const bool is_part = area.width() < terminal_.registers().size.cols;
    const Line part = is_part ? slice_columns(row.line(), area.left, area.right) : Line();
    const std::optional<std::string> walled = stripes_.drawn_in_passing(row);
    const std::string_view whole = walled ? *walled : row.cells.text();
    const std::string_view text = is_part ? part.text() : whole;
    testimony_.shown(text, last_scrolled_);
    testimony_.scrolled(text, row.wrapped, area.top, now());
    testimony_.owed({.text = text,
                     .time = now(),
                     .is_brief = now() - row.history.last_changed < kLongestTick,
                     .scrolled_off = true,
                     .cuts = {!last_scrolled_.empty(), row.wrapped}});
    last_scrolled_ = row.wrapped ? text : "";
    clears_.scrolled();
    if (swept_ > 0 && --swept_ == 0) testimony_.erased(now());
  }

  /// What follows a screen that went at one stroke is another page.
  void sweeping() override { swept_ = terminal_.registers().margins.height(); }

  void erased(const Erasure& erasure) override {
    std::vector<Testimony::ScreenRow> rows;
    for (const RowContent* row : erasure.rows) {
      const std::string_view above = running_into(rows, rows.size());
      testimony_.shown(row->cells.text(), above);
      rows.push_back(
          {.text = std::string(row->cells.text()), .wrapped = row->wrapped, .cuts = {!above.empty(), row->wrapped}});
    }
    if (erasure.kind == Erasure::Kind::Repaint) look(true);
    if (!rows.empty()) testimony_.frame(rows, std::nullopt, false, now());
    testimony_.erased(now());
    // To erase row by row is to overwrite.
    if (erasure.kind == Erasure::Kind::Clear) clears_.cleared(rows, now());
  }

  void alternate_cleared() override {
    testimony_.erased(now());
    // What a resize has only cut was not shown so.
    clears_.cleared(is_cut_ ? std::vector<Testimony::ScreenRow>() : rows_, now());
  }

  void alternate_wiped(const RowList& rows) override {
    std::string_view above;
    for (const RowContent* row : rows)
      testimony_.shown(row->cells.text(), std::exchange(above, row->wrapped ? row->cells.text() : ""));
    testimony_.erased(now());
  }

  /// The row above, if its text goes on in this one.
  std::string_view running_into(const std::vector<Testimony::ScreenRow>& rows, std::size_t row) const {
    if (row == 0) return last_scrolled_;
    return rows[row - 1].wrapped ? rows[row - 1].text : std::string_view();
  }

  std::vector<int> places_to_read(bool are_all) {
    std::vector<int> places(are_all ? rows_.size() : 0);
    std::iota(places.begin(), places.end(), 0);
    for (const RowChange change : terminal_.changed_rows()) places.push_back(change.row);
    return places;
  }

  void look(bool at_all_rows, bool is_resized = false) {
    const bool on_alternate = terminal_.registers().on_alternate;
    const auto height = static_cast<std::size_t>(terminal_.registers().size.rows);
    bool has_changed = at_all_rows;
    const auto reread = [&](int place) {
      const Row& row = terminal_.row_at(place, on_alternate);
      const auto known = rows_.begin() + place;
      known->wrapped = row.wrapped;
      known->shade = shade_of(row);
      const std::string_view above = running_into(rows_, static_cast<std::size_t>(place));
      const CutEnds cuts{is_resized || !above.empty(), is_resized || row.wrapped};
      const bool has_new_cuts = std::exchange(known->cuts, cuts) != cuts;
      const std::optional<std::string> walled = stripes_.drawn_in(row);
      const std::string_view text = walled ? *walled : row.cells.text();
      const bool has_new_text = known->text != text;
      if (has_new_cuts || has_new_text) standing_.replace(known->text, text, cuts, now());
      if (!has_new_text) return;
      known->text = text;
      has_changed = true;
      testimony_.shown(known->text, above);
    };
    for (; rows_.size() > height; rows_.pop_back()) standing_.replace(rows_.back().text, {}, {}, now());
    rows_.resize(height);
    std::vector<int> places = places_to_read(at_all_rows);
    stripes_.resize(height);
    bool has_new_stripe = false;
    for (const int place : places) has_new_stripe |= stripes_.see(place, terminal_.row_at(place, on_alternate));
    if (has_new_stripe) places = places_to_read(true);
    for (const int place : places) reread(place);
    standing_.end_frame(now());
    if (has_changed) testimony_.frame(rows_, terminal_.registers().cursor.row, on_alternate, now());
    is_cut_ = at_all_rows;
  }

  Testimony& testimony_;
  Terminal terminal_;
  Standing standing_;
  Clears clears_;
  Stripes stripes_;
  /// Of the screen that is showing, at its last frame.
  std::vector<Testimony::ScreenRow> rows_;
  bool is_cut_ = false;
  /// The rows of a sweep that are yet to scroll out.
  int swept_ = 0;
  std::string last_scrolled_;
};

}  // namespace

void witness(CastReader& reader, Testimony& testimony) {
  Witness observer(reader.header().size, testimony);
  while (const auto event = reader.next()) observer.play(*event);
  observer.finish(reader.position().clock);
}

}  // namespace castdedup
