#include "cast/capture/strokes.hpp"

#include <algorithm>
#include <charconv>

#include "base/limits.hpp"

namespace castdedup {
namespace {

std::size_t end_of_run(std::string_view bytes, std::size_t from, unsigned char lowest, unsigned char highest) {
  while (from < bytes.size() && static_cast<unsigned char>(bytes[from]) >= lowest &&
         static_cast<unsigned char>(bytes[from]) <= highest)
    ++from;
  return from;
}

Stroke read_csi(std::string_view output) {
  const std::string_view bytes = output.substr(0, end_of_run(output, 2, ' ', '?') + 1);
  const bool is_private = end_of_run(bytes, 2, '<', '?') > 2;
  Stroke stroke{is_private ? Stroke::Kind::PrivateCsi : Stroke::Kind::Csi, bytes};
  std::string_view rest = bytes.substr(is_private ? 3 : 2);
  for (int& number : stroke.numbers) {
    std::from_chars(rest.begin(), rest.end(), number);
    number = std::clamp(number, 0, limits::kCsiValue);
    const std::size_t separator = rest.find(';');
    rest.remove_prefix(separator == std::string_view::npos ? rest.size() : separator + 1);
  }
  return stroke;
}

Stroke read_stroke(std::string_view output) {
  if (const std::size_t end = end_of_run(output, 0, ' ', 0xff); end > 0) return {.bytes = output.substr(0, end)};
  if (output.front() != '\x1b' || output.size() == 1) return {Stroke::Kind::Control, output.substr(0, 1)};
  if (output[1] == '[') return read_csi(output);
  // A string's terminator is a stroke of its own.
  if (std::string_view("]P_^Xk").find(output[1]) != std::string_view::npos)
    return {Stroke::Kind::OpenString, output.substr(0, end_of_run(output, 1, ' ', 0xff))};
  return {Stroke::Kind::Escape, output.substr(0, end_of_run(output, 1, ' ', '/') + 1)};
}

}  // namespace

Stroke take_stroke(std::string_view& output) {
  const Stroke stroke = read_stroke(output);
  output.remove_prefix(stroke.bytes.size());
  return stroke;
}

std::optional<Size> address_outside(Size screen, std::string_view output) {
  // Programs go to 999;999 or farther to learn the size.
  constexpr int kProbe = 999;
  for (std::size_t at = output.find('\x1b'); at != std::string_view::npos; at = output.find('\x1b')) {
    output.remove_prefix(at);
    const Stroke stroke = take_stroke(output);
    if (stroke.kind != Stroke::Kind::Csi) continue;
    const auto [first, second] = stroke.numbers;
    Size address{1, 1};
    if (stroke.code() == 'H' || stroke.code() == 'f') address = {std::max(second, 1), std::max(first, 1)};
    if (stroke.code() == 'd') address.rows = first;
    if (stroke.code() == 'r') address.rows = second;
    if (std::max(address.cols, address.rows) < kProbe && (address.cols > screen.cols || address.rows > screen.rows))
      return address;
  }
  return std::nullopt;
}

}  // namespace castdedup
