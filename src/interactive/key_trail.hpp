#pragma once

#include <deque>
#include <string>

#include "cast/event.hpp"

namespace castdedup {

/// The keys that were pressed last in a recording.
class KeyTrail {
 public:
  void hear(const Event& event);
  /// The names of those that were pressed shortly before `now`: as much of the end as fits.
  std::string text(Time now, int cols) const;

 private:
  struct Press {
    Time time;
    std::uint32_t event;
    std::string name;
  };

  std::deque<Press> presses_;
};

}  // namespace castdedup
