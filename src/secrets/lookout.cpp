#include "secrets/lookout.hpp"

#include "base/relay.hpp"
#include "secrets/screen_lookout.hpp"
#include "secrets/stream_lookout.hpp"

namespace castdedup {
namespace {

/// Glimpses go from one thread to the other when they have this many bytes together.
constexpr std::size_t kBatchBytes = std::size_t{1} << 16U;

/// Half of the work: it gives glimpses of the screens, and passes on the text of each event as it came.
std::vector<ByteOffset> play_events(CastReader& reader, bool is_traced, const Glimpses& next) {
  ScreenLookout screen(reader.header().size, is_traced, next);
  for (const std::string& field : reader.header().strings) next({{field}, Medium::Header, {{}}});
  std::vector<ByteOffset> ends;
  while (const auto event = reader.next()) {
    const bool is_output = event->kind == EventKind::Output;
    if (is_traced) ends.push_back((ends.empty() ? 0 : ends.back()) + (is_output ? event->data.size() : 0));
    const Medium medium = is_output ? Medium::Output : event->kind == EventKind::Input ? Medium::Keys : Medium::Marker;
    if (event->kind != EventKind::Resize) next({{std::string(event->data)}, medium, {{0, event->time}}});
    if (is_output || event->kind == EventKind::Resize) screen.play(*event);
  }
  return ends;
}

/// The same on a thread of its own. `next` is still called on this one.
std::vector<ByteOffset> play_events_aside(CastReader& reader, bool is_traced, const Glimpses& next) {
  std::vector<ByteOffset> ends;
  Relay<std::vector<Glimpse>> relay([&](const auto& pass) {
    std::vector<Glimpse> batch;
    std::size_t bytes = 0;
    ends = play_events(reader, is_traced, [&](const Glimpse& glimpse) {
      batch.push_back(glimpse);
      bytes += sizeof(Glimpse) + glimpse.text.size();
      if (bytes < kBatchBytes) return;
      pass(batch);
      batch.clear();
      bytes = 0;
    });
    pass(batch);
  });
  for (std::vector<Glimpse> batch; relay.take(batch);) std::ranges::for_each(batch, std::cref(next));
  return ends;
}

}  // namespace

std::vector<ByteOffset> look_through(CastReader& reader, const Rules& rules, Looking looking, const Sighted& sighted) {
  // Each medium is searched at its own pace.
  std::vector matchers(static_cast<std::size_t>(Medium::Header) + 1, SecretMatcher(rules));
  const Glimpses search = [&](const Glimpse& glimpse) {
    SecretMatcher& matcher = matchers[static_cast<std::size_t>(glimpse.medium)];
    sighted(glimpse, glimpse.is_guess ? std::vector<SecretMatch>() : matcher.find(glimpse.text));
  };
  StreamLookout output(Medium::Output, looking.is_traced, search);
  StreamLookout keys(Medium::Keys, false, search);
  KeyEditor editor;
  // Output and keys still have their control sequences.
  const Glimpses take = [&](const Glimpse& glimpse) {
    if (glimpse.medium == Medium::Output) return output.feed(glimpse.text, glimpse.time_of(0));
    if (glimpse.medium == Medium::Keys) return keys.feed(editor.edit(glimpse.text), glimpse.time_of(0));
    search(glimpse);
  };
  std::vector<ByteOffset> ends = (looking.threads ? play_events_aside : play_events)(reader, looking.is_traced, take);
  output.finish();
  keys.finish();
  return ends;
}

}  // namespace castdedup
