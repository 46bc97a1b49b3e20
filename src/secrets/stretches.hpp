#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace castdedup {

/// So many bytes of a line in a row, blanks aside. Fewer of a password or a name are met in other text too.
constexpr std::size_t kStretchBytes = sizeof(std::uint64_t);

/// Calls `visit` with each stretch, and where it begins and ends.
void for_each_stretch(std::string_view text, const auto& visit) {
  std::array<std::size_t, kStretchBytes> places{};
  std::uint64_t stretch = 0;
  std::size_t count = 0;
  for (std::size_t place = 0; place < text.size(); ++place) {
    if (text[place] == '\n') count = 0;
    if (text[place] == '\n' || text[place] == ' ') continue;
    stretch = stretch << 8U | static_cast<unsigned char>(text[place]);
    places[count++ % places.size()] = place;
    if (count >= places.size()) visit(stretch, places[count % places.size()], place + 1);
  }
}

}  // namespace castdedup
