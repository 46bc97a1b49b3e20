#include "text/packed_lines.hpp"

#include <algorithm>
#include <vector>

namespace castdedup {

PackedLines::PackedLines(std::span<const Line> lines) : numbers_(numbers_of(lines)) {
  ByteBuffer bytes;
  for (const Line& line : lines) {
    if (!line.empty()) bytes.append({line.bytes_, line.text_size_ + line.runs_size_});
  }
  all_ = Line(bytes.view());
}

PackedLines::Numbers PackedLines::numbers_of(std::span<const Line> lines) {
  std::vector<Numbers::Row> rows(lines.size());
  std::uint64_t end = 0;
  std::ranges::transform(lines, rows.begin(), [&](const Line& line) {
    const auto [time, event, scene] = line.shown;
    return Numbers::Row{std::exchange(end, end + line.text_size_ + line.runs_size_),
                        line.text_size_,
                        line.runs_size_,
                        static_cast<std::uint64_t>(time.count()),
                        event,
                        scene};
  });
  return Numbers(rows);
}

void PackedLines::copy_to(Line& line, std::size_t index) const {
  line.shown = {Time(numbers_(index, kTime)), static_cast<std::uint32_t>(numbers_(index, kEvent)),
                static_cast<std::uint32_t>(numbers_(index, kScene))};
  line.text_size_ = static_cast<std::uint32_t>(numbers_(index, kTextSize));
  if (line.empty()) return;
  line.runs_size_ = static_cast<std::uint32_t>(numbers_(index, kRunsSize));
  line.bytes_ = all_.bytes_ + numbers_(index, kStart);
  line.block_ = all_.block_;
  line.block_->owners.fetch_add(1, std::memory_order_relaxed);
}

}  // namespace castdedup
