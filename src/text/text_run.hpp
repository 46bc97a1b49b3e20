// Short cut: finds the end of a run of printable ASCII sixteen bytes at a time.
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

}  // namespace castdedup
