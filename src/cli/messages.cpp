#include "cli/messages.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <cstdlib>
#include <memory>

#include "cli/progress_bar.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

void log(spdlog::level::level_enum level, std::string_view prefix, std::string_view message) {
  if (!spdlog::should_log(level)) return;
  ProgressBar::erase();
  spdlog::log(level, "{}{}", prefix, printable(message));
}

}  // namespace

void set_up_messages() {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("castdedup"));
  spdlog::set_pattern("%v");
}

void set_verbosity(Verbosity verbosity) {
  switch (verbosity) {
    case Verbosity::Quiet: return spdlog::set_level(spdlog::level::err);
    case Verbosity::Normal: return spdlog::set_level(spdlog::level::info);
    case Verbosity::Verbose: return spdlog::set_level(spdlog::level::debug);
  }
}

Verbosity verbosity() {
  if (spdlog::should_log(spdlog::level::debug)) return Verbosity::Verbose;
  return spdlog::should_log(spdlog::level::info) ? Verbosity::Normal : Verbosity::Quiet;
}

void log_error(std::string_view message) {
  log(spdlog::level::err, "castdedup: ", message);
}

void log_warning(std::string_view message) {
  log(spdlog::level::warn, "castdedup: warning: ", message);
}

void log_summary(std::string_view message) {
  log(spdlog::level::info, "", message);
}

void log_explanation(std::string_view message) {
  log(spdlog::level::debug, "", message);
}

bool wants_color(std::string_view mode) {
  if (mode != "auto") return mode == "always";
  const char* const no_color = std::getenv("NO_COLOR");
  return ::isatty(STDOUT_FILENO) == 1 && (no_color == nullptr || *no_color == 0);
}

}  // namespace castdedup
