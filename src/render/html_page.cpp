#include "render/html_page.hpp"

#include <fmt/core.h>

#include "render/escape.hpp"
#include "render/web_files.hpp"

namespace castdedup {
namespace {

// The policy is a second guard behind escaping.
constexpr std::string_view kHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; {}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="generator" content="castdedup">
<title data-pagefind-meta="title">{}</title>
)";

}  // namespace

void open_page(std::ostream& out, std::string_view title, std::string_view css, std::string_view permits) {
  out << fmt::format(kHead, permits, escape_html(title)) << "<style>\n"
      << web::kPageCss << css << "</style>\n</head>\n<body>\n";
}

void close_page(std::ostream& out, const std::vector<Script>& scripts) {
  for (const Script& script : scripts) out << "<script>" << script.text << "</script>\n";
  out << "</body>\n</html>\n";
}

void write_masthead(std::ostream& out, std::string_view title, const std::vector<std::string>& subtitles,
                    const std::vector<Figure>& figures) {
  out << "<div><h1>" << escape_html(title) << "</h1>\n<p>";
  for (const std::string& subtitle : subtitles)
    out << (&subtitle == subtitles.data() ? "<bdi>" : " · <bdi>") << escape_html(subtitle) << "</bdi>";
  out << "</p>\n<dl>";
  for (const auto& [value, name, is_bad] : figures)
    out << fmt::format("<div><dt>{}</dt><dd{}>{}</dd></div>", name, is_bad ? R"( class="bad")" : "", value);
  out << "</dl></div>\n";
}

}  // namespace castdedup
