#pragma once

#include <functional>
#include <stdexcept>

namespace castdedup {

constexpr int kDone = 0;
constexpr int kInputFailed = 1;
constexpr int kWrongUsage = 2;
// `diff`, `verify` and `scan` follow diff(1).
constexpr int kFinding = 1;
constexpr int kTrouble = 2;

/// Arguments that parse but make no sense.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A command with its arguments, ready to run.
struct Invocation {
  /// Returns the exit status.
  std::function<int()> run;
  /// The exit status if it throws.
  int failure_status = kInputFailed;
};

}  // namespace castdedup
