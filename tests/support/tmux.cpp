#include "support/tmux.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <tuple>

namespace castdedup::testing {
namespace {

using namespace std::chrono_literals;

constexpr const char* kTmux = "env -u TMUX LC_ALL=C.UTF-8 SHELL=/bin/sh tmux -u -S ../tmux -f /dev/null ";

template <typename Condition>
void poll(const Tmux& tmux, const std::string& what, Condition holds) {
  const auto deadline = std::chrono::steady_clock::now() + 120s;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("never " + what + "\n" + tmux.screen());
    std::this_thread::sleep_for(20ms);
  }
}

}  // namespace

Tmux::Tmux(const Scratch& scratch, Size size) : scratch_(scratch) {
  // A script, since an interactive shell would mend the terminal's settings, and hide a fault.
  write_file(scratch_ / "../pane", R"(ulimit -c 0
export PS1='shell> ' ENV=
stty -g >../before
echo ready
until [ -e ../launch ]; do sleep 0.02; done
set -m
sh ../launch
code=$?
if [ $code = 148 ]; then
  stty -g >../after
  echo suspended; read -r _; fg; code=$?
fi
stty -g >../after
echo "ended $code"
echo $code >../status
exec cat
)");
  command(fmt::format("new-session -d -x {} -y {} 'sh ../pane' \\; set status off", size.cols, size.rows));
  resize(size);
  wait_for("ready");
}

Tmux::~Tmux() {
  std::ignore = std::system(fmt::format("cd '{}' && {}kill-server", (scratch_ / "").native(), kTmux).c_str());
}

std::string Tmux::command(const std::string& arguments) const {
  const RunResult result = scratch_.run(kTmux + arguments);
  if (result.status != 0) throw std::runtime_error("tmux " + arguments + ": " + result.err);
  return result.out;
}

const Tmux& Tmux::press(const std::string& keys) const {
  command("send-keys " + keys);
  return *this;
}

const Tmux& Tmux::type(const std::string& text) const {
  std::string codes = "-H";
  for (const char byte : text) codes += fmt::format(" {:02x}", static_cast<unsigned char>(byte));
  return press(codes);
}

const Tmux& Tmux::resize(Size size) const {
  command(fmt::format("resize-window -x {} -y {}", size.cols, size.rows));
  wait_until(fmt::format(R"sh([ "$(stty -F "$({}display -p '#{{pane_tty}}')" size)" = '{} {}' ])sh", kTmux, size.rows,
                         size.cols));
  return *this;
}

std::string Tmux::wait_for(const std::string& text) const {
  std::string shown;
  poll(*this, "shown: " + text, [&] { return (shown = screen()).find(text) != std::string::npos; });
  return shown;
}

void Tmux::wait_until_gone(const std::string& text) const {
  poll(*this, "gone: " + text, [&] { return screen().find(text) == std::string::npos; });
}

void Tmux::wait_until(const std::string& condition) const {
  poll(*this, "true: " + condition, [&] { return scratch_.run(condition).status == 0; });
}

const Tmux& Tmux::launch(const std::string& arguments) const {
  write_file(scratch_ / "../launch.new", "echo $$ >../pid\nexec castdedup " + arguments + "\n");
  std::filesystem::rename(scratch_ / "../launch.new", scratch_ / "../launch");
  return *this;
}

void Tmux::signal(const std::string& name) const {
  wait_until("kill -" + name + " $(cat ../pid)");
}

int Tmux::status() const {
  wait_until("[ -s ../status ]");
  wait_for("ended ");
  return std::stoi(read_file(scratch_ / "../status"));
}

bool Tmux::given_back() const {
  const std::string modes =
      command("display -p '#{alternate_on}#{mouse_any_flag}#{keypad_cursor_flag}#{cursor_flag}#{wrap_flag}'");
  return modes == "00011\n" && read_file(scratch_ / "../before") == read_file(scratch_ / "../after");
}

}  // namespace castdedup::testing
