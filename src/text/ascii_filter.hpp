// Short cut: copies the ASCII bytes that pass a test, sixteen at a time where the processor can shuffle them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/text_run.hpp"
#include "text/unicode.hpp"

#ifdef __x86_64__
#include <tmmintrin.h>
#endif

namespace castdedup {

class AsciiFilter {
 public:
  constexpr explicit AsciiFilter(bool (*passes)(char32_t)) {
    for (char32_t byte = 0; byte < 0x80; ++byte) rows_[byte % 16] |= passes(byte) ? 1U << (byte / 16) : 0;
  }

  /// The room that the copy of a text needs.
  static std::size_t room_for(std::size_t size) { return size < kBlock ? size : size + kBlock / 2; }

  /// Takes the run that `text` starts with, and returns the new end of the copy. `text` must be the end of `size`
  /// bytes, all of which may be read.
  char* take_run(std::string_view& text, [[maybe_unused]] std::size_t size, char* end) const {
#ifdef __x86_64__
    if (size >= kBlock && __builtin_cpu_supports("ssse3")) return take_blocks(text, end);
#endif
    // Writing every byte and keeping some spares a branch that cannot be predicted.
    for (; !text.empty() && is_printable_ascii(text.front()); text.remove_prefix(1)) {
      const auto byte = static_cast<unsigned char>(*end = text.front());
      end += (rows_[byte % 16] >> (byte / 16)) & 1U;
    }
    return end;
  }

 private:
  static constexpr std::size_t kBlock = 16;

#ifdef __x86_64__
  /// For each set of eight bytes to keep, their places.
  static constexpr auto kShuffles = [] {
    std::array<std::uint64_t, 256> shuffles{};
    for (unsigned kept = 0; kept < shuffles.size(); ++kept) {
      for (unsigned place = 8; place-- > 0;) {
        if (((kept >> place) & 1U) != 0) shuffles[kept] = shuffles[kept] << 8U | place;
      }
    }
    return shuffles;
  }();
  static constexpr auto kCounts = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned kept = 0; kept < counts.size(); ++kept) counts[kept] = static_cast<std::uint8_t>(std::popcount(kept));
    return counts;
  }();

  [[gnu::target("ssse3")]] static char* keep(__m128i bytes, unsigned kept, char* end) {
    const __m128i shuffle = _mm_cvtsi64_si128(static_cast<long long>(kShuffles[kept]));
    _mm_storel_epi64(reinterpret_cast<__m128i*>(end), _mm_shuffle_epi8(bytes, shuffle));
    return end + kCounts[kept];
  }

  [[gnu::target("ssse3")]] char* take_blocks(std::string_view& text, char* end) const {
    const __m128i rows = _mm_loadu_si128(reinterpret_cast<const __m128i*>(rows_.data()));
    const __m128i bits = _mm_cvtsi64_si128(static_cast<long long>(0x8040201008040201U));
    const char* next = text.data();
    for (unsigned stops = 0; stops == 0 && next != text.end();) {
      // The last block reaches back over bytes that have been taken.
      const char* const start = std::min(next, text.end() - kBlock);
      const unsigned fresh = ~0U << (next - start);
      const __m128i block = block_at(start);
      const __m128i bit = _mm_shuffle_epi8(bits, _mm_and_si128(_mm_srli_epi16(block, 4), _mm_set1_epi8(0x0f)));
      const __m128i fails = _mm_cmpeq_epi8(_mm_and_si128(_mm_shuffle_epi8(rows, block), bit), _mm_setzero_si128());
      stops = static_cast<unsigned>(_mm_movemask_epi8(block)) & fresh;
      const int length = std::countr_zero(stops | 0x10000U);
      const unsigned kept = ~static_cast<unsigned>(_mm_movemask_epi8(fails)) & fresh & ((1U << length) - 1);
      end = keep(_mm_srli_si128(block, 8), kept >> 8U, keep(block, kept & 0xffU, end));
      next = start + length;
    }
    text = {next, text.end()};
    return end;
  }
#endif

  /// A bit for each byte that passes: by its low half, and then by its high one.
  std::array<std::uint8_t, 16> rows_{};
};

/// Appends the characters of a text that pass a test.
template <auto Passes>
void append_passing(std::string& result, std::string_view text) {
  static constexpr AsciiFilter kFilter([](char32_t ascii) { return Passes(ascii); });
  if (text.empty()) return;
  const std::size_t kept = result.size();
  const std::size_t size = text.size();
  result.resize(kept + AsciiFilter::room_for(size));
  char* end = result.data() + kept;
  while (!text.empty()) {
    for (end = kFilter.take_run(text, size, end); !text.empty() && !is_printable_ascii(text.front());) {
      const char* const start = text.data();
      if (Passes(take_repeated(text).character)) end = std::copy(start, text.data(), end);
    }
  }
  result.resize(static_cast<std::size_t>(end - result.data()));
}

}  // namespace castdedup
