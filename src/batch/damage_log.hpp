#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "castdedup/file_error.hpp"
#include "render/wording.hpp"

namespace castdedup {

/// Passes on the first warnings about a file, and at its end one more that counts the rest: there may be millions.
class DamageLog {
 public:
  static constexpr std::size_t kShown = 10;

  explicit DamageLog(std::function<void(std::string_view)> warn) : warn_(std::move(warn)) {}
  DamageLog(const DamageLog&) = delete;
  DamageLog& operator=(const DamageLog&) = delete;
  ~DamageLog() {
    if (count_ > kShown) warn_(file_ + ": and " + counted(count_ - kShown, "more damaged line"));
  }

  void add(const FileError& damage) {
    if (++count_ <= kShown) warn_(damage.what());
    if (count_ == kShown) file_ = damage.file();
  }
  std::size_t count() const { return count_; }

 private:
  std::string file_;
  std::function<void(std::string_view)> warn_;
  std::size_t count_ = 0;
};

}  // namespace castdedup
