// Recorded text, titles, labels, links and file names are other people's input. These keep them text.
#pragma once

#include <string>
#include <string_view>

namespace castdedup {

/// For element content and quoted attributes. The text must be printable already, as a line's is.
void append_html(std::string& out, std::string_view printable_text);
std::string escape_html(std::string_view text);

/// For a heading, a paragraph or a table cell.
std::string escape_markdown(std::string_view text);

/// A CSV cell that no spreadsheet takes for a formula.
std::string escape_csv(std::string_view text);

/// The link as printable ASCII if it is http, https or mailto, else nothing.
std::string live_link(std::string_view link);

/// A relative path as a link that can only mean that file.
std::string link_to_file(std::string_view path);

}  // namespace castdedup
