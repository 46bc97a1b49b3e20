#include <sstream>

#include "library/insides.hpp"
#include "render/format.hpp"
#include "render/json_reader.hpp"

namespace castdedup::v1 {

std::string Document::title() const {
  return state_->model.source.title;
}

Time Document::duration() const {
  return state_->model.source.duration;
}

Size Document::size() const {
  return state_->model.size;
}

std::optional<int> Document::exit_status() const {
  return state_->model.source.exit_status;
}

std::optional<std::size_t> Document::secrets_masked() const {
  return state_->model.redactions;
}

std::size_t Document::line_count() const {
  return state_->model.lines.size();
}

Line Document::line(std::size_t index) const {
  return line_from(state_->model.lines[index]);
}

std::vector<Section> Document::sections() const {
  if (state_->stored_as) require_sound(state_->model, *state_->stored_as);
  std::vector<Section> sections;
  for (const castdedup::Section& each : state_->model.sections) {
    sections.push_back({each.label, each.type == SectionType::Marker, each.start_time, each.end_time, each.start_line,
                        each.end_line, each.command});
  }
  return sections;
}

std::vector<Superseded> Document::superseded() const {
  std::vector<Superseded> entries;
  for (const castdedup::Superseded& each : state_->model.superseded) {
    if (each.lines.empty()) continue;
    entries.push_back({each.before_line});
    for (const castdedup::Line& line : each.lines) entries.back().lines.push_back(line_from(line));
  }
  return entries;
}

void Document::write(std::ostream& out, Format format, const WriteOptions& options) const {
  if (state_->stored_as) require_sound(state_->model, *state_->stored_as);
  render(out, state_->model, format, {.timestamps = options.timestamps, .superseded = options.superseded});
}

std::string Document::to_string(Format format, const WriteOptions& options) const {
  std::ostringstream out;
  // Otherwise a lack of memory would cut the text short in silence.
  out.exceptions(std::ios::badbit);
  write(out, format, options);
  return std::move(out).str();
}

}  // namespace castdedup::v1
