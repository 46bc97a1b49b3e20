#pragma once

#include <optional>
#include <vector>

#include "dedup/assembly.hpp"
#include "dedup/commands/shell_marks.hpp"
#include "dedup/views/full_reads.hpp"
#include "dedup/views/reprint_cache.hpp"
#include "dedup/visit.hpp"

namespace castdedup::dedup {

/// Points a camera at each screen, and gathers what comes of its views.
class Pipeline final : public TerminalObserver {
 public:
  /// The options must outlive it.
  Pipeline(Size size, const ConvertOptions& options, Reworded reworded = {});

  void play(const Event& event);
  /// The lines that the document would have if the recording ended now. It finishes a copy, and so changes nothing.
  ShownLines preview();
  Document finish(const Source& source) &&;

 private:
  Camera& camera(bool of_alternate) { return of_alternate ? visit_->camera() : camera_; }
  bool follows_resize(Time within) const { return resized_at_ && terminal_.now().time - *resized_at_ < within; }
  void finish_frame();
  VisitText end_visit(Visit& visit, Moment end) const;

  void scrolled_out(const Row& row, const Margins& area, bool of_alternate) override {
    camera(of_alternate).scrolled_out(row, area);
  }
  void sweeping() override { visit_->camera().sweeping(); }
  void scrolled_back(Region region) override { camera(visit_.has_value()).scrolled_back(region); }
  void primary_frame_finished() override { finish_frame(); }
  void alternate_frame_finished(Moment /*moment*/) override { finish_frame(); }
  void shell_marked(std::string_view mark) override { marks_.read(mark); }
  void alternate_cleared() override { visit_->camera().clearing(); }
  void erased(const Erasure& erasure) override;
  void alternate_entered(Moment moment) override;
  void alternate_left(Moment moment) override;

  const ConvertOptions& options_;
  MergeListeners listeners_;
  Terminal terminal_;
  Parts parts_;
  ShellMarks marks_{terminal_, parts_.findings.entries};
  std::vector<Moment> clears_;
  std::optional<int> exit_status_;
  ScreenText primary_{options_.dedup, parts_.findings, listeners_};
  Camera camera_{terminal_, false, [this](View&& view) { primary_.add(std::move(view)); }};
  ReprintCache reprints_{terminal_, camera_};
  FullReads full_reads_;
  std::optional<Visit> visit_;
  bool visit_follows_resize_ = false;
  std::optional<Time> resized_at_;
  Time last_frame_{};
};

}  // namespace castdedup::dedup
