// All that dedup learns from the terminal, as plain data. It shares nothing with the terminal, so the two can run on
// threads of their own.
#pragma once

#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "base/line_range.hpp"
#include "dedup/views/view.hpp"

namespace castdedup::dedup {

/// Each is something that a screen did. Their `rows` are a range of the film's.
namespace shot {

/// The end of a frame, with the rows that may differ from the last.
struct Frame {
  LineRange rows;
  Moment moment;
  Place cursor;
  LineEnds line_ends;
  bool hides_cursor = false;
  bool takes_pastes = false;
  bool is_in_mid_paint = false;
};

/// The whole screen in mid-frame, where the cursor says nothing.
struct Still {
  LineRange rows;
  Moment moment;
};

struct ScrolledOut {
  LineRange rows;
  Margins area;
};

/// Lines that bypassed the terminal. They go after the first `place` that have scrolled out since the last view.
struct Bypass {
  std::unique_ptr<ShownLines> lines;
  std::size_t place = 0;
  Margins area;
};

struct ScrolledBack {
  Region region;
};

struct Erased {
  Erasure::Kind kind = Erasure::Kind::Clear;
  Moment moment;
  int overshoot = 0;
};

struct Resized {
  Size size;
  Time time{};
};

struct VisitStart {
  Moment moment;
  Size size;
};

struct VisitEnd {
  Moment moment;
  /// See `VisitText`.
  bool only_while_resizing = false;
};

}  // namespace shot

struct Shot {
  std::variant<shot::Frame, shot::Still, shot::ScrolledOut, shot::Bypass, shot::ScrolledBack, shot::Erased,
               shot::Resized, Sweep, shot::VisitStart, shot::VisitEnd>
      what;
  bool of_alternate = false;
};

class Film {
 public:
  struct Row {
    Moment written;
    Time painted{};
    std::size_t start = 0;
    std::uint32_t text_size = 0;
    std::uint32_t runs_size = 0;
    int place = 0;
    bool wrapped = false;
    bool prompt = false;
  };

  std::vector<Shot> shots;
  /// How far into the stored recording it reaches.
  std::uint64_t stored_bytes_read = 0;

  void add_row(const RowContent& row, const RowHistory& history, int place) {
    const LineBytes cells = row.cells.bytes();
    rows_.push_back({history.first_written, history.last_written, bytes_.size(),
                     static_cast<std::uint32_t>(cells.text.size()), static_cast<std::uint32_t>(cells.runs.size()),
                     place, row.wrapped, history.prompt});
    if (!cells.text.empty()) bytes_.append(cells.text);
    if (!cells.runs.empty()) bytes_.append(cells.runs);
  }
  void clear() {
    shots.clear();
    rows_.clear();
    bytes_.clear();
  }

  std::size_t row_count() const { return rows_.size(); }
  std::span<const Row> rows(LineRange range) const { return std::span(rows_).subspan(range.begin, range.size()); }
  LineBytes cells_of(const Row& row) const {
    const char* const text = bytes_.view().data() + row.start;
    return {{text, row.text_size}, {text + row.text_size, row.runs_size}};
  }
  std::size_t memory() const { return shots.size() * sizeof(Shot) + rows_.size() * sizeof(Row) + bytes_.size(); }

 private:
  std::vector<Row> rows_;
  ByteBuffer bytes_;
};

}  // namespace castdedup::dedup
