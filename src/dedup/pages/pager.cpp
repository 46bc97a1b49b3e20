#include "dedup/pages/pager.hpp"

#include <algorithm>

#include "dedup/pages/plain_output.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

/// All that stands above a command is text.
void settle_commands(Page& page) {
  if (!page.has_entered_line) return;
  const auto last = std::find_if(page.lines.rbegin(), page.lines.rend(), std::mem_fn(&ShownLine::is_command));
  std::for_each(last, page.lines.rend(), std::mem_fn(&ShownLine::settle));
}

/// A program that repaints by clearing has a live area too, however tall: what came with its last stroke. That is a
/// whole page that it printed at once, or else the lines that it cleared away as soon as they had come.
void loosen_stroke(Page& page) {
  Time last{};
  for (const ShownLine& line : page.lines) last = std::max(last, line.since);
  const bool is_one_stroke = page.follows_clear && last - page.began.time < thresholds::kRedrawDelay;
  if (page.ended == last || (!is_one_stroke && page.ended - last >= thresholds::kStroke)) return;
  for (auto line = page.lines.rbegin(); line != page.lines.rend() && !line->entered; ++line) {
    if (!is_one_stroke && line->born() + thresholds::kStroke < last) break;
    line->firm = false;
  }
}

/// The key of the page's last command, if nothing but the program's own rows has come since.
std::string last_command(const Page& page) {
  // A shell echoes what a word of its history stood for, and a multiplexer shows the first lines of a flood.
  const bool has_just_begun = page.has_entered_line && page.ended - page.last_enter < thresholds::kGlimpse;
  const auto last = std::find_if(page.lines.rbegin(), page.lines.rend(), [&](const ShownLine& line) {
    return has_key(line.text()) && !line.bar && (line.entered || (!has_just_begun && !line.doubtful));
  });
  // A page with nothing of its own hands on the command before it.
  if (last == page.lines.rend()) return page.command;
  return last->entered ? key_of(last->text()) : "";
}

}  // namespace

void Pager::add(View&& view) {
  if (open_ && !open_->is_blank() && open_->follow(view)) return;

  std::string command;
  std::vector<int> text_at_foot;
  const bool is_first = !open_;
  Menus menus = open_ ? open_->menus_for(view) : Menus();
  if (open_ && open_->is_blank()) {
    // A blank screen is only the way to the next page.
    if (!view.cleared && open_->page().follows_clear) view.cleared = open_->page().began;
    command = std::move(open_->page().command);
  } else if (open_) {
    if (!view.cleared) {
      view.drain();
      open_->take_known(view.gone);
    }
    open_->enter(view);
    text_at_foot = open_->text_at_foot(view);
    Page page = std::move(*open_).close(false);
    settle_commands(page);
    if (view.cleared) {
      loosen_stroke(page);
      settle_rested(page);
    }
    // What the terminal pushes off the bottom was not written over.
    if (view.scrolled_back) {
      for (ShownLine& line : page.lines) line.firm |= !line.doubtful && line.zone != ShownLine::Zone::Header;
    }
    command = last_command(page);
    next_(std::move(page));
  }
  open_.emplace(std::move(view), std::move(menus), votes_, debts_);
  open_->note_selection(text_at_foot);
  open_->page().is_first = is_first;
  open_->page().command = std::move(command);
}

void Pager::finish(bool is_end) {
  if (!open_) return;
  Page page = std::move(*open_).close(is_end);
  settle_commands(page);
  page.is_last = is_end;
  next_(std::move(page));
}

}  // namespace castdedup::dedup
