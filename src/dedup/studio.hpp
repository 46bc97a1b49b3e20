#pragma once

#include <optional>
#include <vector>

#include "dedup/commands/shell_marks.hpp"
#include "dedup/notes.hpp"
#include "dedup/options.hpp"
#include "dedup/views/full_reads.hpp"
#include "dedup/views/reprint_cache.hpp"

namespace castdedup::dedup {

/// The first half of a conversion: plays events on a terminal, in front of a camera.
class Studio final : public TerminalObserver {
 public:
  Studio(Size size, const ConvertOptions& options, Camera::Unload unload);

  void play(const Event& event);
  /// Unloads all that has been filmed so far.
  void catch_up();
  /// Unloads a film of how it would end now, and goes on as if it had not. Returns the moment.
  Moment rehearse_end();
  Notes finish(const ReadPosition& end) &&;

 private:
  bool follows_resize(Time within) const { return resized_at_ && terminal_.now().time - *resized_at_ < within; }
  void finish_frame();

  void scrolled_out(const Row& row, const Margins& area, bool of_alternate) override {
    camera_.scrolled_out(row, area, of_alternate);
  }
  void sweeping() override { camera_.sweeping(); }
  void scrolled_back(Region region) override { camera_.scrolled_back(region); }
  void primary_frame_finished() override { finish_frame(); }
  void alternate_frame_finished(Moment /*moment*/) override { finish_frame(); }
  void shell_marked(std::string_view mark) override { marks_.read(mark); }
  void alternate_cleared() override { camera_.clearing(); }
  void alternate_wiped(const RowList& rows) override { camera_.wiped(rows); }
  void erased(const Erasure& erasure) override;
  void alternate_entered(Moment moment) override;
  void alternate_left(Moment moment) override;

  bool dedup_;
  bool caches_reprints_;
  Terminal terminal_;
  Notes notes_;
  ShellMarks marks_{terminal_, notes_.marks};
  Camera camera_;
  ReprintCache reprints_{terminal_, camera_};
  FullReads full_reads_;
  bool visit_may_bridge_ = false;
  std::optional<Time> resized_at_;
  Time last_frame_{};
};

}  // namespace castdedup::dedup
