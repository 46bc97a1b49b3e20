#include "cli/conversion.hpp"

#include "batch/file_kind.hpp"
#include "batch/stored.hpp"
#include "cli/heap.hpp"
#include "cli/messages.hpp"
#include "cli/progress_bar.hpp"

namespace castdedup {

namespace {

Document convert_with_progress(CastReader reader, ConvertOptions options) {
  ProgressBar bar;
  options.progress = [&bar, total = reader.input().stored_size()](std::uint64_t done) {
    advise_heap_growth();
    if (bar.due()) bar.draw(done, total, with_thousands(done >> 20U) + " MiB");
  };
  options.shortcuts.threads = true;
  if (verbosity() == Verbosity::Verbose) options.explain = log_explanation;
  return convert(reader, options);
}

}  // namespace

Document convert_file(const std::string& path, const ReadOptions& read, ConvertOptions options) {
  return convert_with_progress(open_recording(path, read), std::move(options));
}

Document load_document(const std::string& path, const ReadOptions& read, const ConvertOptions& options,
                       bool needs_events) {
  refuse_folder(path);
  Input input = Input::open(path);
  if (kind_of(input, read.format) != InputKind::Document)
    return convert_with_progress(open_recording(std::move(input), read), options);
  if (needs_events) throw FileError(input.name(), "this is a document; event:N needs its recording");
  return read_stored(input, read, options);
}

}  // namespace castdedup
