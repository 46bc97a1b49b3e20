#include "dedup/commands/caret.hpp"

#include <algorithm>

#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// The byte at which a column starts, which for a column past the text is past the text too.
std::size_t offset_of_column(const Line& line, int col) {
  for (const Span& span : line.spans()) {
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::size_t ascii = span.cluster || col <= 0 ? 0 : ascii_run_length(rest.substr(0, col));
      col -= static_cast<int>(ascii);
      if (rest.remove_prefix(ascii); rest.empty()) break;
      const auto offset = static_cast<std::size_t>(rest.data() - line.text().data());
      const int width = span.cluster ? 2 : character_width(take_character(rest));
      if (col <= 0 && width > 0) return offset;
      col -= width;
      if (span.cluster) break;
    }
  }
  return line.text().size() + static_cast<std::size_t>(std::max(col, 0));
}

bool follows_text(const Ink& ink, int col) {
  return has_key(slice_columns(ink.line(), std::max(col - 2, 0), col).text());
}

std::optional<Place> find_drawn_caret(const View& view) {
  const int end = view.rows.end_of_paint();
  for (int row = end; row-- > std::max(end - thresholds::kFooterRows, 0);) {
    const auto col = view.ink(row).lone_block();
    // A scroll bar has the same look, but no text runs up to it.
    if (col && (*col + 2 < view.size.cols || follows_text(view.ink(row), *col))) return Place{row, *col};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Caret> find_caret(const View& view) {
  if (!view.cursor) return std::nullopt;
  const auto drawn = view.hides_cursor ? find_drawn_caret(view) : std::nullopt;
  Caret caret{drawn.value_or(*view.cursor), drawn.has_value()};
  const auto is_wrapped = [&](int row) { return nth(view.rows, row)->wrapped; };
  for (caret.first = caret.place.row; caret.first > 0 && is_wrapped(caret.first - 1);) --caret.first;
  for (int row = caret.first; row < caret.place.row; ++row) caret.before += view.ink(row).line().text();
  const Line& line = view.ink(caret.place.row).line();
  const std::size_t offset = offset_of_column(line, caret.place.col);
  const std::size_t length = caret.before.size() + offset;
  caret.before.append(line.text()).resize(length, ' ');
  caret.after = line.text().substr(std::min(offset, line.text().size()));
  for (int row = caret.place.row; row + 1 < view.size.rows && is_wrapped(row); ++row)
    caret.after += view.ink(row + 1).line().text();
  return caret;
}

std::optional<Stretch> stretch_from(const View& view, int row) {
  std::vector<const ViewRow*> gone;
  int top = 0;
  for (const GoneRow& each : view.gone) {
    if (!each.area.contains(row)) continue;
    if (gone.empty()) top = each.area.top;
    gone.push_back(&each.row);
  }
  const int scrolled = static_cast<int>(gone.size());
  const auto row_at = [&](int old) -> const ViewRow* {
    if (old - top < scrolled) return *nth(gone, old - top);
    return old - scrolled < view.size.rows ? &*nth(view.rows, old - scrolled) : nullptr;
  };
  if (!row_at(row)) return std::nullopt;
  Stretch stretch{row - scrolled, row - scrolled - 1};
  for (const ViewRow* each = row_at(row); each; each = each->wrapped ? row_at(++row) : nullptr) {
    stretch.text += each->ink->line().text();
    stretch.painted = std::max(stretch.painted, each->painted);
    ++stretch.last;
  }
  stretch.reaches_margin = stretch.first == stretch.last && text_width(trimmed(stretch.text)) + 2 >= view.size.cols;
  return stretch;
}

}  // namespace castdedup::dedup
