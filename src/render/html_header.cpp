#include "render/html_header.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "render/html_page.hpp"
#include "render/wording.hpp"

namespace castdedup {
namespace {

constexpr int kSteps = 180;
constexpr int kHeight = 100;

/// The area under one of the two counts, in a box of kSteps by kHeight.
std::string area(const std::vector<LineCounts>& counts, double LineCounts::*series, double top) {
  std::string points = fmt::format("0,{}", kHeight);
  for (std::size_t step = 0; step < counts.size(); ++step) {
    points += fmt::format(" {},{:.1f}", step, kHeight * (1 - counts[step].*series / top));
  }
  return points + fmt::format(" {},{}", kSteps, kHeight);
}

void write_chart(std::ostream& out, const Document& document) {
  if (document.lines.empty()) return;
  const std::vector<LineCounts> counts = lines_over_time(document, kSteps);
  const auto top = static_cast<double>(std::max(document.raw_lines, document.lines.size()));
  out << fmt::format(R"(<figure><svg viewBox="0 0 {} {}" preserveAspectRatio="none" role="img" )"
                     R"(aria-label="Raw and clean lines over time"><polygon class="raw" points="{}"/>)"
                     R"(<polygon class="clean" points="{}"/></svg>)"
                     R"(<figcaption><small>0:00</small><small><b class="raw">■</b> {} raw <b class="clean">■</b> )"
                     "{} clean</small><small>{}</small></figcaption></figure>\n",
                     kSteps, kHeight, area(counts, &LineCounts::raw, top), area(counts, &LineCounts::clean, top),
                     with_thousands(document.raw_lines), with_thousands(document.lines.size()),
                     short_time(document.source.duration));
}

}  // namespace

std::vector<LineCounts> lines_over_time(const Document& document, int steps) {
  std::vector<Time> shown;
  shown.reserve(document.lines.size());
  for (const Line& line : document.lines) shown.push_back(line.shown.time);
  std::sort(shown.begin(), shown.end());
  const auto clean_by = [&](Time time) {
    return static_cast<double>(std::upper_bound(shown.begin(), shown.end(), time) - shown.begin());
  };

  const Time end = document.source.duration;
  std::vector<std::pair<Time, double>> surplus = {{Time{0}, 0}};
  for (const Epoch& epoch : document.epochs) {
    const double extra = static_cast<double>(epoch.raw_line_count) - clean_by(epoch.time);
    surplus.emplace_back(epoch.time, std::max(extra, surplus.back().second));
  }
  surplus.emplace_back(end, static_cast<double>(document.raw_lines) - static_cast<double>(shown.size()));

  std::vector<LineCounts> counts;
  std::size_t next = 1;
  for (int step = 0; step <= steps; ++step) {
    const Time time = end * step / steps;
    while (next + 1 < surplus.size() && surplus[next].first <= time) ++next;
    const auto [from_time, from] = surplus[next - 1];
    const auto [to_time, to] = surplus[next];
    const double share = to_time > from_time ? to_seconds(time - from_time) / to_seconds(to_time - from_time) : 1;
    counts.push_back({clean_by(time) + std::lerp(from, to, share), clean_by(time)});
  }
  return counts;
}

void write_header(std::ostream& out, const Document& document) {
  const Source& source = document.source;
  const std::string size = fmt::format("{}×{} terminal", document.size.cols, document.size.rows);
  out << "<header>\n";
  write_masthead(
      out, title_of(source), source.title.empty() ? size : source.name + " · " + size,
      {{with_thousands(document.lines.size()), "lines"},
       {short_time(source.duration), "duration"},
       {with_thousands(document.epochs.size()), "epochs"},
       {fmt::format("{:.1f}×", compression_ratio(document.raw_lines, document.lines.size())), "raw to clean"}});
  write_chart(out, document);
  out << "</header>\n";
}

}  // namespace castdedup
