#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace castdedup {

/// The last lines of some text, blank ones aside. Equal lines in a row share a place, so a long run hides nothing.
class Passage {
 public:
  /// Enough places to tell one table or function from its like.
  static constexpr std::size_t kPlaces = 8;
  /// Stands before the first line of all and after the last.
  static constexpr std::size_t kEdge = 1;

  struct Place {
    /// The hash of its symbols, and 0 for none.
    std::size_t line = 0;
    std::size_t count = 0;
    /// An erasure lies between it and the place before.
    bool starts_page = false;
    /// How often its line came again just after an erasure.
    std::uint32_t redrawn = 0;
  };
  /// Its last places, counted back.
  struct Ending {
    static constexpr std::size_t kLongest = 6;

    std::array<Place, kLongest> places{};
    std::size_t length = 0;
  };
  /// Passages are copied for each frame, and a text is needed only to accuse.
  using Text = std::shared_ptr<const std::string>;

  /// Returns whether it took a new place.
  bool add(std::size_t line, Text text = {});
  void turn_page() { is_page_turned_ = true; }

  /// Places count back from the last, which is 0.
  const Place& place(std::size_t back) const { return places_[kPlaces - 1 - back]; }
  std::string_view text(std::size_t back) const;
  /// As it was when `back` was its last place, but without texts.
  Passage ending_at(std::size_t back) const;
  /// As it reads if each line that came again after an erasure was a second line, unless none did.
  std::optional<Passage> with_redrawn_lines() const;
  bool is_on_one_page(std::size_t length) const;

  Ending last(std::size_t length) const;
  /// The same, once one line is deleted from `place(back)`.
  Ending last_without(std::size_t back, std::size_t length) const;

 private:
  std::array<Place, kPlaces> places_{};
  std::array<Text, kPlaces> texts_;
  bool is_page_turned_ = false;
};

}  // namespace castdedup
