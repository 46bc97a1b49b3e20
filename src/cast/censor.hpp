#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cast/event.hpp"

namespace castdedup {

/// Takes the secrets out of one recording as it is read. It holds no state, so readers can share it and skip.
class Censor {
 public:
  virtual ~Censor() = default;

  virtual std::size_t secrets() const = 0;
  /// For a title or a name.
  virtual std::string mask(std::string_view text) const = 0;
  /// New data is put into `storage`. An event that is dropped becomes one of unknown kind, so that none is renumbered.
  virtual void mask(Event& event, std::string& storage) const = 0;
};

}  // namespace castdedup
