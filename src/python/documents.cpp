#include "python/bindings.hpp"

namespace castdedup::python {
namespace {

/// A list that was built anew for each `document.lines[n]` would make a loop quadratic.
void define_cached(py::class_<Document>& type, const char* name, const auto& make) {
  const py::object property = py::module_::import("functools").attr("cached_property")(py::cpp_function(make));
  property.attr("__set_name__")(type, name);
  type.attr(name) = property;
}

std::vector<Line> lines_of(const Document& document) {
  std::vector<Line> lines;
  lines.reserve(document.line_count());
  while (lines.size() < document.line_count()) lines.push_back(document.line(lines.size()));
  return lines;
}

void bind_parts(py::module_& module) {
  define_class<Command>(module, "Command", "What was entered at a prompt.")
      .def_readonly("text", &Command::text)
      .def_property_readonly("duration", [](const Command& self) { return seconds_of(self.duration); })
      .def_readonly("exit_code", &Command::exit_code)
      .def_readonly("pane", &Command::pane)
      .def("__repr__", [](const Command& self) { return py::str("<Command {!r}>").format(self.text); });
  define_class<Section>(module, "Section", "The part document.lines[start_line:end_line].")
      .def_readonly("label", &Section::label)
      .def_readonly("is_marker", &Section::is_marker)
      .def_property_readonly("start_time", [](const Section& self) { return seconds_of(self.start_time); })
      .def_property_readonly("end_time", [](const Section& self) { return seconds_of(self.end_time); })
      .def_readonly("start_line", &Section::start_line)
      .def_readonly("end_line", &Section::end_line)
      .def_readonly("command", &Section::command)
      .def("__repr__", [](const Section& self) { return py::str("<Section {!r}>").format(self.label); });
  define_class<Superseded>(module, "Superseded", "Text that was shown and then replaced, such as a menu.")
      .def_readonly("before_line", &Superseded::before_line)
      .def_readonly("lines", &Superseded::lines);
}

}  // namespace

void bind_documents(py::module_& module) {
  bind_parts(module);
  auto document = define_class<Document>(module, "Document", "What a recording showed.", py::dynamic_attr());
  document.def_property_readonly("title", [](const Document& self) { return self.title(); })
      .def_property_readonly("duration", [](const Document& self) { return seconds_of(self.duration()); })
      .def_property_readonly("size", [](const Document& self) { return cols_and_rows(self.size()); })
      .def_property_readonly("exit_status", [](const Document& self) { return self.exit_status(); })
      .def_property_readonly("secrets_masked", [](const Document& self) { return self.secrets_masked(); })
      .def("__repr__",
           [](const Document& self) { return py::str("<Document of {} lines>").format(self.line_count()); });
  define_cached(document, "text", [](const Document& self) { return self.text(); });
  define_cached(document, "lines", &lines_of);
  define_cached(document, "sections", [](const Document& self) { return self.sections(); });
  define_cached(document, "superseded", [](const Document& self) { return self.superseded(); });

  const py::call_guard<ReleasedGil> released;
  for (const auto& [name, format] :
       {std::pair("to_text", Format::Text), {"to_ansi", Format::Ansi}, {"to_markdown", Format::Markdown}}) {
    document.def(
        name,
        [format = format](const Document& self, bool timestamps, bool superseded) {
          return self.to_string(format, {timestamps, superseded});
        },
        py::kw_only(), py::arg("timestamps") = false, py::arg("superseded") = false, released);
  }
  for (const auto& [name, format] : {std::pair("to_json", Format::Json), {"to_html", Format::Html}})
    document.def(
        name, [format = format](const Document& self) { return self.to_string(format); }, released);
}

}  // namespace castdedup::python
