#include "python/bindings.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace castdedup::python;
  module.attr("__version__") = castdedup::version();
  translate_errors();
  bind_lines(module);
  bind_documents(module);
  bind_conversion(module);
  bind_terminals(module);
}
