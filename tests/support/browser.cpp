#include "support/browser.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace castdedup::testing {
namespace {

// scripts/test installs them.
constexpr std::string_view kNodeModules = CASTDEDUP_SOURCE_DIR "/build/node/node_modules";

}  // namespace

std::string in_chromium(const Scratch& scratch, const std::string& page, const std::string& script, Window window) {
  return drive_chromium(scratch, page, "await see(() => {" + script + "})", window);
}

std::string drive_chromium(const Scratch& scratch, const std::string& page, const std::string& steps, Window window) {
  write_file(scratch / "steps.js", steps);
  const RunResult result = scratch.run(fmt::format("NODE_PATH='{}' node '{}/tests/support/browser.js' '{}' {} {} {} {}",
                                                   kNodeModules, CASTDEDUP_SOURCE_DIR, page, window.width,
                                                   window.dark ? "dark" : "light", window.scripts, window.served));
  if (result.status != 0) throw std::runtime_error("the browser's steps failed: " + result.out + result.err);
  return result.out;
}

RunResult run_pagefind(const Scratch& scratch, const std::string& arguments) {
  return scratch.run(fmt::format("'{}/.bin/pagefind' {}", kNodeModules, arguments));
}

}  // namespace castdedup::testing
