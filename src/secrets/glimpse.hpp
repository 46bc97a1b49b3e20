#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/moment.hpp"

namespace castdedup {

/// Where in a recording text was found. Of several, a finding names the first.
enum class Medium { Screen, Output, Keys, Marker, Header };

/// Where in all of a recording's output a byte came from.
using ByteOffset = std::uint64_t;
constexpr ByteOffset kNoOffset = ~ByteOffset{0};

/// Text, with an offset for each of its bytes if it is traced.
struct TracedText {
  std::string text;
  std::vector<ByteOffset> offsets;

  void append(const TracedText& other, std::size_t begin, std::size_t end) {
    if (!other.offsets.empty()) {
      offsets.resize(text.size(), kNoOffset);
      offsets.insert(offsets.end(), other.offsets.data() + begin, other.offsets.data() + end);
    }
    text.append(other.text, begin, end - begin);
  }
  void clear() {
    text.clear();
    offsets.clear();
  }
};

/// Some lines of a recording, to be searched.
struct Glimpse : TracedText {
  struct Stamp {
    std::size_t byte = 0;
    Time time{};
  };

  Medium medium = Medium::Screen;
  /// When the bytes from each on came.
  std::vector<Stamp> stamps;
  /// It joins rows that probably do not belong together. Only a known secret can tell.
  bool is_guess = false;

  Time time_of(std::size_t byte) const { return std::ranges::upper_bound(stamps, byte, {}, &Stamp::byte)[-1].time; }
};

using Glimpses = std::function<void(const Glimpse&)>;

}  // namespace castdedup
