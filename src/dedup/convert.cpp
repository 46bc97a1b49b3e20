#include "dedup/convert.hpp"

#include "base/relay.hpp"
#include "cast/read_ahead.hpp"
#include "dedup/studio.hpp"
#include "dedup/transcriber.hpp"

namespace castdedup {
namespace {

/// Adds what only the file knows.
void describe(Source& source, const CastReader& reader) {
  const Header& header = reader.header();
  source.name = reader.file_name();
  source.asciicast_version = header.version;
  source.title = header.title;
  source.bytes = reader.input().stored_bytes_read();
  source.theme = header.theme;
  source.command = header.command;
  source.timestamp = header.timestamp;
  source.tags = header.tags;
}

/// With `ahead`, the events come through it.
dedup::Notes film_events(CastReader& reader, std::optional<ReadAhead>& ahead, const ConvertOptions& options,
                         const dedup::Camera::Unload& unload) {
  dedup::Studio studio(reader.header().size, options, [&](dedup::Film& film) {
    film.stored_bytes_read = ahead ? ahead->stored_bytes_read() : reader.input().stored_bytes_read();
    unload(film);
  });
  while (const auto event = ahead ? ahead->next() : reader.next()) studio.play(*event);
  return std::move(studio).finish(reader.position());
}

}  // namespace

Document convert(CastReader& reader, const ConvertOptions& options) {
  dedup::Transcriber transcriber(reader.header().size, options);
  const auto transcribe = [&](dedup::Film& film) {
    transcriber.add(film);
    if (options.progress) options.progress(film.stored_bytes_read);
  };
  dedup::Notes notes;
  std::optional<ReadAhead> ahead;
  // It outlives the loop, so that nothing waits for its thread to end. A screen still waits for its own merges.
  std::optional<Relay<dedup::Film>> relay;
  if (options.shortcuts.threads) {
    ahead.emplace(reader);
    relay.emplace([&](const auto& pass) { notes = film_events(reader, ahead, options, pass); },
                  [&] { return transcriber.help() || ahead->help(); });
    for (dedup::Film film; relay->take(film);) transcribe(film);
  } else {
    notes = film_events(reader, ahead, options, transcribe);
  }
  Document document = std::move(transcriber).finish(std::move(notes));
  describe(document.source, reader);
  document.redactions = reader.secrets_masked();
  return document;
}

}  // namespace castdedup
