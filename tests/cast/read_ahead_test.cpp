#include "cast/read_ahead.hpp"

#include <fmt/core.h>
#include <catch2/catch.hpp>

#include <thread>

#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

std::string numbered_data(std::size_t number) {
  return fmt::format("{:>1000}", number);
}

/// Each event has about a kilobyte.
std::string cast_of_events(std::size_t count) {
  Recording recording(20, 3);
  for (std::size_t number = 0; number < count; ++number) recording.event("o", numbered_data(number));
  return recording.cast();
}

/// Whether the next events are those of `cast_of_events`.
bool gives_events(ReadAhead& ahead, std::size_t count) {
  for (std::size_t number = 0; number < count; ++number) {
    const std::optional<Event> event = ahead.next();
    if (!event || event->index != number || event->data != numbered_data(number)) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("events that are read ahead come once and in order, whoever decodes them") {
  const std::size_t count = GENERATE(0, 1, 500, 5000);
  CastReader reader = read_cast(cast_of_events(count));
  ReadAhead ahead(reader);
  const std::jthread helper([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      if (!ahead.help()) std::this_thread::yield();
    }
  });
  CHECK(gives_events(ahead, count));
  CHECK_FALSE(ahead.next());
}

TEST_CASE("a helper reads only a little ahead") {
  CastReader reader = read_cast(cast_of_events(1000));
  ReadAhead ahead(reader);
  while (ahead.help()) {
  }
  CHECK(reader.position().events > 100);
  CHECK(reader.position().events < 300);
}

TEST_CASE("a helper reads past only a few resizes") {
  Recording recording(20, 3);
  for (int cols = 21; cols < 100; ++cols) recording.resize(cols, 3);
  CastReader reader = read_cast(recording.cast());
  ReadAhead ahead(reader);
  while (ahead.help()) {
  }
  CHECK(reader.position().events < 10);
}

TEST_CASE("a failure that a helper meets is thrown after the events before it") {
  CastReader reader = read_cast(cast_of_events(50) + R"([1, "r", "99999x99999"])" + "\n");
  ReadAhead ahead(reader);
  while (ahead.help()) {
  }
  CHECK(gives_events(ahead, 50));
  CHECK_THROWS_WITH(ahead.next(), Catch::Contains("99999"));
}

TEST_CASE("a long recording is not read to its end once its events are no longer wanted") {
  CastReader reader = read_cast(cast_of_events(6000));
  {
    ReadAhead ahead(reader);
    CHECK(gives_events(ahead, 3000));
  }
  CHECK(reader.position().events < 6000);
}

}  // namespace castdedup::testing
