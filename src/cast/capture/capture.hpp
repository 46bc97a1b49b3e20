// The file of another recorder, as events. The reader owns the file and the clock.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "cast/event.hpp"
#include "cast/header.hpp"
#include "castdedup/file_error.hpp"
#include "io/line_reader.hpp"

namespace castdedup {

struct CaptureOptions {
  std::function<void(const FileError&)> report;
  /// The file will be read again when it has grown, so an unfinished last piece is left for then.
  bool is_growing = false;
  /// Of `script`; it may be empty.
  std::string timing_file;
  /// What the user has said it was.
  std::optional<Size> size;
};

class Capture {
 public:
  virtual ~Capture() = default;

  /// An event's time is the pause before it. Throws FileError.
  virtual std::optional<Event> next(LineReader& file) = 0;

  Header header;
  /// If the size is only assumed: output that addresses a place beyond this casts doubt on it.
  std::optional<Size> doubted_beyond = Size{};
};

// Each reads what its file opens with, and throws FileError if that is not of its format.
std::unique_ptr<Capture> open_raw(LineReader& file, const CaptureOptions& options);
std::unique_ptr<Capture> open_script(LineReader& file, CaptureOptions options);
std::unique_ptr<Capture> open_ttyrec(LineReader& file, CaptureOptions options);

}  // namespace castdedup
