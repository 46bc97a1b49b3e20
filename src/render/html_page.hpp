// What every page shares: one file, no scripts, nothing fetched, light or dark as the reader's system is.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace castdedup {

/// Up to and including `<body>`. `css` is added to the shared style sheet.
void open_page(std::ostream& out, std::string_view title, std::string_view css);
void close_page(std::ostream& out);

struct Figure {
  std::string value;
  std::string_view name;
};

/// The title, a line under it, and a row of large figures.
void write_masthead(std::ostream& out, std::string_view title, std::string_view subtitle,
                    const std::vector<Figure>& figures);

}  // namespace castdedup
