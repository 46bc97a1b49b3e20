#include "interactive/console.hpp"

#include <sys/ioctl.h>
#include <sys/signalfd.h>

#include <array>
#include <utility>

#include "castdedup/file_error.hpp"
#include "interactive/keyboard_modes.hpp"

namespace castdedup {
namespace {

constexpr std::array kCrashSignals = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};

Console* current = nullptr;

sigset_t signals_to_wait_for() {
  sigset_t set;
  sigfillset(&set);
  for (const int signal : kCrashSignals) sigdelset(&set, signal);
  // These stop a job in the background before it touches the terminal.
  sigdelset(&set, SIGTTIN);
  sigdelset(&set, SIGTTOU);
  // As under nohup.
  struct sigaction hang_up {};
  if (::sigaction(SIGHUP, nullptr, &hang_up) == 0 && hang_up.sa_handler == SIG_IGN) sigdelset(&set, SIGHUP);
  return set;
}

}  // namespace

Console::Console(int input, int output) : input_(input), output_(output), has_screen_(::isatty(output) == 1) {
  if (termios found{}; ::tcgetattr(input_, &found) == 0) settings_ = found;
  const sigset_t set = signals_to_wait_for();
  signals_ = Descriptor(::signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!signals_) throw FileError::from_errno("the terminal", "wait for signals");
  ::sigprocmask(SIG_BLOCK, &set, &old_mask_);
  current = this;
  for (const int signal : kCrashSignals) std::signal(signal, on_crash);
  make_raw();
}

Console::~Console() {
  give_back();
  for (const int signal : kCrashSignals) std::signal(signal, SIG_DFL);
  current = nullptr;
  ::sigprocmask(SIG_SETMASK, &old_mask_, nullptr);
}

std::optional<Size> Console::size() const {
  winsize window{};
  if (::ioctl(has_screen_ ? output_ : input_, TIOCGWINSZ, &window) != 0) return std::nullopt;
  const Size size{window.ws_col, window.ws_row};
  return size.cols > 0 && size.rows > 0 && !size_refusal(size) ? std::optional(size) : std::nullopt;
}

void Console::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(output_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (pollfd room{output_, POLLOUT, 0}; errno == EAGAIN) {
      ::poll(&room, 1, -1);  // another program left the terminal non-blocking
    } else {
      if (ending_signal_ == 0) ending_signal_ = errno == EPIPE ? SIGPIPE : SIGHUP;
      return;
    }
  }
}

void Console::note_alternate(bool on) {
  on_alternate_ = on ? 1 : 0;
}

void Console::reset_screen() {
  write(kPlainKeyboard);
  if (on_alternate()) {
    write("\x1b[?1049l");
    write(kPlainKeyboard);
  }
  write(kPlainModes);
  note_alternate(false);
}

bool Console::wait(std::optional<Time> timeout, pollfd other, bool wants_input) {
  std::array<pollfd, 3> watched = {
      {{signals_.get(), POLLIN, 0}, {wants_input && !input_ended_ ? input_ : -1, POLLIN, 0}, other}};
  const auto millis = timeout ? std::chrono::ceil<std::chrono::milliseconds>(std::max(*timeout, Time{})).count() : -1;
  ::poll(watched.data(), watched.size(), static_cast<int>(millis));
  if (watched[0].revents != 0) read_signal();
  if (watched[0].revents == 0 && watched[1].revents != 0) read_input();
  return watched[0].revents != 0 || watched[1].revents != 0;
}

bool Console::take_resumed() {
  return std::exchange(resumed_, false);
}

void Console::on_crash(int signal) {
  current->give_back();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void Console::make_raw() const {
  if (!settings_) return;
  termios raw = *settings_;
  ::cfmakeraw(&raw);
  ::tcsetattr(input_, TCSANOW, &raw);
}

/// Safe in a signal handler.
void Console::give_back() {
  if (has_screen_) reset_screen();
  if (settings_) ::tcsetattr(input_, TCSANOW, &*settings_);
}

/// Returns when we are continued, or at once if no shell is there to do that.
void Console::suspend() {
  give_back();
  sigset_t stop;
  sigemptyset(&stop);
  sigaddset(&stop, SIGTSTP);
  std::raise(SIGTSTP);
  ::sigprocmask(SIG_UNBLOCK, &stop, nullptr);
  ::sigprocmask(SIG_BLOCK, &stop, nullptr);
}

void Console::read_input() {
  std::array<char, 4096> block{};
  const ssize_t count = ::read(input_, block.data(), block.size());
  if (count > 0) typed_.append(block.data(), static_cast<std::size_t>(count));
  input_ended_ = count == 0 || (count < 0 && errno != EAGAIN);
  if (input_ended_ && settings_ && ending_signal_ == 0) ending_signal_ = SIGHUP;
}

void Console::read_signal() {
  signalfd_siginfo info{};
  if (::read(signals_.get(), &info, sizeof info) != sizeof info) return;
  switch (const auto signal = static_cast<int>(info.ssi_signo)) {
    case SIGTSTP: suspend(); [[fallthrough]];
    case SIGCONT:
      make_raw();
      resumed_ = true;
      break;
    case SIGCHLD:
    case SIGXFSZ:  // the write that caused it has failed, and says so
    case SIGURG:
    case SIGWINCH: break;
    default: ending_signal_ = signal;
  }
}

}  // namespace castdedup
