#include "render/html_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "render/escape.hpp"
#include "render/text.hpp"
#include "render/wording.hpp"

namespace castdedup {
namespace {

// A few windows' worth: the browser lays out a block at a time, and keeps watch on each one.
constexpr std::size_t kBlockLines = 200;
// Links take a fifth of the time that a long page loads in. Its script makes the later ones when they are pointed at.
constexpr std::size_t kMostLinkedLines = 10'000;

}  // namespace

HtmlLines::HtmlLines(std::ostream& out, const Document& document, bool with_milliseconds)
    : out_(out), document_(document), styles_(document), time_text_(with_milliseconds ? clock_time : short_time) {}

std::string HtmlLines::css() const {
  return fmt::format(":root{{--gutter:{}ch}}\n{}", time_text_(document_.source.duration).size() + 3, styles_.css());
}

template <typename AppendLine>
void HtmlLines::write_blocks(LineRange range, AppendLine append_line) {
  for (std::size_t start = range.begin; start < range.end; start += kBlockLines) {
    const std::size_t end = std::min(range.end, start + kBlockLines);
    out_ << R"(<div class="block" style="--lines:)" << end - start << "\">";
    for (std::size_t index = start; index < end; ++index) {
      html_.clear();
      append_line(index);
      // The newline keeps an empty line when text is copied.
      out_ << html_.append("\n</div>");
    }
    out_ << cells_.take_put_off() << "</div>";
  }
}

void HtmlLines::write_numbered(LineRange range) {
  write_blocks(range, [&](std::size_t index) {
    const Line& line = document_.lines[index];
    const std::size_t number = line_number(document_, index);
    fmt::format_to(std::back_inserter(html_), R"(<div id="L{}">)", number);
    if (line.empty()) return;
    const std::string time = time_text_(line.shown.time);
    html_ += std::exchange(last_time_, time) == time ? R"(<a class="t")" : R"(<a class="t new")";
    if (index < kMostLinkedLines) fmt::format_to(std::back_inserter(html_), R"( href="#L{}" tabindex="-1")", number);
    fmt::format_to(std::back_inserter(html_), R"( data-t="{}"></a>)", time);
    append_spans(line);
  });
}

void HtmlLines::write_unnumbered(std::span<const Line> lines) {
  write_blocks({0, lines.size()}, [&](std::size_t index) {
    html_ += "<div>";
    if (lines[index].empty()) return;
    fmt::format_to(std::back_inserter(html_), R"(<span class="t" data-t="{}"></span>)",
                   time_text_(lines[index].shown.time));
    append_spans(lines[index]);
  });
}

void HtmlLines::write_screen(std::span<const Line> rows) {
  out_ << "<pre>";
  for (const Line& row : rows) {
    html_ = "\n";
    append_spans(row);
    out_ << html_;
  }
  out_ << cells_.take_put_off() << "</pre>";
}

void HtmlLines::append_spans(const Line& line) {
  for (const Span& span : line.spans()) {
    const std::string link = live_link(span.link);
    const bool styled = span.style != Style{};
    if (styled) fmt::format_to(std::back_inserter(html_), R"(<span class="s{}">)", styles_.number_of(span));
    if (!link.empty()) html_ += fmt::format(R"(<a rel="nofollow noreferrer" href="{}">)", escape_html(link));
    cells_.append(html_, span);
    if (!link.empty()) html_ += "</a>";
    if (styled) html_ += "</span>";
  }
}

}  // namespace castdedup
