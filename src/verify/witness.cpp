#include "verify/witness.hpp"

#include <unordered_map>

#include "terminal/terminal.hpp"
#include "text/unicode.hpp"
#include "verify/spelling.hpp"

namespace castdedup {
namespace {

using namespace std::chrono_literals;

// The figures of the promise.
constexpr Time kLongEnough = 1s;

constexpr Time kBlink = 300ms;
constexpr int kScreensOfAnimation = 20;

/// Keeps the time for which each piece of text has been on the screen, wherever it moves.
class Standing {
 public:
  explicit Standing(Testimony& testimony) : testimony_(testimony) {}

  void replace(std::string_view old_row, std::string_view row, Time now) {
    for (const std::string_view piece : pieces_in(row)) {
      ++pieces_.try_emplace(symbols_hash(piece), Piece{std::string(piece), now}).first->second.rows;
    }
    for (const std::string_view piece : pieces_in(old_row)) {
      if (const std::size_t identity = symbols_hash(piece); --pieces_[identity].rows == 0) fallen_.push_back(identity);
    }
  }

  void end_frame(Time now) {
    for (const std::size_t identity : std::exchange(fallen_, {})) {
      const auto piece = pieces_.find(identity);
      if (piece == pieces_.end() || piece->second.rows > 0) continue;
      const Time stood = now - piece->second.since;
      if (stood >= kLongEnough) testimony_.owed({piece->second.text, now, stood < kLongestTick});
      pieces_.erase(piece);
    }
  }

 private:
  struct Piece {
    std::string text;
    Time since{};
    int rows = 0;
  };

  Testimony& testimony_;
  std::unordered_map<std::size_t, Piece> pieces_;
  std::vector<std::size_t> fallen_;
};

class Witness final : public TerminalObserver {
 public:
  Witness(Size size, Testimony& testimony) : testimony_(testimony), terminal_(size, this), standing_(testimony) {}

  void play(const Event& event) {
    terminal_.play(event);
    if (event.kind != EventKind::Resize) return;
    testimony_.erased(event.time);
    look(true);
  }

  void finish(Time end) {
    terminal_.flush();
    look(true);
    owe_blinks();
    for (int row = 0; row < terminal_.registers().size.rows; ++row)
      testimony_.owed({terminal_.primary_row(row).cells.text(), end});
    for (const auto& row : rows_) standing_.replace(row.text, {}, end);
    standing_.end_frame(end);
  }

 private:
  Time now() const { return terminal_.now().time; }

  void primary_frame_finished() override { look(false); }
  void alternate_frame_finished(Moment /*moment*/) override { look(false); }
  void alternate_entered(Moment /*moment*/) override { switched(); }

  void alternate_left(Moment /*moment*/) override {
    std::vector<std::string> rows(static_cast<std::size_t>(terminal_.registers().cursor.row));
    for (int row = 0; std::string & text : rows) text = terminal_.primary_row(row++).cells.text();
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
    const std::string_view text = is_part ? part.text() : row.cells.text();
    testimony_.shown(text, last_scrolled_);
    testimony_.scrolled(text, row.wrapped, area.top, now());
    testimony_.owed({text, now(), now() - row.history.last_changed < kLongestTick, true});
    last_scrolled_ = row.wrapped ? text : "";
    has_scrolled_ = true;
  }

  void erased(const Erasure& erasure) override {
    std::vector<Testimony::ScreenRow> rows;
    for (const RowContent* row : erasure.rows) {
      testimony_.shown(row->cells.text(), rows.empty() ? last_scrolled_ : rows.back().wrapped ? rows.back().text : "");
      rows.push_back({std::string(row->cells.text()), row->wrapped});
    }
    if (erasure.kind == Erasure::Kind::Repaint) look(true);
    if (!rows.empty()) testimony_.frame(rows, now());
    testimony_.erased(now());
    // To erase row by row is to overwrite.
    if (erasure.kind == Erasure::Kind::Clear) cleared(rows);
  }

  void alternate_cleared() override {
    testimony_.erased(now());
    // What a resize has only cut was not shown so.
    cleared(is_cut_ ? std::vector<Testimony::ScreenRow>() : rows_);
  }

  /// A screen that stood for a blink is held back, until it is known whether dozens follow.
  void cleared(const std::vector<Testimony::ScreenRow>& rows) {
    const Time stood = now() - std::exchange(last_clear_, now());
    const bool is_blink = stood < kBlink && !std::exchange(has_scrolled_, false);
    if (!is_blink) owe_blinks();
    for (const auto& row : rows) blinks_.push_back({row.text, now(), stood < kLongestTick});
    blink_count_ += stood > Time{0} ? 1 : 0;
    if (!is_blink) owe_blinks();
    if (blink_count_ >= kScreensOfAnimation) blinks_.clear();
    has_scrolled_ = false;
  }

  void owe_blinks() {
    for (const Blink& blink : std::exchange(blinks_, {})) testimony_.owed({blink.text, blink.time, blink.is_brief});
    blink_count_ = 0;
  }

  void look(bool at_all_rows) {
    const bool on_alternate = terminal_.registers().on_alternate;
    const auto height = static_cast<std::size_t>(terminal_.registers().size.rows);
    bool has_changed = at_all_rows;
    const auto reread = [&](int place) {
      const Row& row = on_alternate ? terminal_.alternate_row(place) : terminal_.primary_row(place);
      const auto known = rows_.begin() + place;
      known->wrapped = row.wrapped;
      if (known->text == row.cells.text()) return;
      standing_.replace(known->text, row.cells.text(), now());
      known->text = row.cells.text();
      has_changed = true;
      testimony_.shown(known->text, place == 0 ? last_scrolled_ : known[-1].wrapped ? known[-1].text : "");
    };
    for (; rows_.size() > height; rows_.pop_back()) standing_.replace(rows_.back().text, {}, now());
    rows_.resize(height);
    for (int place = 0; at_all_rows && place < std::ssize(rows_); ++place) reread(place);
    for (const RowChange change : terminal_.changed_rows()) reread(change.row);
    standing_.end_frame(now());
    if (has_changed) testimony_.frame(rows_, now());
    is_cut_ = at_all_rows;
  }

  struct Blink {
    std::string text;
    Time time{};
    bool is_brief = false;
  };

  Testimony& testimony_;
  Terminal terminal_;
  Standing standing_;
  /// Of the screen that is showing, at its last frame.
  std::vector<Testimony::ScreenRow> rows_;
  bool is_cut_ = false;
  std::string last_scrolled_;
  Time last_clear_{};
  bool has_scrolled_ = false;
  std::vector<Blink> blinks_;
  int blink_count_ = 0;
};

}  // namespace

void witness(CastReader& reader, Testimony& testimony) {
  Witness observer(reader.header().size, testimony);
  while (const auto event = reader.next()) observer.play(*event);
  observer.finish(reader.position().clock);
}

}  // namespace castdedup
