#include "dedup/superseded_log.hpp"

#include "dedup/matching/key.hpp"

namespace castdedup {

void SupersededLog::add(const Line& line, Time now) {
  std::string key = key_of(line.text());
  if (key.empty() || !listed_.insert(std::move(key)).second) return;
  if (entries_.empty() || entries_.back().superseded.frames || entries_.back().superseded.time != now) {
    entries_.push_back({{.time = now}, line.shown});
  }
  entries_.back().superseded.lines.push_back(slice_bytes(line, 0, line.text().size()));
}

void SupersededLog::add_frame(Moment shown, Time now) {
  if (!last_run_ || entries_[*last_run_].superseded.frames->end_time < shown.time) {
    last_run_ = entries_.size();
    entries_.push_back({{.time = shown.time, .frames = FrameRun{}}, shown});
  }
  FrameRun& run = *entries_[*last_run_].superseded.frames;
  ++run.count;
  run.end_time = now;
}

}  // namespace castdedup
