#include "cli/conversion.hpp"

#include "cli/heap.hpp"
#include "cli/messages.hpp"
#include "cli/progress_bar.hpp"

namespace castdedup {

Document convert_file(const std::string& path, const ReadOptions& read, ConvertOptions options) {
  CastReader reader = open_recording(path, read);
  ProgressBar bar;
  options.progress = [&bar, total = reader.input().stored_size()](std::uint64_t done) {
    advise_heap_growth();
    if (bar.due()) bar.draw(done, total, with_thousands(done >> 20U) + " MiB");
  };
  options.shortcuts.threads = true;
  if (verbosity() == Verbosity::Verbose) options.explain = log_explanation;
  return convert(reader, options);
}

}  // namespace castdedup
