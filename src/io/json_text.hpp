#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace castdedup {

using OrderedJson = nlohmann::ordered_json;

/// On one line. Bytes that are not UTF-8 become U+FFFD.
inline std::string dump(const OrderedJson& json) {
  return json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

}  // namespace castdedup
