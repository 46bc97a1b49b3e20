#include "dedup/commands/shell_marks.hpp"

#include <charconv>
#include <utility>

#include "dedup/commands/prompts.hpp"
#include "text/unicode.hpp"

namespace castdedup::dedup {
namespace {

/// In `E`, a backslash is doubled, and `\xHH` stands for a byte such as a semicolon or a newline.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view escape = text.substr(at, 4);
    unsigned char byte = 0;
    if (escape.starts_with("\\x") && escape.size() == 4 &&
        std::from_chars(escape.begin() + 2, escape.end(), byte, 16).ptr == escape.end()) {
      plain += static_cast<char>(byte);
      at += 3;
    } else {
      plain += text[at];
      at += escape.starts_with("\\\\") ? 1 : 0;
    }
  }
  return plain;
}

}  // namespace

void ShellMarks::read(std::string_view mark) {
  std::string_view field = mark.substr(std::min<std::size_t>(mark.size(), 2));
  field = field.substr(0, field.find(';'));
  switch (mark.size() == 1 || mark.find(';') == 1 ? mark.front() : '\0') {
    case 'B': start_input(); [[fallthrough]];
    case 'A':
      marks_.has_prompts = true;
      if (!outcome_ && !marks_starts_) outcome_ = {terminal_.now().time};
      break;
    case 'E': entry_.told = printable_lines(unescaped(field)); break;
    case 'C': run(); break;
    case 'D': end(field); break;
    default: break;
  }
}

const Row& ShellMarks::row_at(int row) {
  return terminal_.row_at(row, terminal_.registers().on_alternate);
}

void ShellMarks::start_input() {
  const Cursor& cursor = terminal_.registers().cursor;
  entry_.prompt = slice_columns(row_at(cursor.row).cells.build(), 0, cursor.col).text();
}

void ShellMarks::run() {
  marks_starts_ = true;
  outcome_ = {terminal_.now().time, true};
  entry_.text = read_input();
  if (entry_.text.empty()) entry_.text = entry_.told.substr(0, entry_.told.find('\n'));
  entry_.proof = Entry::Proof::Mark;
  entry_.entered = entry_.shown = terminal_.now();
  if (has_key(entry_.text)) marks_.entries.push_back(std::move(entry_));
  entry_ = {.begun = terminal_.now().time};
}

/// The line that starts with the last prompt. If more follow it, the echo tells them apart from their own prompts.
std::string ShellMarks::read_input() {
  const std::string prompt = key_of(entry_.prompt);
  const Cursor& cursor = terminal_.registers().cursor;
  int row = cursor.col == 0 ? cursor.row - 1 : cursor.row;
  while (row >= 0 && !key_starts_with(row_at(row).cells.text(), prompt)) --row;
  if (row < 0 || prompt.empty()) return {};
  std::string line(row_at(row).cells.text());
  const bool reaches_margin = !row_at(row).wrapped && text_width(trimmed(line)) + 2 >= terminal_.registers().size.cols;
  while (row < cursor.row && row_at(row).wrapped) line += row_at(++row).cells.text();
  return std::string(bare_input(std::string_view(line).substr(text_offset(line, prompt.size())), reaches_margin));
}

void ShellMarks::end(std::string_view code) {
  entry_ = {.begun = terminal_.now().time};
  if (!outcome_) return;
  outcome_->ended = terminal_.now().time;
  outcome_->exit_code = parse_exit_status(code);
  marks_.outcomes.push_back(*std::exchange(outcome_, std::nullopt));
}

}  // namespace castdedup::dedup
