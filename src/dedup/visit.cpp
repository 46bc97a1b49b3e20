#include "dedup/visit.hpp"

#include "dedup/commands/outputs.hpp"

namespace castdedup::dedup {

Visit::Visit(const shot::VisitStart& start, const ConvertOptions& options, Findings& findings,
             const MergeListeners& listeners, Backlog& merges)
    : mode_(options.fullscreen),
      raw_pages_(findings.raw_pages),
      result_{.start = start.moment, .last_screen = {start.size, {}}},
      text_(options.dedup, findings, listeners, merges),
      darkroom_(start.size, true, [this](View&& view) { add(std::move(view)); }) {}

void Visit::add(View&& view) {
  if (!view.rows.is_blank()) {
    last_rows_ = view.rows;
    result_.last_screen.size = view.size;
  }
  if (mode_ == Fullscreen::Transcript) text_.add(std::move(view));
}

void Visit::copy_state(const Visit& other) {
  result_ = other.result_;
  last_rows_ = other.last_rows_;
  darkroom_.copy_state(other.darkroom_);
  text_.copy_state(other.text_);
}

VisitText Visit::finish(const shot::VisitEnd& end, ShownLines& all_lines) && {
  result_.end = end.moment;
  result_.only_while_resizing = end.only_while_resizing;
  ShownLines lines = std::move(text_).finish(end.moment.time);
  move_beneath_commands(lines);
  for (const ViewRow& row : last_rows_) {
    const Line& line = result_.last_screen.lines.emplace_back(row.dated_line());
    if (mode_ == Fullscreen::Snapshot && (!lines.empty() || !row.ink->text().empty()))
      lines.push_back({.line = line.start(row.ink->text().size()), .on_screen = true});
  }
  result_.last_screen.lines.resize(static_cast<std::size_t>(result_.last_screen.size.rows));
  if (mode_ == Fullscreen::Snapshot) {
    while (!lines.empty() && lines.back().line.empty()) lines.pop_back();
    raw_pages_.push_back({result_.start, lines.size()});
  }
  // A row that was never written has no moment of its own, and one from an earlier visit is new to this one.
  Moment previous = result_.start;
  for (ShownLine& line : lines) {
    if (line.line.empty() || line.line.shown < result_.start) line.line.shown = previous;
    previous = line.line.shown;
  }
  result_.line_count = lines.size();
  move_lines(lines, lines.size(), all_lines);
  return std::move(result_);
}

}  // namespace castdedup::dedup
