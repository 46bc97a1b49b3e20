#include "rivals.hpp"

#include <libtsm.h>
#include <vterm.h>

#include <memory>
#include <stdexcept>

#include "cast/reader.hpp"

namespace castdedup::benchmark {
namespace {

template <typename Feed, typename Resize>
void replay(CastReader& reader, Feed feed, Resize resize) {
  resize(reader.header().size);
  while (const auto event = reader.next()) {
    if (event->kind == EventKind::Output) feed(event->data);
    if (event->kind == EventKind::Resize) resize(event->size);
  }
}

void feed_libtsm(CastReader& reader) {
  tsm_screen* screen = nullptr;
  tsm_vte* vte = nullptr;
  const auto ignore_reply = [](tsm_vte*, const char*, std::size_t, void*) {};
  if (tsm_screen_new(&screen, nullptr, nullptr) != 0 ||
      tsm_vte_new(&vte, screen, ignore_reply, nullptr, nullptr, nullptr) != 0) {
    throw std::runtime_error("libtsm did not start");
  }
  replay(
      reader, [&](std::string_view bytes) { tsm_vte_input(vte, bytes.data(), bytes.size()); },
      [&](Size size) {
        tsm_screen_resize(screen, static_cast<unsigned>(size.cols), static_cast<unsigned>(size.rows));
      });
  tsm_vte_unref(vte);
  tsm_screen_unref(screen);
}

void feed_libvterm(CastReader& reader) {
  const std::unique_ptr<VTerm, decltype(&vterm_free)> terminal(vterm_new(24, 80), vterm_free);
  vterm_set_utf8(terminal.get(), 1);
  vterm_screen_reset(vterm_obtain_screen(terminal.get()), 1);
  replay(
      reader, [&](std::string_view bytes) { vterm_input_write(terminal.get(), bytes.data(), bytes.size()); },
      [&](Size size) { vterm_set_size(terminal.get(), size.rows, size.cols); });
}

}  // namespace

void feed_rival(std::string_view name, const std::string& path) {
  CastReader reader(Input::open(path), {.strict = true});
  if (name == "libtsm") return feed_libtsm(reader);
  if (name == "libvterm") return feed_libvterm(reader);
  if (name != "nothing") throw std::invalid_argument("unknown rival");
  while (reader.next()) {
  }
}

}  // namespace castdedup::benchmark
