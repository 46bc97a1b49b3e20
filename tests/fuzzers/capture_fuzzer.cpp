// The files of other recorders. It is built once for each, which CASTDEDUP_INPUT names.
#include <sys/mman.h>

#include "cast/reader.hpp"
#include "fuzzing.hpp"
#include "io/output.hpp"

namespace castdedup::fuzzing {
namespace {

constexpr InputFormat kFormat = InputFormat::CASTDEDUP_INPUT;

std::string without_returns(std::string text) {
  std::erase(text, '\r');
  std::erase(text, '\x18');
  return text;
}

void fuzz(std::string_view bytes) try {
  ReadOptions options{.format = kFormat};
  // What follows a NUL is script's timing file.
  const Descriptor timing(::memfd_create("timing", 0));
  if (const std::size_t split = bytes.find('\0'); kFormat == InputFormat::Script && split != std::string_view::npos) {
    options.timing_file = "/dev/fd/" + std::to_string(timing.get());
    write_all(timing.get(), bytes.substr(split + 1), options.timing_file);
    bytes = bytes.substr(0, split);
  }
  CastReader reader(Input::from_bytes("fuzz", std::string(bytes)), options);
  std::string output;
  Time last{};
  while (const auto event = reader.next()) {
    expect(std::exchange(last, event->time) <= event->time, "time does not go back");
    if (event->kind == EventKind::Output) output += event->data;
  }
  const bool is_as_stored =
      reader.input().compression() == Compression::None && bytes.find("\xef\xbb\xbf") == std::string_view::npos;
  if (kFormat == InputFormat::Raw && is_as_stored)
    expect(without_returns(output) == without_returns(std::string(bytes)), "a raw log gains only returns and cancels");
} catch (const FileError&) {
  // A refusal is an answer too.
}

}  // namespace
}  // namespace castdedup::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  castdedup::fuzzing::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
