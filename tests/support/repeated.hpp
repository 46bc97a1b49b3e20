#pragma once

#include <cstddef>
#include <string>

namespace castdedup::testing {

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace castdedup::testing
