// Short cut: finds the end of a run of printable ASCII, or of one symbol, sixteen bytes at a time.
#pragma once

#include <bit>
#include <cstddef>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace castdedup {

constexpr bool is_printable_ascii(char byte) {
  return byte >= ' ' && byte <= '~';
}

/// How many printable ASCII bytes `bytes` starts with.
inline std::size_t ascii_run_length(std::string_view bytes) {
  std::size_t length = 0;
#ifdef __SSE2__
  for (; length + sizeof(__m128i) <= bytes.size(); length += sizeof(__m128i)) {
    const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes.data() + length));
    // The comparison is signed, so bytes from 0x80 up count as below the space too.
    const __m128i stops =
        _mm_or_si128(_mm_cmplt_epi8(block, _mm_set1_epi8(' ')), _mm_cmpeq_epi8(block, _mm_set1_epi8(0x7f)));
    const auto mask = static_cast<unsigned>(_mm_movemask_epi8(stops));
    if (mask != 0) return length + static_cast<std::size_t>(std::countr_zero(mask));
  }
#endif
  while (length < bytes.size() && is_printable_ascii(bytes[length])) ++length;
  return length;
}

/// How many times in a row `bytes` starts with its first three bytes, as a rule does. It must have three.
inline std::size_t count_triplets(std::string_view bytes) {
  std::size_t end = 3;
#ifdef __SSE2__
  const auto block_at = [&](std::size_t place) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes.data() + place));
  };
  for (; end + sizeof(__m128i) <= bytes.size(); end += sizeof(__m128i)) {
    const auto same = static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(block_at(end), block_at(end - 3))));
    if (same != 0xffff) return (end + static_cast<std::size_t>(std::countr_one(same))) / 3;
  }
#endif
  while (end < bytes.size() && bytes[end] == bytes[end - 3]) ++end;
  return end / 3;
}

}  // namespace castdedup
