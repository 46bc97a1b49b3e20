#pragma once

#include <ostream>
#include <span>
#include <string>

#include "base/line_range.hpp"
#include "document/document.hpp"
#include "render/html_cells.hpp"
#include "render/html_styles.hpp"

namespace castdedup {

/// Writes a document's lines as markup.
class HtmlLines {
 public:
  HtmlLines(std::ostream& out, const Document& document, bool with_milliseconds);

  /// What the markup needs besides the page's own style sheet.
  std::string css() const;

  /// Lines of the document, each with an anchor and with its time as the link to that.
  void write_numbered(LineRange range);
  void write_unnumbered(std::span<const Line> lines);
  /// Rows that never wrap, without times.
  void write_screen(std::span<const Line> rows);

 private:
  template <typename AppendLine>
  void write_blocks(LineRange range, AppendLine append_line);
  void append_spans(const Line& line);

  std::ostream& out_;
  const Document& document_;
  HtmlStyles styles_;
  HtmlCells cells_;
  std::string (*time_text_)(Time);
  std::string last_time_;
  std::string html_;
};

}  // namespace castdedup
