#include "render/html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "render/escape.hpp"
#include "render/html_css.hpp"
#include "render/html_header.hpp"
#include "render/html_page.hpp"
#include "render/html_styles.hpp"
#include "render/outline.hpp"
#include "render/wording.hpp"

namespace castdedup {
namespace {

// A few windows' worth: the browser lays out a block at a time, and keeps watch on each one.
constexpr std::size_t kBlockLines = 200;
// Likewise for sections: with 5,000 of them ungrouped, a frame of scrolling takes 150 ms.
constexpr std::size_t kGroupSections = 50;

std::string_view class_of(const Section& section) {
  return section.type == SectionType::Marker ? "marker" : "detected";
}

using SupersededRun = std::span<const Superseded* const>;

Time first_shown(const Superseded& entry) {
  return entry.lines.empty() ? entry.time : entry.lines.front().shown.time;
}

std::string describe(SupersededRun run) {
  std::size_t lines = 0;
  std::vector<std::string> parts;
  for (const Superseded* entry : run) {
    lines += entry->lines.size();
    if (!entry->frames) continue;
    parts.push_back(fmt::format("{} from {} to {}", counted(entry->frames->count, "earlier frame"),
                                short_time(entry->time), short_time(entry->frames->end_time)));
  }
  if (lines > 0 || parts.empty()) parts.push_back(counted(lines, "superseded line"));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::span<const Section> group_from(std::span<const Section> sections, std::size_t first) {
  return sections.subspan(first, std::min(kGroupSections, sections.size() - first));
}

void write_contents(std::ostream& out, std::span<const Section> sections) {
  if (sections.empty()) return;
  out << "<nav><details open><summary>Contents</summary><div>\n";
  for (std::size_t first = 0; first < sections.size(); first += kGroupSections) {
    const std::span<const Section> group = group_from(sections, first);
    out << "<ul style=\"--sections:" << group.size() << "\">\n";
    for (std::size_t number = first; const Section& section : group) {
      out << fmt::format("<li class=\"{}\"><a href=\"#S{}\"><span>{}</span><small>{}</small></a></li>\n",
                         class_of(section), ++number, escape_html(label_of(section)), short_time(section.start_time));
    }
    out << "</ul>\n";
  }
  out << "</div></details></nav>\n";
}

class PageWriter {
 public:
  PageWriter(std::ostream& out, const Document& document, const RenderOptions& options)
      : out_(out), document_(document), styles_(document), time_text_(options.timestamps ? clock_time : short_time) {
    for (const Superseded& entry : document.superseded) superseded_.push_back(&entry);
    std::stable_sort(superseded_.begin(), superseded_.end(),
                     [](const auto* a, const auto* b) { return a->before_line < b->before_line; });
    unwritten_ = superseded_;
  }

  void write() {
    const std::size_t gutter = time_text_(document_.source.duration).size() + 3;
    open_page(out_, title_of(document_.source),
              fmt::format("{}:root{{--gutter:{}ch}}\n{}", kDocumentCss, gutter, styles_.css()));
    write_header(out_, document_);
    const Outline outline(document_);
    const std::span<const Section> sections = outline.sections();
    out_ << "<div class=\"columns\">\n";
    write_contents(out_, sections);
    out_ << "<main>\n" << (sections.empty() ? "<p>The recording shows no text.</p>\n" : "");
    for (std::size_t first = 0; first < sections.size(); first += kGroupSections) {
      const std::span<const Section> group = group_from(sections, first);
      out_ << fmt::format("<div class=\"group\" style=\"--sections:{};--lines:{}\">\n", group.size(),
                          group.back().end_line - group.front().start_line);
      for (std::size_t number = first; const Section& section : group)
        write_section(section, ++number, &section == &sections.back());
      out_ << "</div>\n";
    }
    out_ << "</main>\n</div>\n";
    close_page(out_);
  }

 private:
  void write_section(const Section& section, std::size_t number, bool last) {
    out_ << fmt::format(R"(<details open id="S{}" class="{}"><summary><h2>{}</h2><small>{} · {}</small></summary>)"
                        R"(<div class="text">)",
                        number, class_of(section), escape_html(label_of(section)), short_time(section.start_time),
                        counted(section.end_line - section.start_line, "line"));
    for (std::size_t line = section.start_line; line < section.end_line;) {
      write_superseded([&](const Superseded& entry) { return entry.before_line <= line; });
      const std::size_t end =
          unwritten_.empty() ? section.end_line : std::min(section.end_line, unwritten_.front()->before_line);
      write_lines(document_.lines, line, end, true);
      line = end;
    }
    // What stood between two sections belongs to the one in whose time it was shown.
    write_superseded([&](const Superseded& entry) {
      return last || (entry.before_line <= section.end_line && first_shown(entry) < section.end_time);
    });
    if (section.snapshot) write_snapshot(*section.snapshot);
    out_ << "</div></details>\n";
  }

  /// One fold for the next entries, as many as belong here.
  template <typename Predicate>
  void write_superseded(Predicate belongs_here) {
    const auto end = std::find_if_not(unwritten_.begin(), unwritten_.end(),
                                      [&](const Superseded* entry) { return belongs_here(*entry); });
    const SupersededRun run(unwritten_.begin(), end);
    if (run.empty()) return;
    unwritten_ = unwritten_.subspan(run.size());
    out_ << "<details class=\"superseded\"><summary>" << describe(run) << "</summary>";
    for (const Superseded* entry : run) write_lines(entry->lines, 0, entry->lines.size(), false);
    out_ << "</details>\n";
  }

  void write_snapshot(const Screen& screen) {
    out_ << "<details class=\"snapshot\"><summary>last screen</summary><pre>";
    for (const Line& line : screen.lines) {
      append_spans(text_ = "\n", line);
      out_ << text_;
    }
    out_ << "</pre></details>\n";
  }

  template <typename Lines>
  void write_lines(const Lines& lines, std::size_t from, std::size_t to, bool anchored) {
    for (std::size_t start = from; start < to; start += kBlockLines) {
      const std::size_t end = std::min(to, start + kBlockLines);
      out_ << R"(<div class="block" style="--lines:)" << end - start << "\">";
      for (std::size_t index = start; index < end; ++index) write_line(lines.at(index), anchored ? index + 1 : 0);
      out_ << "</div>";
    }
  }

  /// Line 0 has no anchor. The newline inside keeps an empty line when text is copied.
  void write_line(const Line& line, std::size_t number) {
    const std::string time = time_text_(line.shown.time);
    text_.clear();
    if (number == 0) {
      fmt::format_to(std::back_inserter(text_), R"(<div><span class="t">{}</span>)", time);
    } else {
      fmt::format_to(std::back_inserter(text_), R"(<div id="L{0}"><a class="t{1}" href="#L{0}">{2}</a>)", number,
                     line.empty() || std::exchange(last_time_, time) == time ? "" : " new", time);
    }
    append_spans(text_, line);
    out_ << text_.append("\n</div>");
  }

  void append_spans(std::string& html, const Line& line) const {
    for (const Span& span : line.spans()) {
      const std::string link = live_link(span.link);
      const bool styled = span.style != Style{};
      if (styled) fmt::format_to(std::back_inserter(html), R"(<span class="s{}">)", styles_.number_of(span.style));
      if (!link.empty()) html += fmt::format(R"(<a rel="nofollow noreferrer" href="{}">)", escape_html(link));
      append_html(html, span.text);
      if (!link.empty()) html += "</a>";
      if (styled) html += "</span>";
    }
  }

  std::ostream& out_;
  const Document& document_;
  HtmlStyles styles_;
  std::string (*time_text_)(Time);
  std::vector<const Superseded*> superseded_;
  SupersededRun unwritten_;
  std::string last_time_;
  std::string text_;
};

}  // namespace

void write_html(std::ostream& out, const Document& document, const RenderOptions& options) {
  PageWriter(out, document, options).write();
}

}  // namespace castdedup
