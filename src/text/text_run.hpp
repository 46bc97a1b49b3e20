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

#ifdef __SSE2__
inline __m128i block_at(const char* bytes) {
  return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes));
}

/// How many printable ASCII bytes a block starts with.
inline std::size_t ascii_run_length(__m128i block) {
  // The comparison is signed, so bytes from 0x80 up count as below the space too.
  const __m128i stops =
      _mm_or_si128(_mm_cmplt_epi8(block, _mm_set1_epi8(' ')), _mm_cmpeq_epi8(block, _mm_set1_epi8(0x7f)));
  return static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(_mm_movemask_epi8(stops)) | 0x10000U));
}
#endif

/// How many printable ASCII bytes `bytes` starts with.
inline std::size_t ascii_run_length(std::string_view bytes) {
#ifdef __SSE2__
  constexpr std::size_t kBlock = sizeof(__m128i);
  if (bytes.size() >= kBlock) {
    const std::size_t last = bytes.size() - kBlock;
    for (std::size_t start = 0; start < last; start += kBlock) {
      if (const std::size_t run = ascii_run_length(block_at(&bytes[start])); run < kBlock) return start + run;
    }
    // The last block reaches back over bytes that have passed.
    return last + ascii_run_length(block_at(&bytes[last]));
  }
#endif
  std::size_t length = 0;
  while (length < bytes.size() && is_printable_ascii(bytes[length])) ++length;
  return length;
}

/// How many times in a row `bytes` starts with its first three bytes, as a rule does. It must have three.
inline std::size_t count_triplets(std::string_view bytes) {
  std::size_t end = 3;
#ifdef __SSE2__
  for (; end + sizeof(__m128i) <= bytes.size(); end += sizeof(__m128i)) {
    const auto same =
        static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(block_at(&bytes[end]), block_at(&bytes[end - 3]))));
    if (same != 0xffff) return (end + static_cast<std::size_t>(std::countr_one(same))) / 3;
  }
#endif
  while (end < bytes.size() && bytes[end] == bytes[end - 3]) ++end;
  return end / 3;
}

}  // namespace castdedup
