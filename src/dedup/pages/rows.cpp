#include "dedup/pages/rows.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "dedup/thresholds.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// A wrapped row keeps its mark when it or the next is painted over. Padding or a border then shows that its text has
/// ended.
bool goes_on_in(const ShownLine& row, const ShownLine& next) {
  const std::string_view end = row.text().substr(row.text().size() - std::min<std::size_t>(row.text().size(), 3));
  const bool starts_with_border = next.text().starts_with('\xe2') && !has_key(next.text().substr(0, 3));
  return has_key(end) || (!starts_with_border && next.painted - row.painted < thresholds::kStroke);
}

/// Makes one line of a wrapped row and those that it goes on in. It takes the place of the last, which is returned.
ShownLines::iterator join_wrapped(ShownLines::iterator row, ShownLines::iterator end) {
  ShownLine line = *row;
  LineBuilder text;
  text.append(line.line);
  while (row + 1 != end && row->wrapped && goes_on_in(*row, row[1]) && text.text().size() < limits::kJoinedLineBytes) {
    text.append((++row)->line);
    // A blank row has no past.
    if (!trimmed(row->text()).empty()) line.since = std::max(line.since, row->since);
    line.firm |= row->firm;
    line.typed |= row->typed;
    line.entered |= row->entered;
    line.prompt |= row->prompt;
    line.waited |= row->waited;
    line.on_screen = row->on_screen;
  }
  line.line = text.build_trimmed();
  *row = std::move(line);
  return row;
}

}  // namespace

ShownLine line_of(Slot&& slot) {
  const Ink& ink = slot.uncovered ? *slot.uncovered : slot.ink();
  ShownLine row{.line = ink.line_to_join(slot.row.wrapped),
                .since = slot.since,
                .painted = slot.row.painted,
                .firm = slot.firm,
                .doubtful = slot.at_edge || (slot.restless && !slot.firm),
                .typed = slot.is_typed(),
                .entered = slot.entered,
                .prompt = slot.row.prompt,
                .wrapped = slot.row.wrapped,
                .waited = slot.waited,
                .pushed = slot.was_pushed,
                .zone = slot.is_heading ? ShownLine::Zone::Heading : ShownLine::Zone::Body};
  row.line.shown = slot.row.written;
  return row;
}

Slot slot_of(ShownLine&& row) {
  Slot slot{.since = row.since, .restless = row.doubtful};
  slot.row = row_of(std::move(row));
  return slot;
}

bool is_status_bar(const Slots& rows, int place) {
  if (place + thresholds::kHeaderRows < rows.count() || rows(place).key().empty() || rows(place).follows_text)
    return false;
  // Of two rows in the middle, one may be selected.
  const std::uint32_t lower = rows(rows.count() / 2).ink().shade(0);
  const std::uint32_t upper = rows(std::max(rows.count() / 2 - 1, 0)).ink().shade(0);
  const auto has_plain = [&](const Slot& slot) {
    return slot.ink().has_text_in(lower) || slot.ink().has_text_in(upper);
  };
  if (has_plain(rows(place))) return false;
  // Output can be highlighted too, but it has scrolled into place, and a prompt follows it.
  return !rows(place).scrolled_in || std::none_of(rows.begin() + place, rows.end(), has_plain);
}

void join_rows(ShownLines& rows, Moment began) {
  auto end = rows.begin();
  Moment shown = began;
  for (auto row = rows.begin(); row != rows.end(); ++row, ++end) {
    rows.fetch_after(row - rows.begin());
    shown = row->line.empty() ? shown : row->line.shown;
    if (row->wrapped) row = join_wrapped(row, rows.end());
    row->line.shown = shown;
    if (end != row) *end = std::move(*row);
  }
  rows.erase(end, rows.end());
  while (!rows.empty() && rows.back().line.empty()) rows.pop_back();
}

bool is_cut_short(std::string_view text, int cols) {
  if (!text.ends_with(kEllipsis)) return false;
  const int room = cols - text_width(text);
  return room >= 0 && room <= thresholds::kSeveral;
}

}  // namespace castdedup::dedup
