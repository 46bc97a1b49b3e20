#include <algorithm>
#include <cmath>

#include "python/bindings.hpp"

namespace castdedup::python {
namespace {

/// The names are in the order of the values.
template <typename Value>
Value choice(const char* argument, std::string_view name, std::initializer_list<std::string_view> names) {
  std::string known;
  for (int value = 0; const std::string_view each : names) {
    if (each == name) return static_cast<Value>(value);
    known.append(value++ == 0 ? "" : ", ").append(each);
  }
  throw py::value_error(std::string(argument) + " must be one of " + known);
}

}  // namespace

double seconds_of(Time time) {
  return std::chrono::duration<double>(time).count();
}

Time time_of(double seconds) {
  // Past any limit, and within the range of Time.
  constexpr double kFar = 1e12;
  if (std::isnan(seconds)) throw py::value_error("the time is not a number");
  return std::chrono::round<Time>(std::chrono::duration<double>(std::clamp(seconds, -kFar, kFar)));
}

template <typename Value>
Value Keywords::take(const char* name, Value otherwise) try {
  if (std::is_same_v<Value, bool> && left_.contains(name) && left_[name].is_none()) throw py::cast_error();
  return left_.contains(name) ? left_.attr("pop")(name).cast<Value>() : std::move(otherwise);
} catch (const py::cast_error&) {
  throw py::type_error(std::string(name) + " has the wrong type");
}

Reading Keywords::take_reading() {
  using Path = std::filesystem::path;
  const auto input = take<std::string>("input", "cast");
  Reading reading{.input = choice<InputFormat>("input", input, {"cast", "raw", "script", "ttyrec"}),
                  .timing = take<std::optional<Path>>("timing").value_or(""),
                  .strict = take<bool>("strict"),
                  .warn = damage_warner(),
                  .poll = signal_watch()};
  if (const auto size = take<std::optional<ColsAndRows>>("size")) reading.size = {size->first, size->second};
  const auto files = take<std::vector<Path>>("rules");
  const OwnRules own{take<std::vector<std::string>>("secrets"), {files.begin(), files.end()}};
  if (take<bool>("redact")) {
    reading.redact = own;
  } else if (!own.patterns.empty() || !own.files.empty()) {
    throw py::value_error("secrets and rules need redact=True");
  }
  return reading;
}

Keeping Keywords::take_keeping() {
  const auto fullscreen = take<std::string>("fullscreen", "transcript");
  return {take("dedup", true), choice<Fullscreen>("fullscreen", fullscreen, {"transcript", "snapshot", "skip"}),
          take("superseded", true)};
}

void Keywords::finish() const {
  if (!left_.empty()) throw py::type_error(py::str("unexpected keyword argument {!r}").format(left_.begin()->first));
}

}  // namespace castdedup::python
