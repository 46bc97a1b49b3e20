#include "replay/snapshot_codec.hpp"

#include <lz4.h>

#include "base/limits.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr std::uint8_t kAllAttributes = 0x7f;
constexpr char32_t kLastCharacter = 0x10ffff;
/// LZ4 cannot do better, so a larger claim is a lie that would only make us allocate.
constexpr std::size_t kBestRatio = 255;

void put_ink(ByteWriter& out, Style style, std::string_view link) {
  out.number(style.attributes);
  out.number(style.fg.code());
  out.number(style.bg.code());
  out.string(link);
}

void put_cursor(ByteWriter& out, const Cursor& cursor) {
  out.number(cursor.col);
  out.number(cursor.row);
  for (const bool flag : {cursor.pending_wrap, cursor.origin_mode, cursor.shifted_to_g1, cursor.pen.concealed}) {
    out.number(flag);
  }
  for (const Charset charset : cursor.charsets) out.number(charset == Charset::LineDrawing);
  put_ink(out, cursor.pen.style, cursor.pen.link);
}

void put_registers(ByteWriter& out, const Registers& registers) {
  out.number(registers.size.cols);
  out.number(registers.size.rows);
  put_cursor(out, registers.cursor);
  put_cursor(out, registers.saved_on_primary);
  put_cursor(out, registers.saved_on_alternate);
  const Modes& modes = registers.modes;
  for (const bool flag : {modes.autowrap, modes.insert, modes.newline, modes.cursor_visible, modes.synchronized,
                          modes.application_keypad, modes.side_margins, modes.graphemes, registers.on_alternate}) {
    out.number(flag);
  }
  out.number(modes.input.size());
  for (const int mode : modes.input) out.number(mode);
  for (const Margins& margins : {registers.margins, registers.hidden_margins}) {
    for (const int edge : {margins.top, margins.bottom, margins.left, margins.right}) out.number(edge);
  }
  for (const bool stop : registers.tab_stops) out.number(stop);
  out.string(registers.title);
  out.number(registers.last_character);
}

void put_rows(ByteWriter& out, const std::vector<SavedRow>& rows) {
  for (const SavedRow& row : rows) {
    out.number(row.wrapped);
    out.number(row.line.shown.time.count());
    out.number(row.line.shown.event);
    for (const Span& span : row.line.spans()) {
      out.string(span.text);
      put_ink(out, span.style, span.link);
      out.number(span.cluster);
    }
    out.string({});
  }
}

std::string_view take_text(ByteReader& in) {
  const std::string_view text = in.string();
  require_sound(without_controls(text) == text);
  return text;
}

Span take_ink(ByteReader& in, std::string_view text = {}) {
  Span span{text};
  span.style.attributes = in.number(kAllAttributes);
  span.style.fg = Color::from_code(in.number(Color::rgb(0xffffff).code()));
  span.style.bg = Color::from_code(in.number(Color::rgb(0xffffff).code()));
  span.link = take_text(in);
  return span;
}

Cursor take_cursor(ByteReader& in, Size size) {
  Cursor cursor{.col = in.number(size.cols - 1), .row = in.number(size.rows - 1)};
  for (bool* flag : {&cursor.pending_wrap, &cursor.origin_mode, &cursor.shifted_to_g1, &cursor.pen.concealed}) {
    *flag = in.flag();
  }
  for (Charset& charset : cursor.charsets) charset = in.flag() ? Charset::LineDrawing : Charset::Ascii;
  const Span ink = take_ink(in);
  cursor.pen.style = ink.style;
  cursor.pen.link = ink.link;
  return cursor;
}

char32_t take_last_character(ByteReader& in) {
  const char32_t character = in.number(kLastCharacter);
  require_sound(character == 0 || (!is_control(character) && character_width(character) > 0));
  return character;
}

Margins take_margins(ByteReader& in, Size size) {
  const Margins margins{{in.number(size.rows), in.number(size.rows)}, in.number(size.cols), in.number(size.cols)};
  require_sound(margins.height() >= std::min(size.rows, 2) && margins.width() >= std::min(size.cols, 2));
  return margins;
}

Registers take_registers(ByteReader& in) {
  const Size size{in.number<int>(), in.number<int>()};
  require_sound(size.cols > 0 && size.rows > 0 && !size_refusal(size));
  Registers registers{size, take_cursor(in, size), take_cursor(in, size), take_cursor(in, size)};
  Modes& modes = registers.modes;
  for (bool* flag : {&modes.autowrap, &modes.insert, &modes.newline, &modes.cursor_visible, &modes.synchronized,
                     &modes.application_keypad, &modes.side_margins, &modes.graphemes, &registers.on_alternate}) {
    *flag = in.flag();
  }
  for (auto count = in.number(); count > 0; --count) modes.input.insert(in.number(limits::kCsiValue));
  registers.margins = take_margins(in, size);
  registers.hidden_margins = take_margins(in, size);
  const auto waits_at = [](const Cursor& cursor, int edge) { return !cursor.pending_wrap || cursor.col == edge - 1; };
  require_sound((waits_at(registers.cursor, size.cols) || waits_at(registers.cursor, registers.margins.right)) &&
                waits_at(registers.saved_on_primary, size.cols) && waits_at(registers.saved_on_alternate, size.cols));
  for (int col = 0; col < size.cols; ++col) registers.tab_stops.push_back(in.flag());
  registers.title = take_text(in);
  registers.last_character = take_last_character(in);
  return registers;
}

Line take_line(ByteReader& in, int cols) {
  const Moment shown{Time(in.number(limits::kDuration.count())), in.number<std::uint32_t>()};
  LineBuilder cells;
  for (auto text = take_text(in); !text.empty(); text = take_text(in)) {
    // A mark belongs to the character before it, so no span starts with one.
    std::string_view start = text;
    require_sound(character_width(take_character(start)) > 0);
    Span span = take_ink(in, text);
    span.cluster = in.flag();
    require_sound(!span.cluster || (!start.empty() && text.size() > 2));
    cells.append(span);
  }
  Line line = cells.build();
  require_sound(line.text().size() <= limits::kCharacterBytes * static_cast<std::size_t>(cols) &&
                line_width(line) <= cols);
  line.shown = shown;
  return line;
}

std::vector<SavedRow> take_rows(ByteReader& in, Size size) {
  std::vector<SavedRow> rows(static_cast<std::size_t>(size.rows));
  for (SavedRow& row : rows) {
    row.wrapped = in.flag();
    row.line = take_line(in, size.cols);
  }
  return rows;
}

}  // namespace

std::string encode_snapshot(const Snapshot& snapshot) {
  ByteWriter out;
  put_registers(out, snapshot.registers);
  put_rows(out, snapshot.primary);
  put_rows(out, snapshot.alternate);
  out.string(snapshot.half_read);
  return std::move(out.bytes);
}

Snapshot decode_snapshot(std::string_view bytes) {
  ByteReader in(bytes);
  Snapshot snapshot{take_registers(in)};
  snapshot.primary = take_rows(in, snapshot.registers.size);
  snapshot.alternate = take_rows(in, snapshot.registers.size);
  snapshot.half_read = in.string();
  require_sound(in.rest().empty() && snapshot.half_read.size() <= 2 * limits::kOscBytes);
  return snapshot;
}

std::string pack_snapshot(const Snapshot& snapshot) {
  const std::string plain = encode_snapshot(snapshot);
  if (plain.size() > LZ4_MAX_INPUT_SIZE) throw std::length_error("the screen is too large for a checkpoint");
  const int plain_size = static_cast<int>(plain.size());
  const int bound = LZ4_compressBound(plain_size);
  std::string block(static_cast<std::size_t>(bound), '\0');
  block.resize(static_cast<std::size_t>(LZ4_compress_default(plain.data(), block.data(), plain_size, bound)));
  ByteWriter out;
  out.number(plain_size);
  return out.bytes + block;
}

Snapshot unpack_snapshot(std::string_view bytes) {
  ByteReader in(bytes);
  const int plain_size = in.number<int>(LZ4_MAX_INPUT_SIZE);
  const std::string_view block = in.rest();
  require_sound(block.size() <= LZ4_MAX_INPUT_SIZE &&
                static_cast<std::size_t>(plain_size) <= block.size() * kBestRatio);
  std::string plain(static_cast<std::size_t>(plain_size), '\0');
  require_sound(LZ4_decompress_safe(block.data(), plain.data(), static_cast<int>(block.size()), plain_size) ==
                plain_size);
  return decode_snapshot(plain);
}

}  // namespace castdedup
