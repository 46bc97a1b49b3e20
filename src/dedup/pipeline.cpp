#include "dedup/pipeline.hpp"

#include <fmt/core.h>

#include "dedup/thresholds.hpp"

namespace castdedup::dedup {
namespace {

Explain explainer(const ConvertOptions& options) {
  if (!options.explain) return {};
  return [&options](Time time, const std::string& what) {
    options.explain(fmt::format("{:.3f} s: {}", to_seconds(time), what));
  };
}

void settle(ShownLine& line) {
  line.on_screen = false;
  line.firm = true;
}

/// Counts the lines of the pages before each clear. Clears with no text between them are one.
std::vector<Epoch> epochs_of(const std::vector<Moment>& clears, std::vector<RawPage> pages) {
  std::sort(pages.begin(), pages.end(), [](const RawPage& a, const RawPage& b) { return a.began < b.began; });
  std::vector<Epoch> epochs;
  std::size_t lines = 0;
  auto page = pages.begin();
  for (const Moment clear : clears) {
    for (; page != pages.end() && page->began < clear; ++page) lines += page->lines;
    if (epochs.empty() || epochs.back().raw_line_count != lines) epochs.push_back({clear.event, clear.time, lines});
  }
  return epochs;
}

}  // namespace

Pipeline::Pipeline(Size size, const ConvertOptions& options, Reworded reworded)
    : options_(options),
      listeners_{explainer(options), std::move(reworded)},
      terminal_(size, this, options.shortcuts.terminal) {}

void Pipeline::play(const Event& event) {
  // The scene is left at 0: nothing else happens in a marker's event.
  if (event.kind == EventKind::Marker) parts_.markers.push_back({{event.time, event.index}, std::string(event.data)});
  if (event.kind == EventKind::Exit) exit_status_ = parse_exit_status(event.data);
  if (event.kind == EventKind::Output && full_reads_.cut_before(event, last_frame_)) {
    reprints_.release();
    terminal_.run_on(event.time, event.index);
  }
  const Size size = terminal_.registers().size;
  options_.shortcuts.reprint_cache ? reprints_.play(event) : terminal_.play(event);
  if (terminal_.registers().size == size) return;
  resized_at_ = event.time;
  camera_.resized();
  if (visit_) visit_->camera().resized();
}

ShownLines Pipeline::preview() {
  reprints_.release();
  Parts parts{.visits = parts_.visits, .findings = {.entries = parts_.findings.entries}};
  const MergeListeners quiet{.reworded = listeners_.reworded};
  const Moment now = terminal_.now();
  for (VisitText& past : parts.visits) {
    for (ShownLine& line : past.lines) settle(line);
  }

  ScreenText primary(options_.dedup, parts.findings, quiet);
  primary.copy_state(primary_);
  Camera camera(terminal_, false, [&](View&& view) { primary.add(std::move(view)); });
  camera.copy_state(camera_);
  if (visit_) {
    Visit visit(terminal_, options_, parts.findings, quiet);
    visit.copy_state(*visit_);
    if (terminal_.has_open_frame()) visit.camera().take();
    parts.visits.push_back(end_visit(visit, now));
  } else if (terminal_.has_open_frame()) {
    camera.take();
  }
  parts.primary = std::move(primary).finish(now.time);

  // What a visit has covered comes before its lines, and will hardly change.
  if (!parts.visits.empty() && !parts.visits.back().only_while_resizing) {
    for (ShownLine& line : parts.primary) {
      if (line.line.shown <= parts.visits.back().start) settle(line);
    }
  }
  return lines_in_order(std::move(parts));
}

Document Pipeline::finish(const Source& source) && {
  reprints_.release();
  const Moment end{source.duration, static_cast<std::uint32_t>(source.events), terminal_.now().scene};
  terminal_.flush();
  if (visit_) alternate_left(end);
  parts_.primary = std::move(primary_).finish(end.time);
  parts_.fresh_starts = primary_.fresh_starts();
  const std::vector<RawPage> raw_pages = std::move(parts_.findings.raw_pages);
  Document document = assemble(std::move(parts_), end);
  document.source = source;
  document.source.exit_status = exit_status_;
  for (const RawPage& page : raw_pages) document.raw_lines += page.lines;
  document.epochs = epochs_of(clears_, raw_pages);
  return document;
}

void Pipeline::erased(const Erasure& erasure) {
  camera_.erased(erasure);
  if (erasure.kind != Erasure::Kind::Repaint) clears_.push_back(erasure.moment);
}

void Pipeline::alternate_entered(Moment /*moment*/) {
  visit_.emplace(terminal_, options_, parts_.findings, listeners_);
  visit_follows_resize_ = options_.dedup && follows_resize(thresholds::kGlimpse);
}

void Pipeline::alternate_left(Moment moment) {
  parts_.visits.push_back(end_visit(*visit_, moment));
  visit_.reset();
}

void Pipeline::finish_frame() {
  camera(visit_.has_value()).take();
  last_frame_ = terminal_.now().time;
}

VisitText Pipeline::end_visit(Visit& visit, Moment end) const {
  VisitText text = std::move(visit).finish(end);
  text.only_while_resizing = visit_follows_resize_ && follows_resize(thresholds::kStood);
  return text;
}

}  // namespace castdedup::dedup
