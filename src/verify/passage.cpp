#include "verify/passage.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace castdedup {

bool Passage::add(std::size_t line, Text text) {
  if (line == 0) return false;
  const bool starts_page = std::exchange(is_page_turned_, false);
  if (places_.back().line == line) {
    // What is drawn again after an erasure need be no second line.
    places_.back().count += starts_page ? 0 : 1;
    places_.back().redrawn += starts_page ? 1 : 0;
    places_.back().starts_page |= starts_page;
    return false;
  }
  std::shift_left(places_.begin(), places_.end(), 1);
  std::shift_left(texts_.begin(), texts_.end(), 1);
  places_.back() = {line, 1, starts_page};
  texts_.back() = std::move(text);
  return true;
}

std::string_view Passage::text(std::size_t back) const {
  const Text& text = texts_[kPlaces - 1 - back];
  return text ? *text : std::string_view();
}

Passage Passage::ending_at(std::size_t back) const {
  Passage earlier;
  std::ranges::copy_backward(std::span(places_).first(kPlaces - back), earlier.places_.end());
  return earlier;
}

std::optional<Passage> Passage::with_redrawn_lines() const {
  if (std::ranges::count(places_, 0U, &Place::redrawn) == kPlaces) return std::nullopt;
  Passage longer = ending_at(0);
  for (Place& place : longer.places_) place.count += place.redrawn;
  return longer;
}

bool Passage::is_on_one_page(std::size_t length) const {
  return std::ranges::none_of(std::span(places_).last(length - 1), &Place::starts_page);
}

Passage::Ending Passage::last(std::size_t length) const {
  Ending ending{.length = length};
  std::copy_n(places_.rbegin(), length, ending.places.begin());
  return ending;
}

Passage::Ending Passage::last_without(std::size_t back, std::size_t length) const {
  Ending ending{.length = length};
  std::size_t size = 0;
  for (std::size_t each = 0; each < kPlaces && place(each).line != 0; ++each) {
    const std::size_t count = place(each).count - (each == back ? 1 : 0);
    if (count == 0) continue;
    if (size == 0 || ending.places[size - 1].line != place(each).line) {
      if (size == length) break;
      ending.places[size++].line = place(each).line;
    }
    ending.places[size - 1].count += count;
  }
  return ending;
}

}  // namespace castdedup
