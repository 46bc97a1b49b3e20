#pragma once

#include <optional>

#include "dedup/assembly.hpp"
#include "dedup/visit.hpp"

namespace castdedup::dedup {

/// The second half of a conversion: gives each screen its shots, and gathers the text that comes of them.
class Transcriber {
 public:
  /// The options must outlive it.
  Transcriber(Size size, const ConvertOptions& options, Reworded reworded = {});
  /// A copy that explains nothing, to be finished by `preview` while the other goes on.
  Transcriber(const Transcriber& other);
  Transcriber& operator=(const Transcriber&) = delete;

  /// It takes the lines that bypassed the terminal out of the film.
  void add(Film& film);
  /// Merges a page that is waiting, if there is one. Any thread may call it.
  bool help() { return merges_.help(); }
  /// The lines that the document would have if the recording ended now.
  ShownLines preview(Time now) &&;
  Document finish(Notes notes) &&;

 private:
  Darkroom& darkroom(bool of_alternate) { return of_alternate ? visit_->darkroom() : darkroom_; }

  const ConvertOptions& options_;
  MergeListeners listeners_;
  Parts parts_;
  ScreenText primary_{options_.dedup, parts_.findings, listeners_, merges_};
  Darkroom darkroom_;
  std::optional<Visit> visit_;
  Backlog merges_;
};

}  // namespace castdedup::dedup
