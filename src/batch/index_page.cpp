#include "batch/index_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/escape.hpp"
#include "render/html_page.hpp"
#include "render/web_files.hpp"
#include "render/wording.hpp"

namespace castdedup {
namespace {

/// From the best to the worst, as the column is sorted. The filter's options have these numbers.
enum class Outcome { Passed = 1, Unknown, Failed, NotConverted };

// The scripts show these.
constexpr std::string_view kControls = R"(<section id="search" role="search" hidden>
<input type="search" placeholder="Search the text of all recordings" aria-label="Search the text of all recordings">
<p role="status"></p><div></div></section>
<form id="filters" hidden>
<input type="search" name="words" placeholder="Filter by title, command or name" aria-label="Filter the list">
<select name="outcome" aria-label="Outcome"><option value="">Any outcome</option><option value="1">Passed</option>
<option value="3">Failed</option><option value="4">Not converted</option><option value="2">Not known</option></select>
<select name="duration" aria-label="Duration"><option value="0">Any duration</option>
<option value="60">A minute or more</option><option value="600">Ten minutes or more</option>
<option value="3600">An hour or more</option></select>
<label>From <input type="date" name="since"></label><label>To <input type="date" name="until"></label>
<output name="count"></output></form>
)";

constexpr std::string_view kIndexHeadings =
    "<th>Recording</th><th>Date (UTC)</th><th>Duration</th><th>Outcome</th><th>Commands</th><th>Lines</th>"
    "<th>Removed</th>";

Outcome outcome_for(const FileReport& file) {
  if (file.status == Status::Failed) return Outcome::NotConverted;
  if (file.overview.has_failure()) return Outcome::Failed;
  return outcome_of(file.overview).empty() ? Outcome::Unknown : Outcome::Passed;
}

/// `key` is what the column is sorted by.
template <typename Key>
std::string keyed_cell(Key key, std::string_view text, bool is_bad = false) {
  return fmt::format(R"(<td data-key="{}"{}>{}</td>)", key, is_bad ? R"( class="bad")" : "", text);
}

std::string name_cell(const FileReport& file) {
  const std::string& command = file.overview.first_command;
  std::vector<std::string> names;
  for (const std::string& name : {file.title, command, file.name}) {
    if (!name.empty()) names.push_back("<bdi>" + escape_html(name) + "</bdi>");
  }
  std::string cell = names.empty() ? "" : names.front();
  if (!file.output.empty()) cell = fmt::format(R"(<a href="{}">{}</a>)", link_to_file(file.output), cell);
  if (names.size() > 1) cell += fmt::format(" <small>{}</small>", fmt::join(names.rbegin(), names.rend() - 1, " · "));
  if (file.status == Status::Failed) {
    cell += fmt::format(R"( <small class="bad">{}{}</small>)", escape_html(file.error),
                        file.output.empty() ? "" : ". The page is from an earlier run.");
  }
  return "<td>" + cell + "</td>";
}

void write_index_row(std::ostream& out, const FileReport& file) {
  const Overview& overview = file.overview;
  const Stats& stats = file.stats;
  const Outcome outcome = outcome_for(file);
  const std::string unknown = keyed_cell("", "");
  const auto figure = [&](auto key, const std::string& text) {
    return file.output.empty() ? unknown : keyed_cell(key, text);
  };
  out << "<tr>" << name_cell(file)
      << (overview.timestamp ? keyed_cell(*overview.timestamp, date_and_time(*overview.timestamp)) : unknown)
      << figure(stats.duration, stats.duration_text())
      << keyed_cell(static_cast<int>(outcome),
                    outcome == Outcome::NotConverted ? "not converted" : outcome_of(overview),
                    outcome >= Outcome::Failed)
      << (overview.commands > 0 ? keyed_cell(overview.commands, with_thousands(overview.commands)) : unknown)
      << figure(stats.clean_lines, with_thousands(stats.clean_lines))
      << figure(stats.duplicate_share(), fmt::format("{:.0f}%", 100 * stats.duplicate_share())) << "</tr>\n";
}

std::vector<Figure> figures_of(const Report& report) {
  const Stats total = report.total();
  std::vector<Figure> figures = {{with_thousands(report.files.size()), "recordings"},
                                 {total.duration_text(), "duration"},
                                 {with_thousands(total.clean_lines), "lines"}};
  for (const auto& [outcome, name] : {std::pair(Outcome::Failed, "failed"), {Outcome::NotConverted, "not converted"}}) {
    if (const auto count = std::ranges::count(report.files, outcome, outcome_for); count > 0)
      figures.push_back({with_thousands(static_cast<std::uint64_t>(count)), name, true});
  }
  return figures;
}

}  // namespace

void write_report_html(std::ostream& out, const Report& report) {
  // Pagefind is a script, a worker, WebAssembly and data, all from the site itself.
  open_page(out, "Recordings", web::kIndexCss,
            fmt::format("script-src {} {} 'self' 'wasm-unsafe-eval'; connect-src 'self'", web::kIndexTableJs.hash,
                        web::kIndexSearchJs.hash));
  out << "<header>\n";
  write_masthead(out, "Recordings", {"What each terminal showed, without the lines that it repeated or drew over."},
                 figures_of(report));
  out << "</header>\n<main>" << kControls << "<table>\n<thead><tr>" << kIndexHeadings << "</tr></thead>\n<tbody>\n";
  for (const FileReport& file : report.files) write_index_row(out, file);
  out << "</tbody>\n</table></main>\n";
  close_page(out, {web::kIndexTableJs, web::kIndexSearchJs});
}

}  // namespace castdedup
