#pragma once

#include <compare>
#include <cstddef>
#include <iterator>
#include <type_traits>

namespace castdedup {

/// Walks any list that has `operator[]`, whether that gives references or copies.
template <typename List>
class IndexIterator {
 public:
  using reference = decltype(std::declval<List&>()[0]);
  using value_type = std::remove_cvref_t<reference>;
  using pointer = std::add_pointer_t<reference>;
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;

  IndexIterator() = default;
  IndexIterator(List& list, std::size_t index) : list_(&list), index_(static_cast<difference_type>(index)) {}

  reference operator*() const { return (*list_)[static_cast<std::size_t>(index_)]; }
  pointer operator->() const requires std::is_reference_v<reference> { return &**this; }
  reference operator[](difference_type steps) const { return *(*this + steps); }

  IndexIterator& operator+=(difference_type steps) {
    index_ += steps;
    return *this;
  }
  IndexIterator& operator-=(difference_type steps) { return *this += -steps; }
  IndexIterator& operator++() { return *this += 1; }
  IndexIterator& operator--() { return *this -= 1; }
  IndexIterator operator++(int) { return ++*this - 1; }
  IndexIterator operator--(int) { return --*this + 1; }
  friend IndexIterator operator+(IndexIterator place, difference_type steps) { return place += steps; }
  friend IndexIterator operator+(difference_type steps, IndexIterator place) { return place += steps; }
  friend IndexIterator operator-(IndexIterator place, difference_type steps) { return place -= steps; }
  difference_type operator-(IndexIterator other) const { return index_ - other.index_; }

  bool operator==(IndexIterator other) const { return index_ == other.index_; }
  std::strong_ordering operator<=>(IndexIterator other) const { return index_ <=> other.index_; }

 private:
  List* list_ = nullptr;
  difference_type index_ = 0;
};

}  // namespace castdedup
