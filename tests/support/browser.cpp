#include "support/browser.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace castdedup::testing {
namespace {

// The answer is written in hexadecimal, so that it comes through the dump of the DOM unchanged.
constexpr std::string_view kHarness = R"html(<!DOCTYPE html><meta charset="utf-8">
<iframe src="{}" sandbox="allow-same-origin{}" style="width:{}px;height:800px;border:0;color-scheme:{}"></iframe>
<script>
onload = () => {{
  let said = '';
  const say = (...values) => said += values.join(' ') + '\n';
  try {{
    ((window, document) => {{
      const $ = selector => document.querySelector(selector);
      const $$ = selector => [...document.querySelectorAll(selector)];
      const css = selector => window.getComputedStyle($(selector));
      {}
    }})(frames[0], frames[0].document);
  }} catch (error) {{
    say(error);
  }}
  document.body.textContent = [...new TextEncoder().encode(said)].map(byte => '\\x' + byte.toString(16)).join('');
}};
</script>)html";

constexpr std::string_view kRunChromium = R"sh(
set -o pipefail
((EUID == 0)) && as_root=--no-sandbox
said=$(HOME=$PWD chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
  --disable-component-update --disable-sync --disable-dev-shm-usage --user-data-dir="$PWD/profile" $as_root \
  --allow-file-access-from-files --window-size=1400,1000 --dump-dom "file://$PWD/harness.html" |
  grep -oE '(\\x[0-9a-f]+)+') && printf %b "$said")sh";

}  // namespace

std::string in_chromium(const Scratch& scratch, const std::string& page, const std::string& script, Window window) {
  write_file(scratch / "harness.html", fmt::format(kHarness, page, window.scripts ? " allow-scripts" : "", window.width,
                                                   window.dark ? "dark" : "light", script));
  const RunResult result = scratch.run(std::string(kRunChromium));
  if (result.status != 0) throw std::runtime_error("Chromium gave no answer: " + result.err);
  return result.out;
}

}  // namespace castdedup::testing
