#include "dedup/transcriber.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace castdedup::dedup {
namespace {

/// In lines. Past this, the thread that made the pages merges them, so that the memory of a long page is freed where it
/// was taken.
constexpr std::size_t kMostUnmerged = 4096;

template <typename... Cases>
struct Overloads : Cases... {
  using Cases::operator()...;
};
template <typename... Cases>
Overloads(Cases...) -> Overloads<Cases...>;

Explain explainer(const ConvertOptions& options) {
  if (!options.explain) return {};
  return [&options](Time time, const std::string& what) {
    options.explain(fmt::format("{:.3f} s: {}", to_seconds(time), what));
  };
}

/// Debts must be noted in the order in which they arise, and listeners be told on the caller's thread.
bool merges_aside(const ConvertOptions& options, const MergeListeners& listeners) {
  return options.shortcuts.threads && options.only_lines && !listeners.explain && !listeners.reworded;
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

Transcriber::Transcriber(Size size, const ConvertOptions& options, Reworded reworded)
    : options_(options),
      listeners_{explainer(options), std::move(reworded)},
      parts_{.findings = {Debts(!options.only_lines)}, .size = size},
      darkroom_(size, false, [this](View&& view) { primary_.add(std::move(view)); }),
      merges_(merges_aside(options, listeners_) ? kMostUnmerged : 0) {}

Transcriber::Transcriber(const Transcriber& other) : Transcriber({}, other.options_, other.listeners_.reworded) {
  listeners_.explain = {};
  parts_.findings.entries = other.parts_.findings.entries;
  parts_.visits = other.parts_.visits;
  parts_.alternate = other.parts_.alternate;
  for (ShownLine& line : parts_.alternate) line.settle();
  primary_.copy_state(other.primary_);
  darkroom_.copy_state(other.darkroom_);
  if (other.visit_)
    visit_.emplace(shot::VisitStart{}, options_, parts_.findings, listeners_, merges_).copy_state(*other.visit_);
}

void Transcriber::add(Film& film) {
  for (Shot& each : film.shots) {
    std::visit(Overloads{[&](shot::VisitStart& start) {
                           visit_.emplace(start, options_, parts_.findings, listeners_, merges_);
                         },
                         [&](shot::VisitEnd& end) {
                           parts_.visits.push_back(std::move(*visit_).finish(end, parts_.alternate));
                           visit_.reset();
                         },
                         [&](auto& what) {
                           if constexpr (requires { what.rows; }) {
                             darkroom(each.of_alternate).develop(what, film);
                           } else {
                             darkroom(each.of_alternate).develop(std::move(what));
                           }
                         }},
               each.what);
  }
}

ShownLines Transcriber::preview(Time now) && {
  parts_.primary = std::move(primary_).finish(now);
  // What a visit has covered comes before its lines, and will hardly change.
  if (!parts_.visits.empty() && !parts_.visits.back().only_while_resizing) {
    for (ShownLine& line : parts_.primary) {
      if (line.line.shown <= parts_.visits.back().start) line.settle();
    }
  }
  return lines_in_order(std::move(parts_));
}

Document Transcriber::finish(Notes notes) && {
  parts_.primary = std::move(primary_).finish(notes.end.time);
  parts_.fresh_starts = primary_.fresh_starts();
  parts_.resizes = std::move(notes.resizes);
  parts_.markers = std::move(notes.markers);
  parts_.findings.entries.marks = std::move(notes.marks);
  const std::vector<RawPage> raw_pages = std::move(parts_.findings.raw_pages);
  Document document = assemble(std::move(parts_), notes.end);
  for (const RawPage& page : raw_pages) document.raw_lines += page.lines;
  document.epochs = epochs_of(notes.clears, raw_pages);
  document.source = {.duration = notes.end.time, .events = notes.end.event, .exit_status = notes.exit_status};
  const auto is_visit = [](const Section& section) { return section.snapshot.has_value(); };
  document.omitted.fullscreen =
      options_.fullscreen != Fullscreen::Transcript && std::ranges::any_of(document.sections, is_visit);
  if (!options_.superseded) omit_superseded(document);
  return document;
}

}  // namespace castdedup::dedup
