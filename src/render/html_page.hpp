// What every page shares: one file that reads without its scripts, light or dark as the reader's system is.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace castdedup {

/// At the top of a site.
constexpr std::string_view kIndexPage = "index.html";

struct Script {
  std::string_view text;
  /// As a content security policy names it.
  std::string_view hash;
};

/// Up to and including `<body>`. `css` is added to the shared style sheet, and `permits` to a content security policy
/// that lets the page run and fetch nothing.
void open_page(std::ostream& out, std::string_view title, std::string_view css, std::string_view permits = {});
void close_page(std::ostream& out, const std::vector<Script>& scripts = {});

struct Figure {
  std::string value;
  std::string_view name;
  bool is_bad = false;
};

/// The title, a line of subtitles, and a row of large figures.
void write_masthead(std::ostream& out, std::string_view title, const std::vector<std::string>& subtitles,
                    const std::vector<Figure>& figures);

}  // namespace castdedup
