#include "render/html_header.hpp"

#include <fmt/format.h>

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
  if (document.lines.empty() || document.excerpt) return;
  const std::vector<LineCounts> counts = lines_over_time(document, kSteps);
  const auto top = static_cast<double>(std::max(document.raw_lines, document.lines.size()));
  out << fmt::format(R"(<figure><svg viewBox="0 0 {} {}" preserveAspectRatio="none" role="img" )"
                     R"(aria-label="Lines shown and lines kept, over time"><polygon class="raw" points="{}"/>)"
                     R"(<polygon class="clean" points="{}"/></svg>)"
                     R"(<figcaption><small>0:00</small><small><b class="raw"></b> {} shown <b class="clean"></b> )"
                     "{} kept</small><small>{}</small></figcaption></figure>\n",
                     kSteps, kHeight, area(counts, &LineCounts::raw, top), area(counts, &LineCounts::clean, top),
                     with_thousands(document.raw_lines), with_thousands(document.lines.size()),
                     short_time(document.source.duration));
}

std::vector<std::string> subtitles_of(const Document& document, const std::string& name) {
  const Source& source = document.source;
  std::vector<std::string> subtitles;
  if (!source.title.empty() && !name.empty()) subtitles.push_back(name);
  if (source.timestamp) subtitles.push_back(date_and_time(*source.timestamp) + " UTC");
  if (!source.command.empty()) subtitles.push_back(source.command);
  subtitles.push_back(fmt::format("{}×{} terminal", document.size.cols, document.size.rows));
  return subtitles;
}

std::vector<Figure> figures_of(const Document& document) {
  const Overview overview = overview_of(document);
  std::vector<Figure> figures = {{with_thousands(document.lines.size()), "lines"},
                                 {short_time(document.source.duration), "duration"}};
  if (overview.commands > 0)
    figures.push_back({with_thousands(overview.commands), overview.commands == 1 ? "command" : "commands"});
  if (const auto failed = overview.failed_commands) figures.push_back({with_thousands(*failed), "failed", *failed > 0});
  if (const auto status = overview.exit_status)
    figures.push_back({std::to_string(*status), "exit status", *status != 0});
  return figures;
}

}  // namespace

std::string account_of(const Document& document) {
  const std::size_t removed = document.raw_lines - std::min(document.raw_lines, document.lines.size());
  const std::size_t passing = count_superseded_lines(document);
  std::size_t frames = 0;
  for (const Superseded& entry : document.superseded) frames += entry.frames ? entry.frames->count : 0;
  const auto are = [](std::size_t count) { return count == 1 ? "is" : "are"; };

  std::vector<std::string> sentences;
  if (document.excerpt) {
    sentences.push_back(fmt::format("This is an excerpt: {} of {}.", with_thousands(document.lines.size()),
                                    counted(document.excerpt->whole_lines, "line")));
  }
  if (removed > 0) {
    sentences.push_back(fmt::format("Of the {} that the terminal showed, {} {} removed as repeated or drawn over.",
                                    counted(document.raw_lines, "line"), with_thousands(removed),
                                    removed == 1 ? "was" : "were"));
  }
  if (passing > 0) {
    sentences.push_back(fmt::format("{} of passing text, such as menus and status lines, {} folded in place.",
                                    counted(passing, "line"), are(passing)));
  }
  if (frames > 0)
    sentences.push_back(fmt::format("{} of a changing screen {} only counted.", counted(frames, "frame"), are(frames)));
  if (document.omitted.superseded) sentences.emplace_back("Passing text, such as menus and status lines, is left out.");
  if (document.omitted.fullscreen) sentences.emplace_back("Of fullscreen programs, only the last screen is kept.");
  if (const std::size_t secrets = document.redactions.value_or(0); secrets > 0)
    sentences.push_back(fmt::format("{} {} masked.", counted(secrets, "secret"), are(secrets)));
  return sentences.empty() ? "Nothing was removed." : fmt::format("{}", fmt::join(sentences, " "));
}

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

void write_header(std::ostream& out, const Document& document, const std::string& name) {
  out << "<header>\n";
  write_masthead(out, title_of({.name = name, .title = document.source.title}), subtitles_of(document, name),
                 figures_of(document));
  write_chart(out, document);
  out << "</header>\n<p class=\"account\">" << account_of(document) << "</p>\n";
}

}  // namespace castdedup
