#include "render/html_page.hpp"

#include "render/escape.hpp"

namespace castdedup {
namespace {

// The policy is a second guard behind escaping: the browser runs and fetches nothing.
constexpr std::string_view kHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="generator" content="castdedup">
)";

constexpr std::string_view kSharedCss = R"(
:root{color-scheme:light dark;--page:#f5f6f8;--card:#fff;--ink:#1f2328;--soft:#5d6672;--rule:#d8dce2;
--accent:#0b62d6;--raw:#eeb268}
@media (prefers-color-scheme:dark){:root{--page:#0e1116;--card:#1a1f27;--ink:#e3e8ef;--soft:#97a1ae;--rule:#2c333d;
--accent:#6cb0ff;--raw:#b07a38}}
*{box-sizing:border-box}
body{max-width:92rem;margin:0 auto;padding:1.75rem clamp(.5rem,2.5vw,2rem) 4rem;background:var(--page);
color:var(--ink);font:15px/1.45 system-ui,sans-serif;-webkit-text-size-adjust:100%}
a{color:inherit;text-decoration:none}
header{display:flex;flex-wrap:wrap;gap:1rem 3rem;align-items:end;justify-content:space-between;margin-bottom:1.5rem}
header>div{flex:1 1 24rem;min-width:0;overflow-wrap:anywhere}
h1{margin:0;font-size:1.6rem;line-height:1.25;letter-spacing:-.01em}
header p{margin:.25rem 0 1rem;color:var(--soft)}
dl{display:flex;flex-wrap:wrap;gap:.5rem clamp(1rem,4vw,2rem);margin:0}
dl div{display:flex;flex-direction:column-reverse}
dt{color:var(--soft);font-size:.8rem}
dd{margin:0;font-size:1.25rem;font-weight:600}
small{color:var(--soft);font-size:.8rem;font-weight:400;font-variant-numeric:tabular-nums})";

}  // namespace

void open_page(std::ostream& out, std::string_view title, std::string_view css) {
  out << kHead << "<title>" << escape_html(title) << "</title>\n<style>" << kSharedCss << css
      << "</style>\n</head>\n<body>\n";
}

void close_page(std::ostream& out) {
  out << "</body>\n</html>\n";
}

void write_masthead(std::ostream& out, std::string_view title, std::string_view subtitle,
                    const std::vector<Figure>& figures) {
  out << "<div><h1>" << escape_html(title) << "</h1>\n<p>" << escape_html(subtitle) << "</p>\n<dl>";
  for (const Figure& figure : figures)
    out << "<div><dt>" << figure.name << "</dt><dd>" << figure.value << "</dd></div>";
  out << "</dl></div>\n";
}

}  // namespace castdedup
