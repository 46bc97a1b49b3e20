#pragma once

#include <array>

#include "dedup/views/film.hpp"

namespace castdedup::dedup {

/// Makes views of the shots of one screen. A row that reads as it did shares its ink with the view before.
class Darkroom {
 public:
  Darkroom(Size size, bool is_fullscreen, Sink<View> next)
      : is_fullscreen_(is_fullscreen), next_(std::move(next)), coming_{.size = size} {}

  void develop(const shot::Frame& frame, const Film& film);
  void develop(const shot::Still& still, const Film& film);
  void develop(const shot::ScrolledOut& scroll, const Film& film);
  void develop(shot::Bypass&& bypass);
  void develop(const shot::ScrolledBack& scroll);
  void develop(const shot::Erased& erasure);
  void develop(const shot::Resized& resize);
  void develop(const Sweep& sweep) { coming_.sweep = sweep; }

  void copy_state(const Darkroom& other) {
    blank_ = other.blank_;
    rows_ = other.rows_;
    serial_ = other.serial_;
    coming_ = other.coming_;
    resized_at_ = other.resized_at_;
    views_since_resize_ = other.views_since_resize_;
  }

 private:
  SharedInk ink_of(LineBytes cells);
  ViewRow read(const Film::Row& row, const Film& film);
  /// The rows of the last view, with these in their places.
  ViewRows read(LineRange changed, const Film& film);
  void send(Moment moment);

  bool is_fullscreen_;
  Sink<View> next_;
  SharedInk blank_ = SharedInk::make(Line());
  /// Of the last view.
  ViewRows rows_;
  std::array<SharedInk, 256> latest_;
  std::uint32_t serial_ = 0;
  View coming_;
  std::optional<Time> resized_at_;
  /// Where times have been flattened, only this ends the lag.
  std::size_t views_since_resize_ = 0;
};

}  // namespace castdedup::dedup
