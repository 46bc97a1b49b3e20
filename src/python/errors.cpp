#include <unistd.h>

#include <chrono>
#include <set>

#include "python/bindings.hpp"

namespace castdedup::python {
namespace {

/// Taking the GIL may mean waiting 5 ms for another thread.
constexpr auto kBetweenLooks = std::chrono::milliseconds(100);

constexpr std::size_t kMostWarnings = 10;

[[noreturn]] void wait_for_exit() {
  while (true) ::pause();
}

/// For a thread of Python's that has released it.
void with_gil(const auto& work) {
  PyThreadState* const thread = PyGILState_GetThisThreadState();
  if (!thread) wait_for_exit();
  take_gil(thread);
  const std::unique_ptr<PyThreadState, void (*)(PyThreadState*)> held(thread, PyEval_ReleaseThread);
  work();
}

py::object exception_for(const FileError& error, const char* type) {
  return py::module_::import("castdedup._errors")
      .attr(type)(decoded(error.file()), error.line(), decoded(error.cause()));
}

}  // namespace

py::str decoded(const std::string& bytes) {
  return py::module_::import("os").attr("fsdecode")(py::bytes(bytes));
}

void take_gil(PyThreadState* thread) noexcept try { PyEval_RestoreThread(thread); } catch (...) {
  wait_for_exit();
}

std::function<void(const FileError&)> damage_warner() {
  return [seen = std::make_shared<std::set<std::string>>()](const FileError& damage) {
    if (seen->size() > kMostWarnings || seen->contains(damage.what())) return;
    const FileError told = seen->size() == kMostWarnings ? FileError(damage.file(), "and more damaged lines") : damage;
    with_gil([&] { py::module_::import("warnings").attr("warn")(exception_for(told, "DamageWarning")); });
    // A warning that was made an error comes again with the next try.
    seen->insert(damage.what());
  };
}

std::function<void()> signal_watch() {
  return [last_look = std::chrono::steady_clock::now()]() mutable {
    if (std::chrono::steady_clock::now() - last_look < kBetweenLooks) return;
    with_gil([] {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    });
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
