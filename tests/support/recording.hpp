#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "dedup/convert.hpp"

namespace castdedup::testing {

using namespace std::chrono_literals;

/// Tells a recording as a story. Each step is one event; time passes only in `wait` and `type`.
class Recording {
 public:
  struct Step {
    Time time;
    std::string code;
    std::string data;
  };

  Recording(int cols, int rows) : size_{cols, rows} {}

  /// Output, with each LF made CRLF as a tty does.
  Recording& print(std::string_view text);
  Recording& event(std::string code, std::string data);
  Recording& wait(Time time);
  /// Echoes key by key.
  Recording& type(std::string_view keys);
  Recording& clear() { return print("\x1b[H\x1b[2J\x1b[3J"); }
  Recording& resize(int cols, int rows) { return event("r", to_string(Size{cols, rows})); }
  Recording& marker(std::string label) { return event("m", std::move(label)); }

  Size size() const { return size_; }
  const std::vector<Step>& steps() const { return steps_; }
  /// The file, as asciicast v1 (output only), v2 or v3.
  std::string cast(int version = 2) const;

 private:
  Size size_;
  Time now_{};
  std::vector<Step> steps_;
};

/// Reads a file's bytes under the name `test.cast`.
CastReader read_cast(std::string bytes, ReadOptions options = {});
Document clean_document(const Recording& recording, const ConvertOptions& options = {});
Document convert_fixture(const std::filesystem::path& path, const ConvertOptions& options = {});
std::string text_of(const Document& document);
std::string superseded_text(const Document& document);
std::string json_of(const Document& document);
std::string clean_text(const Recording& recording, const ConvertOptions& options = {});

}  // namespace castdedup::testing
