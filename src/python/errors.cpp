#include <chrono>

#include "python/bindings.hpp"

namespace castdedup::python {
namespace {

/// Taking the GIL may mean waiting 5 ms for another thread.
constexpr auto kBetweenLooks = std::chrono::milliseconds(100);

py::object exception_for(const FileError& error, const char* type) {
  return py::module_::import("castdedup._errors")
      .attr(type)(decoded(error.file()), error.line(), decoded(error.cause()));
}

}  // namespace

py::str decoded(const std::string& bytes) {
  return py::module_::import("os").attr("fsdecode")(py::bytes(bytes));
}

void warn(const FileError& damage) {
  const py::gil_scoped_acquire held;
  py::module_::import("warnings").attr("warn")(exception_for(damage, "DamageWarning"));
}

std::function<void()> signal_watch() {
  return [last_look = std::chrono::steady_clock::now()]() mutable {
    if (std::chrono::steady_clock::now() - last_look < kBetweenLooks) return;
    const py::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    last_look = std::chrono::steady_clock::now();
  };
}

void translate_errors() {
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const FileError& error) {
      const py::object exception = exception_for(error, "FileError");
      PyErr_SetObject(py::type::of(exception).ptr(), exception.ptr());
    }
  });
}

}  // namespace castdedup::python
