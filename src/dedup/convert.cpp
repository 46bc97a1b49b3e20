#include "dedup/convert.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "cast/read_ahead.hpp"
#include "dedup/assembly.hpp"
#include "dedup/commands/shell_marks.hpp"
#include "dedup/screen_text.hpp"
#include "dedup/thresholds.hpp"
#include "dedup/views/full_reads.hpp"
#include "dedup/views/reprint_cache.hpp"
#include "dedup/visit.hpp"

namespace castdedup::dedup {
namespace {

Explain explainer(const ConvertOptions& options) {
  if (!options.explain) return {};
  return [&options](Time time, const std::string& what) {
    options.explain(fmt::format("{:.3f} s: {}", to_seconds(time), what));
  };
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

/// Points a camera at each screen, and gathers what comes of its views.
class Pipeline final : public TerminalObserver {
 public:
  Pipeline(Size size, const ConvertOptions& options)
      : options_(options), terminal_(size, this, options.shortcuts.terminal) {}

  void play(const Event& event) {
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

  Document finish(const Source& source) && {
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

 private:
  Camera& camera(bool of_alternate) { return of_alternate ? visit_->camera() : camera_; }
  bool follows_resize(Time within) const { return resized_at_ && terminal_.now().time - *resized_at_ < within; }

  void scrolled_out(const Row& row, const Margins& area, bool of_alternate) override {
    camera(of_alternate).scrolled_out(row, area);
  }
  void scrolled_back(Region region) override { camera(visit_.has_value()).scrolled_back(region); }
  void primary_frame_finished() override { finish_frame(); }
  void alternate_frame_finished(Moment /*moment*/) override { finish_frame(); }
  void shell_marked(std::string_view mark) override { marks_.read(mark); }
  void alternate_cleared() override { visit_->camera().clearing(); }

  void erased(const Erasure& erasure) override {
    camera_.erased(erasure);
    if (erasure.kind != Erasure::Kind::Repaint) clears_.push_back(erasure.moment);
  }

  void alternate_entered(Moment /*moment*/) override {
    visit_.emplace(terminal_, options_, parts_.findings, explainer(options_));
    visit_follows_resize_ = options_.dedup && follows_resize(thresholds::kGlimpse);
  }

  void alternate_left(Moment moment) override {
    parts_.visits.push_back(std::move(*visit_).finish(moment));
    parts_.visits.back().only_while_resizing = visit_follows_resize_ && follows_resize(thresholds::kStood);
    visit_.reset();
  }

  void finish_frame() {
    camera(visit_.has_value()).take();
    last_frame_ = terminal_.now().time;
  }

  const ConvertOptions& options_;
  Terminal terminal_;
  Parts parts_;
  ShellMarks marks_{terminal_, parts_.findings.entries};
  std::vector<Moment> clears_;
  std::optional<int> exit_status_;
  ScreenText primary_{options_.dedup, parts_.findings, explainer(options_)};
  Camera camera_{terminal_, false, [this](View&& view) { primary_.add(std::move(view)); }};
  ReprintCache reprints_{terminal_, camera_};
  FullReads full_reads_;
  std::optional<Visit> visit_;
  bool visit_follows_resize_ = false;
  std::optional<Time> resized_at_;
  Time last_frame_{};
};

Source source_of(const CastReader& reader) {
  const Header& header = reader.header();
  return {.name = std::filesystem::path(reader.input().name()).filename(),
          .asciicast_version = header.version,
          .title = header.title,
          .duration = reader.position().clock,
          .events = reader.position().events,
          .bytes = reader.input().stored_bytes_read(),
          .theme = header.theme,
          .command = header.command,
          .timestamp = header.timestamp,
          .tags = header.tags};
}

}  // namespace
}  // namespace castdedup::dedup

namespace castdedup {

Document convert(CastReader& reader, const ConvertOptions& options) {
  dedup::Pipeline pipeline(reader.header().size, options);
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
  Document document = std::move(pipeline).finish(dedup::source_of(reader));
  document.size = reader.header().size;
  return document;
}

}  // namespace castdedup
