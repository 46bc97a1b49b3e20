#include "batch/stored.hpp"

#include <algorithm>

#include "render/json_reader.hpp"

namespace castdedup {

Document read_stored(Input& input, const ReadOptions& read, const ConvertOptions& convert, bool redacts) {
  for (const auto& [is_given, option] : {std::pair(redacts, "--redact"),
                                         {!convert.dedup, "--no-dedup"},
                                         {convert.fullscreen != Fullscreen::Transcript, "--fullscreen"}}) {
    if (is_given) throw FileError(input.name(), std::string("this is a document; ") + option + " needs its recording");
  }
  Document document = read_json(input);
  for (Superseded& entry : document.superseded) entry.before_line = std::min(entry.before_line, document.lines.size());
  std::stable_sort(document.superseded.begin(), document.superseded.end(),
                   [](const Superseded& a, const Superseded& b) { return a.before_line < b.before_line; });
  if (read.size && read.size != document.size)
    throw FileError(input.name(), "this is a document; --size needs its recording");
  if (!convert.superseded) omit_superseded(document);
  return document;
}

}  // namespace castdedup
