#include "verify/line_index.hpp"

#include <algorithm>
#include <array>

#include "verify/spelling.hpp"

namespace castdedup {
namespace {

constexpr std::uint64_t kCountBits = 0xffff;
constexpr std::size_t kLongest = Passage::Ending::kLongest;

std::uint64_t code_of(std::size_t line, std::size_t count) {
  return (line * 0x9e3779b97f4a7c15U & ~kCountBits) | (count & kCountBits);
}

/// Empty places come first, so that each line has a longest passage that ends in it.
std::vector<std::uint64_t> places_of(const Lines& lines) {
  std::vector<std::uint64_t> places(kLongest);
  places.reserve(kLongest + lines.size() + 2);
  std::size_t last = 0;
  std::size_t count = 0;
  const auto add = [&](std::size_t line) {
    if (line == 0) return;
    count = std::exchange(last, line) == line ? count + 1 : 1;
    (count == 1 ? places.emplace_back() : places.back()) = code_of(line, count);
  };
  add(Passage::kEdge);
  for (const Line& line : lines) add(symbols_hash(line.text()));
  add(Passage::kEdge);
  return places;
}

/// Compares the passages that end at two codes, backwards. The outer lines may go on beyond the screen, so how often
/// they come does not count.
std::strong_ordering compare(const std::uint64_t* a, const std::uint64_t* b, std::size_t length) {
  for (std::size_t back = 0; back < length; ++back, --a, --b) {
    const std::uint64_t ignored = back == 0 || back + 1 == length ? kCountBits : 0;
    if ((*a | ignored) != (*b | ignored)) return (*a | ignored) <=> (*b | ignored);
  }
  return std::strong_ordering::equal;
}

}  // namespace

LineIndex::LineIndex(const Lines& lines)
    : places_(places_of(lines)),
      order_(
          places_.size(),
          [&](const auto& add) {
            for (std::uint32_t place = kLongest; place < places_.size(); ++place) add(places_[place], place);
          },
          [&](std::uint32_t a, std::uint32_t b) { return std::is_lt(compare(&places_[a], &places_[b], kLongest)); }),
      marks_(places_.size()),
      is_single_(places_.size()) {
  const std::span<const std::uint32_t> all = order_.values();
  const auto differs_from_last = [&](std::size_t index) {
    return index == 0 || index == all.size() || std::is_neq(compare(&places_[all[index - 1]], &places_[all[index]], 1));
  };
  for (std::size_t index = 0; index < all.size(); ++index)
    is_single_[all[index]] = differs_from_last(index) && differs_from_last(index + 1);
}

std::span<const std::uint32_t> LineIndex::candidates(std::uint64_t code) const {
  for (const std::uint32_t place : {last_found_, last_found_ + 1}) {
    if (place < places_.size() && is_single_[place] && std::is_eq(compare(&places_[place], &code, 1)))
      return {&(last_found_ = place), 1};
  }
  return order_[code];
}

std::optional<LineIndex::Found> LineIndex::find(const Passage::Ending& ending) const {
  if (ending.places[ending.length - 1].line == 0) return std::nullopt;
  std::array<std::uint64_t, kLongest> codes{};
  std::ranges::transform(ending.places, codes.rbegin(),
                         [](const auto& each) { return code_of(each.line, each.count); });
  const auto order_of = [&](std::uint32_t place) { return compare(&places_[place], &codes.back(), ending.length); };
  const auto bucket = candidates(codes.back());
  const auto first =
      std::ranges::partition_point(bucket, [&](std::uint32_t place) { return std::is_lt(order_of(place)); });
  if (first == bucket.end() || std::is_neq(order_of(*first))) return std::nullopt;
  return Found{last_found_ = *first, static_cast<std::uint32_t>(ending.length)};
}

std::size_t LineIndex::count(std::size_t line) const {
  const std::uint64_t code = code_of(line, 0);
  const auto bucket = order_[code];
  const auto end_of = [&](std::uint64_t bound) {
    return std::ranges::partition_point(bucket,
                                        [&](std::uint32_t place) { return (places_[place] & ~kCountBits) < bound; });
  };
  return static_cast<std::size_t>(end_of(code + 1) - end_of(code));
}

}  // namespace castdedup
