#include "dedup/convert.hpp"

#include <filesystem>

#include "dedup/line_joiner.hpp"

namespace castdedup {
namespace {

/// Keeps every epoch whole.
class Collector final : public TerminalObserver {
 public:
  explicit Collector(Document& document) : document_(document) {}

  void scrolled_off(const Row& row) override { add(row, row.first_shown()); }

  void erased(const Erasure& erasure) override {
    if (erasure.kind == Erasure::Kind::Repaint) return;
    for (const RowContent* row : erasure.rows) add(*row, row->history.first_written);
    trim();
    document_.epochs.push_back({erasure.moment.event, erasure.moment.time, document_.lines.size()});
  }

  void trim() {
    while (!document_.lines.empty() && document_.lines.back().empty()) document_.lines.pop_back();
  }

 private:
  void add(const RowContent& row, Moment shown) {
    if (auto line = joiner_.add(row, shown)) document_.lines.push_back(std::move(line->line));
  }

  Document& document_;
  LineJoiner joiner_;
};

}  // namespace

Document convert(CastReader& reader, const ConvertOptions& options) {
  const Header& header = reader.header();
  Document document{.size = header.size};
  Collector collector(document);
  Terminal terminal(header.size, &collector, options.shortcuts.terminal);
  while (const auto event = reader.next()) {
    terminal.play(*event);
    if (options.progress) options.progress(reader.input().stored_bytes_read());
  }
  terminal.flush();
  for (int row = 0; row < terminal.registers().size.rows; ++row) collector.scrolled_off(terminal.primary_row(row));
  collector.trim();

  const ReadPosition end = reader.position();
  document.source = {std::filesystem::path(reader.input().name()).filename(),
                     header.version,
                     header.title,
                     end.clock,
                     end.events,
                     reader.input().stored_bytes_read(),
                     header.theme};
  document.raw_lines = document.lines.size();
  if (!document.lines.empty()) {
    document.sections.push_back({.label = std::string(document.lines.front().text()),
                                 .end_event = end.events,
                                 .end_time = end.clock,
                                 .end_line = document.lines.size()});
  }
  return document;
}

}  // namespace castdedup
