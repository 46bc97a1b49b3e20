#include "verify/witness.hpp"

#include "terminal/terminal.hpp"

namespace castdedup {
namespace {

using Place = Sighting::Place;

constexpr Time kLongEnough = std::chrono::seconds(1);

class Witness final : public TerminalObserver {
 public:
  Witness(Size size, const std::function<void(const Sighting&)>& see) : see_(see), terminal_(size, this) {}

  void play(const Event& event) {
    terminal_.play(event);
    untouched_ = untouched_ && event.kind != EventKind::Resize;
  }

  void finish(Time end) {
    terminal_.flush();
    alternate_left({end});
    for (int row = 0; row < terminal_.registers().size.rows; ++row) take(terminal_.primary_row(row), Place::AtEnd, end);
    end_line(Place::AtEnd, end);
  }

 private:
  struct StandingRow {
    std::string text;
    Time since{};
  };

  void scrolled_off(const Row& row) override { take(row, Place::ScrolledOff, terminal_.now().time); }

  void erased(const Erasure& erasure) override {
    untouched_ = false;
    for (const RowContent* row : erasure.rows) take(*row, Place::AtClear, erasure.moment.time);
    end_line(Place::AtClear, erasure.moment.time);
  }

  void alternate_frame_finished(Moment moment) override {
    const auto rows = static_cast<std::size_t>(terminal_.registers().size.rows);
    standing_.resize(std::max(rows, standing_.size()));
    for (std::size_t row = 0; row < standing_.size(); ++row) {
      replace(standing_[row], row < rows ? terminal_.alternate_row(static_cast<int>(row)).cells.text() : "",
              moment.time);
    }
  }

  void alternate_left(Moment moment) override {
    for (StandingRow& row : standing_) replace(row, {}, moment.time);
  }

  void replace(StandingRow& row, std::string_view text, Time now) {
    if (row.text == text) return;
    if (now - row.since >= kLongEnough) see_({Place::Alternate, row.text, now, terminal_.registers().size.cols});
    row = {std::string(text), now};
  }

  void take(const RowContent& row, Place place, Time now) {
    line_ += row.cells.text();
    if (!row.wrapped) end_line(place, now);
  }

  void end_line(Place place, Time now) {
    see_({place, line_, now, terminal_.registers().size.cols, untouched_});
    line_.clear();
  }

  const std::function<void(const Sighting&)>& see_;
  Terminal terminal_;
  std::string line_;
  std::vector<StandingRow> standing_;
  bool untouched_ = true;
};

}  // namespace

void witness(CastReader& reader, const std::function<void(const Sighting&)>& see) {
  Witness observer(reader.header().size, see);
  while (const auto event = reader.next()) observer.play(*event);
  observer.finish(reader.position().clock);
}

}  // namespace castdedup
