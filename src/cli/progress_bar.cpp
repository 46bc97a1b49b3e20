#include "cli/progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "cli/messages.hpp"

namespace castdedup {
namespace {

constexpr std::chrono::milliseconds kQuietStart{300};
constexpr std::chrono::milliseconds kRedrawInterval{100};
constexpr std::uint64_t kBarCells = 30;

std::atomic<bool> on_screen = false;

}  // namespace

ProgressBar::ProgressBar()
    : wanted_(::isatty(STDERR_FILENO) == 1 && verbosity() != Verbosity::Quiet),
      next_draw_(std::chrono::steady_clock::now() + kQuietStart) {}

void ProgressBar::draw(std::uint64_t done, std::optional<std::uint64_t> total, std::string_view note) {
  std::string bar;
  if (total > 0U) {
    const std::uint64_t percent = std::min(done, *total) * 100 / *total;
    const std::uint64_t full = percent * kBarCells / 100;
    bar = fmt::format("{:█<{}}{:░<{}} {:3}% ", "", full, "", kBarCells - full, percent);
  }
  fmt::print(stderr, "\r{}{}\x1b[K", bar, note);
  on_screen = true;
  next_draw_ = std::chrono::steady_clock::now() + kRedrawInterval;
}

void ProgressBar::erase() {
  if (on_screen.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace castdedup
