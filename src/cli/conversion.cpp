#include "cli/conversion.hpp"

#include <algorithm>

#include "batch/damage_log.hpp"
#include "cli/messages.hpp"
#include "cli/open_recording.hpp"
#include "cli/progress_bar.hpp"
#include "cli/timeline_source.hpp"
#include "library/insides.hpp"

namespace castdedup {

Document load_document(const std::string& path, const Conversion& conversion, bool needs_events) {
  refuse_folder(path);
  DamageLog damage(log_warning);
  ProgressBar bar;
  const ReadOptions& read = conversion.read;
  const ConvertOptions& convert = conversion.convert;
  const bool redacts = conversion.secrets.redacts;
  v1::Options options{.reading = {.input = read.format,
                                  .timing = read.timing_file,
                                  .size = read.size,
                                  .strict = read.strict,
                                  .redact = redacts ? std::optional(conversion.secrets.own) : std::nullopt,
                                  .warn =
                                      [&](const FileError& error) {
                                        std::ranges::count(conversion.secrets.own.files, error.file()) > 0
                                            ? log_warning(error.what())
                                            : damage.add(error);
                                      }},
                      .keeping = {convert.dedup, convert.fullscreen, convert.superseded},
                      .threads = true};
  options.progress = [&](std::uint64_t done, std::optional<std::uint64_t> total) {
    if (bar.due()) bar.draw(done, total, with_thousands(done >> 20U) + " MiB");
  };
  if (verbosity() == Verbosity::Verbose) options.keeping.explain = log_explanation;
  auto [document, stored_as] =
      v1::Document::State::take(v1::load(redacts ? rereadable(path) : path, options, convert.only_lines));
  if (stored_as && needs_events) throw FileError(*stored_as, "this is a document; event:N needs its recording");
  return std::move(document);
}

}  // namespace castdedup
