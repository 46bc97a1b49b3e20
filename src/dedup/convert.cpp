#include "dedup/convert.hpp"

#include "base/relay.hpp"
#include "cast/read_ahead.hpp"
#include "dedup/studio.hpp"
#include "dedup/transcriber.hpp"

namespace castdedup {
namespace {

/// Decoding gets a thread of its own only after this many bytes. Until then it would take a core from the others.
constexpr std::uint64_t kWorthReadingAhead = 1U << 21U;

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

dedup::Notes film_events(CastReader& reader, const ConvertOptions& options, const dedup::Camera::Unload& unload) {
  std::optional<ReadAhead> ahead;
  dedup::Studio studio(reader.header().size, options, [&](dedup::Film& film) {
    film.stored_bytes_read = ahead ? ahead->stored_bytes_read() : reader.input().stored_bytes_read();
    unload(film);
  });
  while (const auto event = ahead ? ahead->next() : reader.next()) {
    studio.play(*event);
    if (!ahead && options.shortcuts.threads && reader.position().offset >= kWorthReadingAhead) ahead.emplace(reader);
  }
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
  // It outlives the loop, so that nothing waits for its thread to end. A screen still waits for its own merges.
  std::optional<Relay<dedup::Film>> relay;
  if (options.shortcuts.threads) {
    relay.emplace([&](const auto& pass) { notes = film_events(reader, options, pass); },
                  [&] { return transcriber.help(); });
    for (dedup::Film film; relay->take(film);) transcribe(film);
  } else {
    notes = film_events(reader, options, transcribe);
  }
  Document document = std::move(transcriber).finish(std::move(notes));
  describe(document.source, reader);
  document.redactions = reader.secrets_masked();
  return document;
}

}  // namespace castdedup
