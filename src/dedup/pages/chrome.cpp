#include "dedup/pages/chrome.hpp"

#include <algorithm>
#include <functional>
#include <unordered_map>

#include "dedup/pages/rows.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

using Zone = ShownLine::Zone;

/// Longer pages are not held, to bound memory.
constexpr std::size_t kMostHeldLines = 1024;

/// The page must not have scrolled, so that it is too short to be packed.
std::vector<ShownLine*> worded_lines(Page& page, bool is_renumbered) {
  std::vector<ShownLine*> lines;
  for (ShownLine& line : page.lines) {
    if (has_key(lasting_text(line, is_renumbered))) lines.push_back(&line);
  }
  return lines;
}

/// Whether the first line in which two pages differ has come from further down.
bool slides_into(const std::vector<ShownLine*>& one, const std::vector<ShownLine*>& two, const auto& is_same) {
  const auto [left, came] = std::ranges::mismatch(one, two, is_same);
  return two.end() - came > 2 && std::search(left, one.end(), came, came + 2, is_same) != one.end();
}

/// Whether two pages end in more equal rows than a footer has, as at the end of a file. Then no text has gone by their
/// last rows, and only a shade speaks for one.
bool end_alike(const std::vector<ShownLine*>& one, const std::vector<ShownLine*>& two, bool is_renumbered) {
  const auto is_same = [&](const ShownLine* a, const ShownLine* b) {
    return RowText::of(a->line, is_renumbered)->words() == RowText::of(b->line, is_renumbered)->words();
  };
  return std::mismatch(one.rbegin(), one.rend(), two.rbegin(), two.rend(), is_same).first - one.rbegin() >
         thresholds::kFooterRows;
}

/// One row of filler says it all.
void drop_filler(Page& page) {
  ShownLines& lines = page.lines;
  if (std::ssize(lines) + thresholds::kHeaderRows < page.size.rows) return;
  const auto fills = [](const ShownLine& line) { return is_filler(line.text()); };
  const auto foot = lines.rbegin() + std::min<std::ptrdiff_t>(std::ssize(lines), thresholds::kHeaderRows + 1);
  const auto last = std::find_if(lines.rbegin(), foot, fills);
  if (last == foot) return;
  const auto first = std::find_if_not(last, lines.rend(), fills);
  if (first - last > thresholds::kSeveral && (!page.has_scrolled || !last->firm))
    lines.erase(first.base() + 1, last.base());
}

/// What is cleared away has a header only if its text fills the screen; a status bar does not count.
bool may_have_header(const Page& page, const Page& next) {
  return !next.follows_clear || std::any_of(nth(page.lines, std::max(page.size.rows - thresholds::kHeaderRows - 1, 0)),
                                            page.lines.end(), std::mem_fn(&ShownLine::is_neither_blank_nor_bar));
}

}  // namespace

void Chrome::add(Page&& page) {
  if (!held_.empty() && !held_.back().has_scrolled && !page.has_scrolled && !page.follows_pan) vote(held_.back(), page);
  held_.push_back(std::move(page));
  while (held_.size() > thresholds::kSeveral || (!held_.empty() && held_.back().lines.size() > kMostHeldLines))
    pass_front();
}

void Chrome::finish() {
  while (!held_.empty()) pass_front();
}

/// Rows at the edges that outlast the turn of a page have kept their place while text went by.
void Chrome::vote(Page& page, Page& next) {
  const auto old = worded_lines(page, next.is_renumbered);
  const auto now = worded_lines(next, next.is_renumbered);
  const auto is_same = [&](const ShownLine* a, const ShownLine* b) {
    return lasting_text(*a, next.is_renumbered) == lasting_text(*b, next.is_renumbered);
  };
  std::size_t standing = 0;
  for (std::size_t i = 0; i < std::min(old.size(), now.size()); ++i) standing += is_same(old[i], now[i]) ? 1 : 0;
  const bool fills_screen = std::ssize(page.lines) + thresholds::kHeaderRows > page.size.rows;
  if (2 * standing > old.size() || !next.command.empty() || !fills_screen) return;
  std::vector<std::size_t> shapes;
  shapes.reserve(old.size());
  for (const ShownLine* line : old) shapes.push_back(RowText::of(line->line)->shape_hash());
  // Each run of a watcher begins and ends alike, but the text between does not slide, as a viewer's does.
  const auto may_be_own = [has_slid = old.size() == now.size() && slides_into(old, now, is_same)](
                              const ShownLine& line) { return !line.finished || has_slid; };
  const auto vote_along = [&](auto line, auto end, auto other, auto other_end, Zone zone) {
    for (; line != end && other != other_end && (*line)->zone == zone && (*other)->zone == zone && may_be_own(**line);
         ++line, ++other) {
      const Counted<RowText> text = RowText::of((*line)->line);
      if (std::ranges::count(shapes, text->shape_hash()) > 1 || text->shape() != RowText::of((*other)->line)->shape())
        return;
      (*line)->doubtful = (*other)->doubtful = true;
      // A title with a new number is news.
      if (zone == Zone::Header && (*line)->text() != (*other)->text()) return;
      votes_.kept_its_place(text->shape());
    }
  };
  // Text stands above a line that is put in, as a header does above a scroll back.
  const bool has_made_room = std::ranges::any_of(next.lines, &ShownLine::typed) && slides_into(now, old, is_same);
  if (may_have_header(page, next) && !has_made_room)
    vote_along(old.begin(), old.end(), now.begin(), now.end(), Zone::Header);
  const auto is_plain = [](const ShownLine* line) { return Ink(line->line).shaded_columns() == 0; };
  // A pane whose wall has moved ends in the same text too.
  const bool is_resized = page.is_in_pane && page.size != next.size;
  const auto top = is_resized || end_alike(old, now, next.is_renumbered)
                       ? std::find_if(old.rbegin(), old.rend(), is_plain)
                       : old.rend();
  vote_along(old.rbegin(), top, now.rbegin(), now.rend(), Zone::Footer);
}

void Chrome::pass_front() {
  if (held_.size() > 1) drop_input(held_.front());
  drop_filler(held_.front());
  strip(held_.front());
  next_(std::move(held_.front()));
  held_.pop_front();
}

/// What was typed into an input box is printed again once it has been sent; what was typed in an editor only stays. The
/// rest of such a box is known by its votes, wherever it stood.
void Chrome::drop_input(Page& page) {
  const auto screen = static_cast<std::size_t>(page.size.rows);
  const auto is_printed_later = [&](const ShownLine& typed) {
    std::string coming;
    for (auto next = held_.begin() + 1; next != held_.end(); ++next)
      std::for_each_n(next->lines.begin(), std::min(next->lines.size(), 2 * screen), [&](const ShownLine& line) {
        if (line.painted >= next->began.time) coming += RowText::of(line.line)->words();
      });
    return coming.find(words_of(typed.text())) != std::string::npos;
  };
  int beneath = 0;
  const std::size_t top = std::max(page.lines.size() - std::min(page.lines.size(), screen), end_of_output(page));
  for (std::size_t i = page.lines.size(); i-- > top;) {
    const ShownLine& line = page.lines[i];
    if (!has_words(line.text())) continue;
    const bool is_sent = line.typed && 2 * beneath <= thresholds::kFooterRows && is_printed_later(line);
    const bool is_voted_out =
        line.zone == Zone::Body && std::ssize(line.text()) >= thresholds::kChance && votes_.is_chrome(line.line);
    ++beneath;
    if (line.firm || line.entered || (!is_sent && !is_voted_out)) continue;
    debts_.list(line, page.ended);
    page.lines.erase(nth(page.lines, i));
  }
}

bool Chrome::is_own(const ShownLine& line) const {
  return !line.entered && (line.bar || votes_.is_chrome(line.line));
}

/// The end of the plain output that has won no votes. Nothing above it is a footer: a live area may end as a report,
/// with rows that have won some.
std::size_t Chrome::end_of_output(const Page& page) const {
  std::size_t end = std::min(page.printed, page.lines.size());
  while (end > 0 && is_own(page.lines[end - 1])) --end;
  return end;
}

/// The first line of a page's footer, or its end.
std::size_t Chrome::find_footer(const Page& page) const {
  const ShownLines& lines = page.lines;
  std::size_t foot = lines.size();
  bool is_above_text = false;
  for (std::size_t i = lines.size(), top = end_of_output(page); i-- > top && lines[i].zone == Zone::Footer;) {
    // The number of a blank line has the shape of an editor's ruler.
    if (is_own(lines[i]) && !(is_above_text && has_only_figures(lines[i].text()))) {
      foot = i;
    } else if (has_key(lines[i].text())) {
      if (lines[i].firm) break;
      is_above_text = true;
    }
  }
  // A border goes with the box that it tops.
  const auto is_border = [](const ShownLine& line) { return !line.line.empty() && !has_key(line.text()); };
  while (foot < lines.size() && foot > 0 && is_border(lines[foot - 1])) --foot;
  return foot;
}

void Chrome::strip(Page& page) {
  ShownLines& lines = page.lines;
  page.footer = lines.size() - find_footer(page);
  std::for_each(nth(lines, lines.size() - page.footer), lines.end(), [&](ShownLine& line) {
    line.doubtful = true;
    line.firm = false;
    if (!page.is_last) debts_.owe(line, page.ended);
  });
  const bool loses_footer = page.footer > 0 && !page.is_last;
  if (loses_footer) lines.erase(nth(lines, lines.size() - std::exchange(page.footer, 0)), lines.end());
  strip_header(page);
  int gap = 0;
  for (; !lines.empty() && lines.back().line.empty(); ++gap) lines.pop_back();
  // A hint may lie over the last row above a footer, but not over plain output, nor far above it.
  if (loses_footer && !lines.empty() && gap < thresholds::kSeveral && page.printed == 0) lines.back().doubtful = true;
  // Rows above the text are only where on the screen the program put it. One stays, to set it off.
  while (page.began.time > Time{0} && lines.size() > 1 && lines[0].line.empty() && lines[1].line.empty())
    lines.pop_front();
}

void Chrome::strip_header(Page& page) {
  ShownLines& lines = page.lines;
  // The rows of one header may be alike.
  const std::vector<std::string> known = headers_;
  for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), thresholds::kHeaderRows) &&
                          (lines[i].zone == Zone::Header || lines[i].zone == Zone::Heading);) {
    const std::string shape = shape_of(lines[i].text());
    const bool is_known = std::ranges::any_of(known, [&](const std::string& each) { return are_alike(each, shape); });
    if (!is_own(lines[i])) {
      ++i;
    } else if (!is_known && !lines[i].bar) {
      if (headers_.size() >= thresholds::kDozens) headers_.erase(headers_.begin());
      headers_.push_back(shape);
      lines[i++].doubtful = true;
    } else {
      debts_.list(lines[i], page.ended);
      lines.erase(nth(lines, i));
    }
  }
}

}  // namespace castdedup::dedup
