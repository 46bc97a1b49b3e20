#include <variant>

#include "python/bindings.hpp"

namespace castdedup::python {
namespace {

void bind_views(py::module_& module) {
  define_class<Screen>(module, "Screen", "What stands on a terminal.")
      .def_property_readonly("text", [](const Screen& self) { return self.text(); })
      .def_readonly("lines", &Screen::lines)
      .def_property_readonly("size", [](const Screen& self) { return cols_and_rows(self.size); })
      .def_readonly("cursor_row", &Screen::cursor_row)
      .def_readonly("cursor_col", &Screen::cursor_col)
      .def_readonly("is_alternate", &Screen::is_alternate)
      .def("__str__", [](const Screen& self) { return self.text(); });

  const auto bytes_of = [](const Snapshot& self) { return py::bytes(self.bytes); };
  const auto snapshot_from = [](const py::bytes& bytes) { return Snapshot::from_bytes(bytes); };
  py::class_<Snapshot>(module, "Snapshot", "A whole terminal.")
      .def(py::init(snapshot_from), py::arg("bytes"))
      .def_property_readonly("time", [](const Snapshot& self) { return seconds_of(self.time); })
      .def_property_readonly("size", [](const Snapshot& self) { return cols_and_rows(self.size); })
      .def_property_readonly("bytes", bytes_of)
      .def("__reduce__", [=](const Snapshot& self) {
        return py::make_tuple(py::type::of<Snapshot>(), py::make_tuple(bytes_of(self)));
      });

  define_class<Marker>(module, "Marker")
      .def_property_readonly("time", [](const Marker& self) { return seconds_of(self.time); })
      .def_readonly("label", &Marker::label)
      .def("__repr__", [](const Marker& self) { return py::str("<Marker {!r}>").format(self.label); });
}

void bind_terminal(py::module_& module) {
  define_class<Terminal>(module, "Terminal", "Bytes in, screens out.")
      .def(py::init([](int cols, int rows) {
             return Terminal({cols, rows});
           }),
           py::arg("cols"), py::arg("rows"))
      .def(
          "feed", [](Terminal& self, const std::string& data, double time) { self.feed(data, time_of(time)); },
          py::arg("data"), py::arg("time") = 0.0)
      .def(
          "resize",
          [](Terminal& self, int cols, int rows) {
            self.resize({cols, rows});
          },
          py::arg("cols"), py::arg("rows"))
      .def("screen", [](Terminal& self) { return self.screen(); })
      .def("snapshot", [](Terminal& self) { return self.snapshot(); })
      .def(
          "restore", [](Terminal& self, const Snapshot& snapshot) { self.restore(snapshot); }, py::arg("snapshot"));
}

using SharedReplay = Unlocked<Replay>;

std::unique_ptr<SharedReplay> new_replay(const std::filesystem::path& path, const py::kwargs& given) {
  Keywords keywords(given);
  const Reading reading = keywords.take_reading();
  keywords.finish();
  const ReleasedGil released;
  return std::make_unique<SharedReplay>(Replay(path, reading));
}

void seek(SharedReplay& self, const std::variant<double, std::string>& when) {
  self.use([&](Replay& replay) {
    const double* const seconds = std::get_if<double>(&when);
    seconds ? replay.seek(time_of(*seconds)) : replay.seek(std::get<std::string>(when));
  });
}

bool step(SharedReplay& self, std::int64_t events) {
  return self.use([&](Replay& replay) { return replay.step(events); });
}

}  // namespace

void bind_terminals(py::module_& module) {
  bind_views(module);
  bind_terminal(module);
  define_class<SharedReplay>(module, "Replay", "A terminal that can be moved to any place in a recording.")
      .def(py::init(&new_replay), py::arg("path"))
      .def("seek", &seek, py::arg("when"))
      .def("step", &step, py::arg("events") = 1)
      .def("screen", [](SharedReplay& self) { return self.use(&Replay::screen); })
      .def("snapshot", [](SharedReplay& self) { return self.use(&Replay::snapshot); })
      .def_property_readonly("time", [](SharedReplay& self) { return seconds_of(self.use(&Replay::time)); })
      .def_property_readonly("events", [](SharedReplay& self) { return self.use(&Replay::events); })
      .def_property_readonly("duration", [](SharedReplay& self) { return seconds_of(self.use(&Replay::duration)); })
      .def_property_readonly("markers", [](SharedReplay& self) { return self.use(&Replay::markers); });
}

}  // namespace castdedup::python
