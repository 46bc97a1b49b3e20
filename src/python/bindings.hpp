// castdedup._core, which the package re-exports. _core.pyi must say the same, and a test compares their names.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <castdedup/castdedup.hpp>
#include <functional>
#include <mutex>

namespace castdedup::python {

namespace py = pybind11;

void translate_errors();
void bind_lines(py::module_& module);
void bind_documents(py::module_& module);
void bind_conversion(py::module_& module);
void bind_terminals(py::module_& module);

/// A function to call without the GIL, which gives a DamageWarning for each of the first few faults, once.
std::function<void(const FileError&)> damage_warner();
/// A function to call without the GIL, which throws once a signal's handler has.
std::function<void()> signal_watch();

/// Python ends a daemon thread that asks for the GIL at exit by unwinding it, which a destructor turns into an abort.
/// Such a thread waits for the exit instead.
void take_gil(PyThreadState* thread) noexcept;

class ReleasedGil {
 public:
  ReleasedGil() = default;
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() { take_gil(thread_); }

 private:
  PyThreadState* thread_ = PyEval_SaveThread();
};

/// Binds a class that pickle refuses. Left to themselves, its oldest protocols abort.
template <typename Type>
py::class_<Type> define_class(py::module_& module, const char* name, const auto&... extras) {
  py::class_<Type> type(module, name, extras...);
  type.def("__reduce__", [name](const Type&) { throw py::type_error(std::string("cannot pickle a ") + name); });
  return type;
}

using ColsAndRows = std::pair<int, int>;
inline ColsAndRows cols_and_rows(Size size) {
  return {size.cols, size.rows};
}

double seconds_of(Time time);
Time time_of(double seconds);
/// A file's name, or a cause that quotes a file, need not be UTF-8.
py::str decoded(const std::string& bytes);

/// Keyword arguments, of which several functions share groups. Each is taken once.
class Keywords {
 public:
  explicit Keywords(const py::kwargs& given) : left_(given.attr("copy")()) {}

  Reading take_reading();
  Keeping take_keeping();
  /// Throws TypeError if any is left.
  void finish() const;

 private:
  template <typename Value>
  Value take(const char* name, Value otherwise = {});

  py::dict left_;
};

/// An object that works without the GIL, and so needs a lock of its own.
template <typename Object>
class Unlocked {
 public:
  explicit Unlocked(Object object) : object_(std::move(object)) {}

  auto use(const auto& work) {
    const ReleasedGil released;
    const std::scoped_lock lock(mutex_);
    // A warning's or a signal's handler runs in the middle of the work.
    if (std::exchange(is_in_use_, true)) throw std::logic_error("the object is in use");
    const std::unique_ptr<bool, void (*)(bool*)> done(&is_in_use_, [](bool* flag) { *flag = false; });
    return std::invoke(work, object_);
  }

 private:
  Object object_;
  std::recursive_mutex mutex_;
  bool is_in_use_ = false;
};

}  // namespace castdedup::python
