// What the generated recordings are written with.
#pragma once

#include <fmt/core.h>

#include <ostream>
#include <random>
#include <string>
#include <vector>

#include "base/moment.hpp"

namespace castdedup::benchmark {

using namespace std::chrono_literals;

constexpr std::size_t kEventBytes = 4096;

/// Cuts output into events, as a recorder's reads do.
class EventWriter {
 public:
  EventWriter(std::ostream& out, Time event_gap) : out_(out), event_gap_(event_gap) {
    out_ << R"({"version": 2, "width": 120, "height": 40})" << '\n';
  }

  std::uint64_t bytes() const { return bytes_; }

  void print(std::string_view text) {
    bytes_ += text.size();
    for (const char byte : text) {
      switch (byte) {
        case '\x1b': escaped_ += "\\u001b"; break;
        case '\r': escaped_ += "\\r"; break;
        case '\n': escaped_ += "\\n"; break;
        default: escaped_ += byte;
      }
      if (++waiting_ == kEventBytes) pause(event_gap_);
    }
  }

  void pause(Time time) {
    if (waiting_ > 0) out_ << fmt::format(R"([{:.6f}, "o", "{}"])", to_seconds(now_), escaped_) << '\n';
    escaped_.clear();
    waiting_ = 0;
    now_ += time;
  }

  void resize(int cols, int rows) {
    pause(1s);
    out_ << fmt::format(R"([{:.6f}, "r", "{}x{}"])", to_seconds(now_), cols, rows) << '\n';
  }

 private:
  std::ostream& out_;
  Time event_gap_;
  Time now_{};
  std::string escaped_;
  std::size_t waiting_ = 0;
  std::uint64_t bytes_ = 0;
};

class Author {
 public:
  Author() : vocabulary_(2000) {
    for (std::string& word : vocabulary_) {
      for (auto length = 2 + random_() % 8; length > 0; --length) word += static_cast<char>('a' + random_() % 26);
    }
  }

  std::string words(std::size_t count) {
    std::string text = word();
    while (--count > 0) text += " " + word();
    return text;
  }

  /// About 75 characters, in four runs of style.
  std::string coloured_line() {
    const auto colour = 31 + random_() % 6;
    const std::string level = word();
    const std::string message = words(5 + random_() % 6);
    return fmt::format("\x1b[2m{:07}\x1b[0m \x1b[1;{}m{}\x1b[0m {} {}\r\n", ++lines_, colour, level, message, word());
  }

 private:
  const std::string& word() { return vocabulary_[random_() % vocabulary_.size()]; }

  std::mt19937 random_{1};
  std::vector<std::string> vocabulary_;
  std::uint64_t lines_ = 0;
};

}  // namespace castdedup::benchmark
