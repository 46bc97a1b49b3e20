#include "dedup/convert.hpp"

#include <filesystem>

#include "cast/read_ahead.hpp"
#include "dedup/pipeline.hpp"

namespace castdedup {
namespace {

Source source_of(const CastReader& reader) {
  const Header& header = reader.header();
  return {.name = std::filesystem::path(reader.input().name()).filename(),
          .asciicast_version = header.version,
          .title = header.title,
          .duration = reader.position().clock,
          .events = reader.position().events,
          .bytes = reader.input().stored_bytes_read(),
          .theme = header.theme,
          .command = header.command,
          .timestamp = header.timestamp,
          .tags = header.tags};
}

}  // namespace

Document convert(CastReader& reader, const ConvertOptions& options) {
  dedup::Pipeline pipeline(reader.header().size, options);
  const auto play = [&](auto& events, auto stored_bytes_read) {
    while (const auto event = events.next()) {
      pipeline.play(*event);
      if (options.progress) options.progress(stored_bytes_read());
    }
  };
  if (options.shortcuts.read_ahead) {
    ReadAhead ahead(reader);
    play(ahead, [&] { return ahead.stored_bytes_read(); });
  } else {
    play(reader, [&] { return reader.input().stored_bytes_read(); });
  }
  Document document = std::move(pipeline).finish(source_of(reader));
  document.size = reader.header().size;
  return document;
}

}  // namespace castdedup
