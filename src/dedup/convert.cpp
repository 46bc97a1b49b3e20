#include "dedup/convert.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "cast/read_ahead.hpp"
#include "dedup/assembly.hpp"
#include "dedup/fullscreen/visit.hpp"
#include "dedup/primary/epoch_tracker.hpp"
#include "dedup/primary/reprint_cache.hpp"
#include "dedup/primary/transcript.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

Explain explainer(const ConvertOptions& options) {
  if (!options.explain) return {};
  return [&options](Time time, const std::string& what) {
    options.explain(fmt::format("{:.3f} s: {}", to_seconds(time), what));
  };
}

/// Sends what the primary screen shows to the transcript, and what the alternate screen shows to its visit.
class Pipeline final : public TerminalObserver {
 public:
  Pipeline(Size size, const ConvertOptions& options)
      : options_(options),
        terminal_(size, this, options.shortcuts.terminal),
        transcript_(superseded_, explainer(options)),
        tracker_([this](Stretch&& stretch) {
          options_.dedup ? transcript_.merge(std::move(stretch)) : transcript_.append(std::move(stretch));
        }) {}

  void play(const Event& event) {
    // The scene is left at 0: nothing else happens in a marker's event.
    if (event.kind == EventKind::Marker) parts_.markers.push_back({{event.time, event.index}, std::string(event.data)});
    options_.shortcuts.reprint_cache ? reprints_.play(event) : terminal_.play(event);
    if (event.kind != EventKind::Resize) return;
    tracker_.resized();
    if (visit_) visit_->resized(event.time);
  }

  Document finish(const Source& source) && {
    reprints_.release();
    const Moment end{source.duration, static_cast<std::uint32_t>(source.events), terminal_.now().scene};
    terminal_.flush();
    if (visit_) alternate_left(end);
    tracker_.finish(terminal_, end.time);
    parts_.fresh_starts = transcript_.fresh_starts();
    parts_.primary = std::move(transcript_).take_lines();
    parts_.superseded = std::move(superseded_).take();
    const std::size_t primary_lines = parts_.primary.size();
    Document document = assemble(std::move(parts_), end);
    document.source = source;
    document.epochs = std::move(epochs_);
    document.raw_lines = tracker_.raw_lines() + document.lines.size() - primary_lines;
    return document;
  }

 private:
  void scrolled_off(const Row& row) override { tracker_.scrolled_off(row); }
  void primary_frame_finished() override {
    tracker_.frame_finished(terminal_);
    watch_typing(&Terminal::primary_row);
  }

  void erased(const Erasure& erasure) override {
    tracker_.erased(erasure, terminal_.registers().size.rows);
    const std::size_t raw_lines = tracker_.raw_lines() + visit_lines_;
    const bool repeats_last_clear = !epochs_.empty() && epochs_.back().raw_line_count == raw_lines;
    if (erasure.kind != Erasure::Kind::Repaint && !repeats_last_clear) {
      epochs_.push_back({erasure.moment.event, erasure.moment.time, raw_lines});
    }
  }

  void alternate_entered(Moment moment) override {
    visit_.emplace(moment, terminal_.registers().size, options_.fullscreen, superseded_, explainer(options_));
  }
  void alternate_frame_finished(Moment moment) override {
    visit_->add_frame(terminal_, moment);
    watch_typing(&Terminal::alternate_row);
  }
  void alternate_scrolled(Region region, int count) override { visit_->scroll(region, count); }

  void alternate_left(Moment moment) override {
    parts_.visits.push_back(std::move(*visit_).finish(moment));
    visit_lines_ += parts_.visits.back().lines.size();
    visit_.reset();
  }

  void watch_typing(const Row& (Terminal::*row_at)(int)) {
    Texts written;
    for (const RowChange change : terminal_.changed_rows()) {
      const Row& row = (terminal_.*row_at)(change.row);
      if (row.history.last_written > last_frame_) written.push_back(row.cells.text());
    }
    last_frame_ = terminal_.now().time;
    // A keystroke repaints an input box, not a screenful.
    if (written.size() <= thresholds::kBoxRows) parts_.typing.see(written, last_frame_);
  }

  const ConvertOptions& options_;
  Time last_frame_{};
  Terminal terminal_;
  SupersededLog superseded_;
  Transcript transcript_;
  EpochTracker tracker_;
  ReprintCache reprints_{terminal_, tracker_};
  std::optional<Visit> visit_;
  std::size_t visit_lines_ = 0;
  std::vector<Epoch> epochs_;
  Parts parts_;
};

Source source_of(const CastReader& reader) {
  const Header& header = reader.header();
  return {.name = std::filesystem::path(reader.input().name()).filename(),
          .asciicast_version = header.version,
          .title = header.title,
          .duration = reader.position().clock,
          .events = reader.position().events,
          .bytes = reader.input().stored_bytes_read(),
          .theme = header.theme};
}

}  // namespace

Document convert(CastReader& reader, const ConvertOptions& options) {
  Pipeline pipeline(reader.header().size, options);
  const auto play = [&](auto& events, auto stored_bytes_read) {
    while (const auto event = events.next()) {
      pipeline.play(*event);
      if (options.progress) options.progress(stored_bytes_read());
    }
  };
  if (options.shortcuts.read_ahead) {
    ReadAhead ahead(reader);
    play(ahead, [&] { return ahead.stored_bytes_read(); });
  } else {
    play(reader, [&] { return reader.input().stored_bytes_read(); });
  }
  Document document = std::move(pipeline).finish(source_of(reader));
  document.size = reader.header().size;
  return document;
}

}  // namespace castdedup
