#include "python/bindings.hpp"

namespace castdedup::python {
namespace {

/// As in the JSON document.
py::object color_of(Color color) {
  if (color.is_default()) return py::none();
  return color.is_palette() ? py::cast(color.index()) : py::cast(color.hex());
}

}  // namespace

void bind_lines(py::module_& module) {
  auto span = define_class<Span>(module, "Span", "A stretch of text in one style.");
  span.def_readonly("text", &Span::text)
      .def_property_readonly("fg", [](const Span& self) { return color_of(self.style.fg); })
      .def_property_readonly("bg", [](const Span& self) { return color_of(self.style.bg); })
      .def_property_readonly(
          "link", [](const Span& self) { return self.link.empty() ? std::nullopt : std::optional(decoded(self.link)); })
      .def("__repr__", [](const Span& self) { return py::str("<Span {!r}>").format(self.text); });
  using enum Attribute;
  for (const auto& [name, attribute] : {std::pair("bold", Bold),
                                        {"faint", Faint},
                                        {"italic", Italic},
                                        {"underline", Underline},
                                        {"strikethrough", Strikethrough},
                                        {"blink", Blink},
                                        {"inverse", Inverse}})
    span.def_property_readonly(name, [attribute = attribute](const Span& self) { return self.style.has(attribute); });

  define_class<Line>(module, "Line", "Text without control characters, and when it was first shown.")
      .def_readonly("text", &Line::text)
      .def_property_readonly("time", [](const Line& self) { return seconds_of(self.time); })
      .def_readonly("spans", &Line::spans)
      .def("__str__", [](const Line& self) { return self.text; })
      .def("__repr__", [](const Line& self) { return py::str("<Line {!r}>").format(self.text); });
}

}  // namespace castdedup::python
