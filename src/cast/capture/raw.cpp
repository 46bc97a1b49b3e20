// A log, or a stream as it was captured: nothing but output.
#include "cast/capture/capture.hpp"
#include "cast/capture/untimed.hpp"
#include "io/text_file.hpp"

namespace castdedup {
namespace {

/// Wide enough for the progress bars of a log, which must not wrap if they are to be drawn over.
constexpr Size kRawSize{200, 50};

class Raw final : public Capture {
 public:
  explicit Raw(const CaptureOptions& options)
      : is_growing_(options.is_growing), untimed_(options.size.value_or(kRawSize).rows) {
    header.size = kRawSize;
    // A log addresses no row, and a program that does needs its true height.
    doubted_beyond = {kRawSize.cols, 1};
  }

  std::optional<Event> next(LineReader& file) override {
    while (true) {
      if (const auto event = untimed_.next()) return event;
      const auto line = file.next();
      if (!line || (is_growing_ && file.unterminated())) return std::nullopt;
      untimed_.load(without_byte_order_mark(*line),
                    file.unterminated() ? Untimed::Ending::None : Untimed::Ending::NewLine);
    }
  }

 private:
  bool is_growing_;
  Untimed untimed_;
};

}  // namespace

std::unique_ptr<Capture> open_raw(LineReader& file, const CaptureOptions& options) {
  refuse_utf16(file);
  return std::make_unique<Raw>(options);
}

}  // namespace castdedup
