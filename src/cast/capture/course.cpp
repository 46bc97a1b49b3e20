#include "cast/capture/course.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr int kSynchronizedOutput = 2026;

bool is_csi(const Stroke& stroke, std::string_view codes) {
  return stroke.kind == Stroke::Kind::Csi && codes.find(stroke.code()) != std::string_view::npos;
}

bool sets_mode(const Stroke& stroke, std::initializer_list<int> modes) {
  return stroke.kind == Stroke::Kind::PrivateCsi && (stroke.code() == 'h' || stroke.code() == 'l') &&
         std::ranges::count(modes, stroke.numbers[0]) > 0;
}

bool switches_screens(const Stroke& stroke) {
  return sets_mode(stroke, {47, 1047, 1049});
}

}  // namespace

std::optional<std::size_t> Course::next_turn(std::string_view output) {
  for (std::string_view rest = output; !rest.empty();) {
    const std::size_t offset = output.size() - rest.size();
    const Stroke stroke = take_stroke(rest);
    if (turns_before(stroke)) {
      written_.reset();
      is_wiped_ = is_wiped_ && stroke.kind != Stroke::Kind::Text;
      return offset;
    }
    follow(stroke);
  }
  return std::nullopt;
}

bool Course::wipes(const Stroke& stroke) const {
  return stroke.bytes == "\033c" || (is_csi(stroke, "J") && (stroke.numbers[0] >= 2 || cursor_ == Place{}));
}

bool Course::turns_before(const Stroke& stroke) const {
  const bool is_text = stroke.kind == Stroke::Kind::Text;
  if (is_text && is_wiped_) return true;
  if (!written_ || stroke.kind == Stroke::Kind::Control) return false;
  if (has_closed_bracket_ || switches_screens(stroke)) return true;
  if (is_in_bracket_) return false;
  const bool shifts = is_csi(stroke, "ST") || stroke.bytes == "\033M";
  return shifts || wipes(stroke) || ((is_text || is_csi(stroke, "JKLMPX")) && cursor_ < *written_);
}

void Course::follow(const Stroke& stroke) {
  auto& [row, col] = cursor_;
  if (stroke.kind != Stroke::Kind::Control)
    has_closed_bracket_ = sets_mode(stroke, {kSynchronizedOutput}) && stroke.code() == 'l';
  if (sets_mode(stroke, {kSynchronizedOutput})) is_in_bracket_ = !has_closed_bracket_;
  if (switches_screens(stroke)) is_on_alternate_ = stroke.code() == 'h';
  if (stroke.bytes != "\r") is_in_string_ = stroke.kind == Stroke::Kind::OpenString;
  is_wiped_ = is_wiped_ || wipes(stroke);
  if (stroke.kind == Stroke::Kind::Text) {
    col += std::ranges::count_if(stroke.bytes, [](char byte) { return !is_continuation(byte); });
    written_ = cursor_;
  } else if (stroke.kind == Stroke::Kind::Csi) {
    move(stroke);
  } else if (stroke.bytes == "\r") {
    col = 0;
  } else if (stroke.bytes == "\n") {
    if (written_ && row + 1 >= rows_) --written_->first;
    row = std::min<std::int64_t>(row + 1, rows_ - 1);
  } else if (stroke.bytes == "\0338" || stroke.bytes == "\033c") {
    cursor_ = {};
  }
}

void Course::move(const Stroke& csi) {
  auto& [row, col] = cursor_;
  const int count = std::max(csi.numbers[0], 1);
  switch (csi.code()) {
    case 'A': row -= count; break;
    case 'B': row += count; break;
    case 'C': col += count; break;
    case 'D': col -= count; break;
    case 'E': cursor_ = {row + count, 0}; break;
    case 'F': cursor_ = {row - count, 0}; break;
    case 'G': col = count - 1; break;
    case 'd': row = count - 1; break;
    case 'H':
    case 'f': cursor_ = {count - 1, csi.numbers[1] - 1}; break;
    case 'r':
    case 'u': cursor_ = {}; break;
    default: break;
  }
  cursor_ = {std::clamp<std::int64_t>(row, 0, rows_ - 1), std::max<std::int64_t>(col, 0)};
}

}  // namespace castdedup
