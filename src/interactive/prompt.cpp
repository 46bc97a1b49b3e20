#include "interactive/prompt.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace castdedup {

Prompt::State Prompt::press(const Key& key) {
  if (key.name == "enter") return State::Accepted;
  if (key.name == "escape" || key.name == "ctrl-c") return State::Cancelled;
  if (key.is_text) text += key.name;
  if (key.name == "ctrl-u") text.clear();
  if (key.name == "backspace" && !text.empty()) {
    const Line line(text);
    text.resize(text.size() - cells_of(line).back().span.text.size());
  }
  return State::Editing;
}

void Prompt::draw(View& view, int cols) const {
  const Line line(printable(label + text));
  const int width = text_width(line.text());
  const int hidden = std::max(width + 1 - cols, 0);
  view.cursor = {static_cast<int>(view.rows.size()), width - hidden};
  view.rows.push_back(slice_columns(line, hidden, width));
}

Line banner(std::string_view text, int cols) {
  Style inverse;
  inverse.set(Attribute::Inverse);
  LineBuilder row;
  row.append({" " + printable(text), inverse});
  row.append_blanks(cols, inverse);
  return slice_columns(row.build(), 0, cols);
}

}  // namespace castdedup
