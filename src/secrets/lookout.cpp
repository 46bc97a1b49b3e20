#include "secrets/lookout.hpp"

#include "secrets/screen_lookout.hpp"
#include "secrets/stream_lookout.hpp"

namespace castdedup {

std::vector<ByteOffset> look_through(CastReader& reader, const Rules& rules, bool is_traced, const Sighted& sighted) {
  // Each medium is searched at its own pace.
  std::vector matchers(static_cast<std::size_t>(Medium::Header) + 1, SecretMatcher(rules));
  const Glimpses search = [&](const Glimpse& glimpse) {
    SecretMatcher& matcher = matchers[static_cast<std::size_t>(glimpse.medium)];
    sighted(glimpse, glimpse.is_guess ? std::vector<SecretMatch>() : matcher.find(glimpse.text));
  };
  ScreenLookout screen(reader.header().size, is_traced, search);
  StreamLookout output(Medium::Output, is_traced, search);
  StreamLookout keys(Medium::Keys, false, search);
  KeyEditor editor;
  for (const std::string& field : reader.header().strings) search({{field}, Medium::Header, {{}}});

  std::vector<ByteOffset> ends;
  while (const auto event = reader.next()) {
    const bool is_output = event->kind == EventKind::Output;
    if (is_traced) ends.push_back((ends.empty() ? 0 : ends.back()) + (is_output ? event->data.size() : 0));
    if (is_output) output.feed(event->data, event->time);
    if (is_output || event->kind == EventKind::Resize) {
      screen.play(*event);
    } else if (event->kind == EventKind::Input) {
      keys.feed(editor.edit(event->data), event->time);
    } else {
      search({{std::string(event->data)}, Medium::Marker, {{0, event->time}}});
    }
  }
  output.finish();
  keys.finish();
  return ends;
}

}  // namespace castdedup
