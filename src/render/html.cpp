#include "render/html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "render/escape.hpp"
#include "render/html_cells.hpp"
#include "render/html_header.hpp"
#include "render/html_lines.hpp"
#include "render/html_outline.hpp"
#include "render/html_page.hpp"
#include "render/outline.hpp"
#include "render/web_files.hpp"
#include "render/wording.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

using SupersededRun = std::span<const Superseded* const>;

/// Frames are only counted, so they get a note and no fold.
void write_frames_note(std::ostream& out, SupersededRun run) {
  std::size_t count = 0;
  Time from = Time::max();
  Time to{};
  for (const Superseded* entry : run) {
    if (!entry->frames) continue;
    count += entry->frames->count;
    from = std::min(from, entry->time);
    to = std::max(to, entry->frames->end_time);
  }
  if (count == 0) return;
  out << fmt::format("<div class=\"note\" data-pagefind-ignore>{} from {} to {}, not kept</div>\n",
                     counted(count, "earlier frame"), short_time(from), short_time(to));
}

int widest_terminal(const Document& document) {
  int cols = document.size.cols;
  for (const Resize& resize : document.resizes) cols = std::max(cols, resize.size.cols);
  return cols;
}

/// What stays at the top of the window.
void write_bar(std::ostream& out, const std::string& title, const std::string& page_path) {
  out << R"(<a class="skip" href="#text">Skip to the text</a>)" << '\n' << R"(<div class="bar">)";
  if (!page_path.empty()) {
    out << "<a href=\"";
    for (auto depth = std::ranges::count(page_path, '/'); depth > 0; --depth) out << "../";
    out << kIndexPage << "\">← Recordings</a>";
  }
  out << "<span>" << escape_html(title) << R"(</span><label>Wrap <select autocomplete="off">)"
      << R"(<option value="terminal">long lines</option><option value="window">to the window</option>)"
      << R"(<option value="never">never</option></select></label></div>)" << '\n';
}

class PageWriter {
 public:
  PageWriter(std::ostream& out, const Document& document, const RenderOptions& options)
      : out_(out), document_(document), options_(options), lines_(out, document, options.timestamps) {
    for (const Superseded& entry : document.superseded) superseded_.push_back(&entry);
    std::stable_sort(superseded_.begin(), superseded_.end(),
                     [](const auto* a, const auto* b) { return a->before_line < b->before_line; });
    unwritten_ = superseded_;
  }

  void write() {
    const Source& source = document_.source;
    const std::string& name = options_.recording_path.empty() ? source.name : options_.recording_path;
    const std::string title = source.title.empty() || name.empty() ? title_of({.name = name, .title = source.title})
                                                                   : source.title + " · " + name;
    open_page(out_, title, fmt::format("{}{}{}", web::kDocumentCss, shapes_css(), lines_.css()),
              fmt::format("script-src {}", web::kDocumentJs.hash));
    write_bar(out_, title, options_.page_path);
    write_header(out_, document_, name);
    const Outline outline(document_);
    out_ << "<div class=\"columns\">\n";
    write_contents(out_, document_, outline.sections());
    write_main(outline.sections());
    out_ << "</div>\n";
    close_page(out_, {web::kDocumentJs});
  }

 private:
  void write_main(std::span<const Section> sections) {
    out_ << R"(<main id="text" tabindex="-1" data-pagefind-body)";
    // Pagefind's own address of a page is not encoded.
    if (!options_.page_path.empty()) out_ << " data-pagefind-meta=\"page:" << link_to_file(options_.page_path) << '"';
    out_ << ">\n" << (sections.empty() ? "<p data-pagefind-ignore>There is no text.</p>\n" : "");
    for (std::size_t first = 0; first < sections.size(); first += kGroupSections) {
      const std::span<const Section> group = group_from(sections, first);
      out_ << fmt::format("<div class=\"group\" style=\"--sections:{};--lines:{}\">\n", group.size(),
                          group.back().end_line - group.front().start_line);
      for (std::size_t index = first; const Section& section : group)
        write_section(section, section_number(document_, index++), &section == &sections.back());
      out_ << "</div>\n";
    }
    out_ << "</main>\n";
  }

  void write_section(const Section& section, std::size_t number, bool last) {
    open_section(out_, section, number);
    out_ << R"(<div class="text" style="--cols:)" << columns_of(section) << "\">";
    for (std::size_t line = section.start_line; line < section.end_line;) {
      write_superseded([&](const Superseded& entry) { return entry.before_line <= line; });
      const std::size_t end =
          unwritten_.empty() ? section.end_line : std::min(section.end_line, unwritten_.front()->before_line);
      lines_.write_numbered({line, end});
      line = end;
    }
    // What stood between two sections belongs to the one in whose time it was shown.
    write_superseded([&](const Superseded& entry) {
      return last || (entry.before_line <= section.end_line && first_shown(entry) < section.end_time);
    });
    if (section.snapshot) {
      end_visit();
      visit_ = &section;
    }
    if (visit_ != nullptr && (last || visit_->visit_end_line.value_or(0) <= section.end_line)) end_visit();
    out_ << "</div></details>\n";
  }

  /// What a section needs so that no line wraps that the terminal had on one row.
  int columns_of(const Section& section) const {
    int widest = 0;
    for (std::size_t line = section.start_line; line < section.end_line && widest < terminal_cols_; ++line)
      widest = std::max(widest, line_width(document_.lines[line]));
    return std::min(widest, terminal_cols_);
  }

  /// One fold for the next entries, as many as belong here.
  template <typename Predicate>
  void write_superseded(Predicate belongs_here) {
    const auto end = std::find_if_not(unwritten_.begin(), unwritten_.end(),
                                      [&](const Superseded* entry) { return belongs_here(*entry); });
    const SupersededRun run(unwritten_.begin(), end);
    unwritten_ = unwritten_.subspan(run.size());
    write_frames_note(out_, run);
    std::vector<Line> lines;
    for (const Superseded* entry : run) lines.insert(lines.end(), entry->lines.begin(), entry->lines.end());
    if (std::ranges::all_of(lines, &Line::empty)) return;
    open_fold("superseded", counted(lines.size(), "line") + " of passing text");
    lines_.write_unnumbered(lines);
    out_ << "</details>\n";
  }

  void end_visit() {
    if (!visit_) return;
    const Screen& screen = *std::exchange(visit_, nullptr)->snapshot;
    const auto rows = std::span(screen.lines).first(static_cast<std::size_t>(used_rows(screen)));
    if (rows.empty()) return;
    open_fold("snapshot", "the fullscreen program’s last screen");
    lines_.write_screen(rows);
    out_ << "</details>\n";
  }

  void open_fold(std::string_view kind, std::string_view summary) {
    out_ << fmt::format(R"(<details class="{}" data-pagefind-ignore><summary>{}</summary>)", kind, summary);
  }

  std::ostream& out_;
  const Document& document_;
  const RenderOptions& options_;
  const int terminal_cols_ = widest_terminal(document_);
  HtmlLines lines_;
  std::vector<const Superseded*> superseded_;
  SupersededRun unwritten_;
  /// The first section of a visit whose last screen is still to come.
  const Section* visit_ = nullptr;
};

}  // namespace

void write_html(std::ostream& out, const Document& document, const RenderOptions& options) {
  PageWriter(out, document, options).write();
}

}  // namespace castdedup
