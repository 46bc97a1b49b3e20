#include "terminal/engine.hpp"

#include <libtsm.h>

#include <cstdlib>
#include <cstring>
#include <new>

#include "terminal/text_run.hpp"
#include "text/unicode.hpp"

namespace castdedup {

// Unloading costs about as much as writing every cell, so it is paid for once as many have been written.
constexpr std::size_t kSpareTableEntries = 4096;
constexpr std::uint32_t kFirstGlyph = 128;

enum class Half : std::uint8_t { Whole, Left, Right };

/// Stored in the colour bytes of a cell. A wide character is two narrow cells, which spares us libtsm's faults
/// with wide ones. All zero is an erased cell.
struct Payload {
  std::uint32_t ink = 0;
  /// An ASCII code, or `kFirstGlyph` plus an index into the glyphs.
  std::uint32_t glyph : 24 = 0;
  Half half = Half::Whole;
};
static_assert(sizeof(Payload) == 8 && offsetof(tsm_screen_attr, bb) == 7);

tsm_screen_attr pack(Payload payload) {
  tsm_screen_attr attributes{};
  std::memcpy(&attributes, &payload, sizeof payload);
  return attributes;
}

Payload unpack(const tsm_screen_attr& attributes) {
  Payload payload{};
  std::memcpy(static_cast<void*>(&payload), &attributes, sizeof payload);
  return payload;
}

unsigned to_unsigned(int value) {
  return static_cast<unsigned>(value);
}

/// Gathers the cells that libtsm draws, a row at a time.
class Engine::Reader {
 public:
  Reader(const Engine& engine, const std::function<RowContent*(int)>& target) : engine_(engine), target_(target) {}

  static int on_cell(tsm_screen* /*screen*/, std::uint64_t /*id*/, const std::uint32_t* /*text*/,
                     std::size_t /*length*/, unsigned /*width*/, unsigned col, unsigned row,
                     const tsm_screen_attr* attributes, tsm_age_t /*age*/, void* data) {
    auto& self = *static_cast<Reader*>(data);
    if (col == 0) self.content_ = self.target_(static_cast<int>(row));
    if (!self.content_) return 0;
    self.cells_.push_back(unpack(*attributes));
    if (col + 1 == to_unsigned(self.engine_.size_.cols)) self.finish_row();
    return 0;
  }

 private:
  void finish_row() {
    cells_.resize(static_cast<std::size_t>(content_->width));
    content_->cells.clear();
    for (std::size_t col = 0; col < cells_.size(); ++col) {
      const Payload cell = cells_[col];
      const Ink& ink = engine_.inks_[cell.ink];
      const bool pair = cell.half == Half::Left && col + 1 < cells_.size() && cells_[col + 1].half == Half::Right &&
                        cells_[col + 1].glyph == cell.glyph;
      const char ascii = cell.glyph == 0 || cell.glyph >= kFirstGlyph ? ' ' : static_cast<char>(cell.glyph);
      const bool is_glyph = cell.glyph >= kFirstGlyph && (pair || cell.half == Half::Whole);
      content_->cells.append(
          {is_glyph ? engine_.glyphs_[cell.glyph - kFirstGlyph] : std::string_view(&ascii, 1), ink.style, ink.link});
      if (pair) ++col;
    }
    cells_.clear();
  }

  const Engine& engine_;
  const std::function<RowContent*(int)>& target_;
  RowContent* content_ = nullptr;
  std::vector<Payload> cells_;
};

void Engine::Release::operator()(tsm_screen* screen) const {
  tsm_screen_unref(screen);
}

Engine::Engine(Size size) : size_(size) {
  tsm_screen* screen = nullptr;
  if (tsm_screen_new(&screen, nullptr, nullptr) != 0) throw std::bad_alloc();
  screen_.reset(screen);
  if (tsm_screen_resize(screen, to_unsigned(size.cols), to_unsigned(size.rows)) != 0) throw std::bad_alloc();
  // libtsm's alternate screen has no scrollback to leak, and reuses the rows that scroll off.
  tsm_screen_set_flags(screen, TSM_SCREEN_ALTERNATE | TSM_SCREEN_HIDE_CURSOR);
}

void Engine::load(int row, const Line& line) {
  aim(row, 0, {});
  tsm_screen_erase_current_line(screen_.get(), false);
  for (const Cell& cell : cells_of(line)) put(cell.span, cell.width);
}

void Engine::write(int row, int col, const Span& span, int width) {
  tsm_screen_move_to(screen_.get(), to_unsigned(col), to_unsigned(row));
  put(span, width);
}

void Engine::erase(int row, int from, int to, Style eraser) {
  aim(row, from, eraser);
  tsm_screen_erase_chars(screen_.get(), to_unsigned(to - from));
}

void Engine::insert_cells(int row, int col, int count, Style eraser) {
  aim(row, col, eraser);
  tsm_screen_insert_chars(screen_.get(), to_unsigned(count));
}

void Engine::delete_cells(int row, int col, int count, Style eraser) {
  aim(row, col, eraser);
  tsm_screen_delete_chars(screen_.get(), to_unsigned(count));
}

void Engine::scroll(Region region, int count) {
  // libtsm takes a region of one row for the whole screen. Nothing stays in a region that small anyway.
  if (std::abs(count) >= region.height()) return;
  tsm_screen_set_margins(screen_.get(), to_unsigned(region.top + 1), to_unsigned(region.bottom));
  (count > 0 ? tsm_screen_scroll_up : tsm_screen_scroll_down)(screen_.get(), to_unsigned(std::abs(count)));
}

void Engine::unload(const std::function<RowContent*(int)>& target) {
  Reader reader(*this, target);
  tsm_screen_draw(screen_.get(), Reader::on_cell, &reader);
  inks_.resize(1);
  glyphs_.clear();
}

bool Engine::crowded() const {
  return inks_.size() + glyphs_.size() > kSpareTableEntries + static_cast<std::size_t>(size_.cols) * size_.rows / 8;
}

void Engine::put(const Span& span, int width) {
  const auto put_cell = [this](Payload payload) {
    const tsm_screen_attr attributes = pack(payload);
    tsm_screen_write(screen_.get(), '#', &attributes);
  };
  const std::uint32_t ink = ink_id(span.style, span.link);
  if (span.text.size() == to_unsigned(width) && is_printable_ascii(span.text.front())) {
    for (const char ascii : span.text) put_cell({ink, static_cast<unsigned char>(ascii)});
    return;
  }
  if (glyphs_.empty() || glyphs_.back() != span.text) glyphs_.emplace_back(span.text);
  const auto glyph = static_cast<std::uint32_t>(kFirstGlyph + glyphs_.size() - 1);
  put_cell({ink, glyph, width == 2 ? Half::Left : Half::Whole});
  if (width == 2) put_cell({ink, glyph, Half::Right});
}

void Engine::aim(int row, int col, Style eraser) {
  const tsm_screen_attr erased = pack({ink_id(eraser, {})});
  tsm_screen_set_def_attr(screen_.get(), &erased);
  tsm_screen_move_to(screen_.get(), to_unsigned(col), to_unsigned(row));
}

std::uint32_t Engine::ink_id(Style style, std::string_view link) {
  if (style == Style{} && link.empty()) return 0;
  if (style != inks_.back().style || link != inks_.back().link) inks_.push_back({style, std::string(link)});
  return static_cast<std::uint32_t>(inks_.size() - 1);
}

}  // namespace castdedup
