#include "terminal/engine.hpp"

#include <libtsm.h>

#include <array>
#include <cstring>
#include <new>
#include <numeric>

#include "text/text_run.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kSpareTableEntries = 4096;
constexpr std::uint32_t kFirstGlyph = 128;
constexpr std::size_t kColorBytes = 8;
static_assert(offsetof(tsm_screen_attr, bb) == kColorBytes - 1);

/// Each ASCII character at its code, for spans to point into.
constexpr auto kAscii = [] {
  std::array<char, kFirstGlyph> all{};
  std::iota(all.begin(), all.end(), 0);
  all[0] = ' ';
  return all;
}();

tsm_screen_attr as_colors(const auto& payload) {
  static_assert(sizeof payload == kColorBytes);
  tsm_screen_attr attributes{};
  std::memcpy(&attributes, &payload, kColorBytes);
  return attributes;
}

unsigned to_unsigned(int value) {
  return static_cast<unsigned>(value);
}

}  // namespace

void Engine::Release::operator()(tsm_screen* screen) const {
  tsm_screen_unref(screen);
}

Engine::Engine(int cols) : drawn_(to_unsigned(cols)) {
  tsm_screen* screen = nullptr;
  if (tsm_screen_new(&screen, nullptr, nullptr) != 0) throw std::bad_alloc();
  screen_.reset(screen);
  if (tsm_screen_resize(screen, to_unsigned(cols), 1) != 0) throw std::bad_alloc();
  tsm_screen_set_flags(screen, TSM_SCREEN_HIDE_CURSOR);
}

void Engine::load(const Line& line) {
  inks_.resize(1);
  glyphs_.clear();
  aim(0, {});
  tsm_screen_erase_current_line(screen_.get(), false);
  for (const Cell& cell : cells_of(line)) put(cell.span, cell.width);
}

void Engine::unload(LineBuilder& cells, int cols) {
  draw();
  cells.clear();
  for (std::size_t col = 0; col < to_unsigned(cols); ++col) {
    if (const Payload cell = mended(col); cell.half != Half::Right) cells.append(span_of(cell));
  }
}

bool Engine::crowded() const {
  // Loading a row adds up to two entries a column.
  return inks_.size() + glyphs_.size() > kSpareTableEntries + 4 * drawn_.size();
}

void Engine::write(int col, const Span& span, int width) {
  tsm_screen_move_to(screen_.get(), to_unsigned(col), 0);
  if (span.cluster || span.text.size() != kBorderBytes * to_unsigned(width) ||
      border_run_length(span.text) != to_unsigned(width))
    return put(span, width);
  for (std::size_t start = 0; start < span.text.size(); start += kBorderBytes)
    put({span.text.substr(start, kBorderBytes), span.style, span.link}, 1);
}

void Engine::erase(int from, int to, Style eraser) {
  aim(from, eraser);
  tsm_screen_erase_chars(screen_.get(), to_unsigned(to - from));
}

void Engine::insert_cells(int col, int count, Style eraser) {
  aim(col, eraser);
  tsm_screen_insert_chars(screen_.get(), to_unsigned(count));
}

void Engine::delete_cells(int col, int count, Style eraser) {
  aim(col, eraser);
  tsm_screen_delete_chars(screen_.get(), to_unsigned(count));
}

PlacedCell Engine::cell_at(int col) {
  const bool is_last = last_written_ && tsm_screen_get_cursor_x(screen_.get()) == to_unsigned(col + 1);
  if (!is_last) draw();
  const Payload cell = is_last ? *last_written_ : mended(to_unsigned(col));
  const Span span = span_of(cell);
  return {cell.half == Half::Right ? col - 1 : col,
          cell.half == Half::Whole ? 1 : 2,
          std::string(span.text),
          span.style,
          std::string(span.link),
          span.cluster};
}

void Engine::put(const Span& span, int width) {
  const auto put_cell = [this](Payload payload) {
    const tsm_screen_attr attributes = as_colors(payload);
    tsm_screen_write(screen_.get(), '#', &attributes);
    last_written_ = payload;
  };
  const std::uint32_t ink = ink_id(span.style, span.link);
  if (span.text.size() == to_unsigned(width) && is_printable_ascii(span.text.front())) {
    for (const char ascii : span.text) put_cell({ink, static_cast<unsigned char>(ascii)});
    return;
  }
  if (glyphs_.empty() || glyphs_.back().text != span.text || glyphs_.back().cluster != span.cluster) {
    glyphs_.push_back({std::string(span.text), span.cluster});
  }
  const auto glyph = static_cast<std::uint32_t>(kFirstGlyph + glyphs_.size() - 1);
  put_cell({ink, glyph, width == 2 ? Half::Left : Half::Whole});
  if (width == 2) put_cell({ink, glyph, Half::Right});
}

void Engine::aim(int col, Style eraser) {
  const tsm_screen_attr erased = as_colors(Payload{ink_id(eraser, {})});
  tsm_screen_set_def_attr(screen_.get(), &erased);
  tsm_screen_move_to(screen_.get(), to_unsigned(col), 0);
  last_written_.reset();
}

std::uint32_t Engine::ink_id(Style style, std::string_view link) {
  if (style == Style{} && link.empty()) return 0;
  if (style != inks_.back().style || link != inks_.back().link) inks_.push_back({style, std::string(link)});
  return static_cast<std::uint32_t>(inks_.size() - 1);
}

void Engine::draw() {
  const auto take_cell = [](tsm_screen* /*screen*/, std::uint64_t /*id*/, const std::uint32_t* /*text*/,
                            std::size_t /*length*/, unsigned /*width*/, unsigned col, unsigned /*row*/,
                            const tsm_screen_attr* attributes, tsm_age_t /*age*/, void* drawn) {
    std::memcpy(static_cast<void*>(static_cast<Payload*>(drawn) + col), attributes, kColorBytes);
    return 0;
  };
  tsm_screen_draw(screen_.get(), take_cell, drawn_.data());
}

bool Engine::is_pair(std::size_t col) const {
  return col + 1 < drawn_.size() && drawn_[col].half == Half::Left && drawn_[col + 1].half == Half::Right &&
         drawn_[col].glyph == drawn_[col + 1].glyph;
}

/// A lone half of a wide character is a blank.
Engine::Payload Engine::mended(std::size_t col) const {
  const Payload cell = drawn_[col];
  return cell.half == Half::Whole || is_pair(col) || (col > 0 && is_pair(col - 1)) ? cell : Payload{cell.ink};
}

Span Engine::span_of(Payload cell) const {
  const Ink& ink = inks_[cell.ink];
  if (cell.glyph < kFirstGlyph) return {{&kAscii[cell.glyph], 1}, ink.style, ink.link};
  const Glyph& glyph = glyphs_[cell.glyph - kFirstGlyph];
  return {glyph.text, ink.style, ink.link, glyph.cluster};
}

}  // namespace castdedup
