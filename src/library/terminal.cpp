#include "terminal/terminal.hpp"

#include <xxhash.h>

#include <algorithm>

#include "base/limits.hpp"
#include "library/insides.hpp"
#include "library/screens.hpp"
#include "replay/snapshot_codec.hpp"

namespace castdedup::v1 {
namespace {

/// Then come a checksum of the rest, the time, and the packed state. Its figure is the version of this format.
constexpr std::string_view kSnapshotStart = "castdedup snapshot 1\n";

std::uint64_t checksum_of(std::string_view bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::pair<Time, castdedup::Snapshot> unpack(std::string_view bytes) try {
  if (!bytes.starts_with(kSnapshotStart)) throw std::invalid_argument("this is no snapshot, or one of a newer release");
  ByteReader reader(bytes.substr(kSnapshotStart.size()));
  const std::uint64_t checksum = reader.number();
  require_sound(checksum == checksum_of(reader.rest()));
  const Time time = checked(Time(reader.number<Time::rep>()));
  return {time, unpack_snapshot(reader.rest())};
} catch (const DecodeError&) {
  throw std::invalid_argument("the snapshot is damaged");
}

}  // namespace

Screen screen_of(castdedup::Terminal& terminal) {
  const Registers& registers = terminal.registers();
  Screen screen{registers.size, {}, registers.cursor.row, registers.cursor.col, registers.on_alternate};
  for (const castdedup::Line& row : terminal.screen().lines) screen.lines.push_back(line_from(trimmed_row(row, true)));
  return screen;
}

Snapshot snapshot_of(castdedup::Terminal& terminal, Time time) {
  ByteWriter body;
  body.number(time.count());
  body.bytes += pack_snapshot(terminal.snapshot());
  ByteWriter start{std::string(kSnapshotStart)};
  start.number(checksum_of(body.bytes));
  return {time, terminal.registers().size, start.bytes + body.bytes};
}

std::string Screen::text() const {
  std::string text;
  for (const Line& line : lines) text.append(trimmed(line.text)) += '\n';
  const std::size_t last = text.find_last_not_of('\n');
  return text.substr(0, last == std::string::npos ? 0 : last + 2);
}

Snapshot Snapshot::from_bytes(std::string bytes) {
  const auto [time, state] = unpack(bytes);
  return {time, state.registers.size, std::move(bytes)};
}

struct Terminal::State {
  castdedup::Terminal terminal;
  Time time{};
};

Terminal::Terminal(Size size) : state_(std::make_unique<State>(State{castdedup::Terminal(checked(size))})) {}
Terminal::Terminal(Terminal&& other) noexcept = default;
Terminal& Terminal::operator=(Terminal&& other) noexcept = default;
Terminal::~Terminal() = default;

void Terminal::feed(std::string_view bytes, Time time) {
  state_->time = std::max(state_->time, checked(time));
  state_->terminal.play({state_->time, EventKind::Output, bytes});
}

void Terminal::resize(Size size) {
  state_->terminal.resize(checked(size));
}

Screen Terminal::screen() {
  return screen_of(state_->terminal);
}

Snapshot Terminal::snapshot() {
  return snapshot_of(state_->terminal, state_->time);
}

void Terminal::restore(const Snapshot& snapshot) {
  const auto [time, state] = unpack(snapshot.bytes);
  *state_ = {castdedup::Terminal(state), time};
}

}  // namespace castdedup::v1
