#include "dedup/convert.hpp"

#include <algorithm>

#include "base/relay.hpp"
#include "cast/read_ahead.hpp"
#include "dedup/studio.hpp"
#include "dedup/transcriber.hpp"

namespace castdedup {
namespace {

/// Decoding gets a thread of its own only after this many bytes. Until then it would take a core from the others.
constexpr std::uint64_t kWorthReadingAhead = 1U << 21U;

Source source_of(const CastReader& reader, std::optional<int> exit_status) {
  const Header& header = reader.header();
  return {.name = reader.file_name(),
          .asciicast_version = header.version,
          .title = header.title,
          .duration = reader.position().clock,
          .events = reader.position().events,
          .bytes = reader.input().stored_bytes_read(),
          .theme = header.theme,
          .command = header.command,
          .timestamp = header.timestamp,
          .tags = header.tags,
          .exit_status = exit_status};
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
  if (options.shortcuts.threads) {
    Relay<dedup::Film> relay([&](const auto& pass) { notes = film_events(reader, options, pass); });
    for (dedup::Film film; relay.take(film);) transcribe(film);
  } else {
    notes = film_events(reader, options, transcribe);
  }
  const Source source = source_of(reader, notes.exit_status);
  Document document = std::move(transcriber).finish(std::move(notes));
  document.source = source;
  document.redactions = reader.secrets_masked();
  const auto is_visit = [](const Section& section) { return section.snapshot.has_value(); };
  document.omitted.fullscreen =
      options.fullscreen != Fullscreen::Transcript && std::ranges::any_of(document.sections, is_visit);
  if (!options.superseded) omit_superseded(document);
  return document;
}

}  // namespace castdedup
