#include "python/bindings.hpp"

namespace castdedup::python {
namespace {

/// As in a file, an unknown code is an event that does nothing.
EventKind kind_of(std::string_view code) {
  const std::size_t kind = code.size() == 1 ? std::string_view("oimrx").find(code) : std::string_view::npos;
  return kind == std::string_view::npos ? EventKind::Unknown : static_cast<EventKind>(kind);
}

Document convert_file(const std::filesystem::path& path, const py::kwargs& given) {
  Keywords keywords(given);
  const Options options{keywords.take_reading(), keywords.take_keeping()};
  keywords.finish();
  const ReleasedGil released;
  return convert(path, options);
}

std::unique_ptr<Unlocked<Converter>> new_converter(int cols, int rows, const py::kwargs& given) {
  Keywords keywords(given);
  Converter converter({cols, rows}, keywords.take_keeping());
  keywords.finish();
  return std::make_unique<Unlocked<Converter>>(std::move(converter));
}

void feed_event(Unlocked<Converter>& self, double time, const std::string& code, const std::string& data) {
  self.use([&](Converter& converter) { converter.feed(time_of(time), kind_of(code), data); });
}

}  // namespace

void bind_conversion(py::module_& module) {
  module.def("convert", &convert_file, py::arg("path"), "Converts a recording, or reads a stored JSON document.");
  define_class<Unlocked<Converter>>(module, "Converter", "Converts events as they arrive.")
      .def(py::init(&new_converter), py::arg("cols"), py::arg("rows"))
      .def("feed", &feed_event, py::arg("time"), py::arg("code"), py::arg("data"))
      .def("finish", [](Unlocked<Converter>& self) { return self.use(&Converter::finish); });
}

}  // namespace castdedup::python
