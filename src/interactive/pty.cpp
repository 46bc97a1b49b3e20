#include "interactive/pty.hpp"

#include <fcntl.h>
#include <pty.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>

#include "castdedup/file_error.hpp"
#include "interactive/console.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{64} << 10;
constexpr std::size_t kLinePartBytes = 4000;

/// Returns 0 or an errno. Opening the terminal in a new session makes it the controlling one.
int spawn(pid_t& child, std::vector<std::string>& command, const char* terminal) {
  std::vector<char*> arguments(command.size() + 1);
  std::transform(command.begin(), command.end(), arguments.begin(), [](std::string& each) { return each.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, terminal, O_RDWR, 0);
  posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  const int error = posix_spawnp(&child, arguments.front(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

LaunchError::LaunchError(const std::string& command, int error)
    : std::runtime_error(command + ": cannot run: " + std::generic_category().message(error)),
      status(error == ENOENT ? 127 : 126) {}

Pty::Pty(std::vector<std::string> command, Size size, const std::optional<termios>& settings)
    : block_(kBlockBytes, '\0') {
  int master = -1;
  int slave = -1;
  if (::openpty(&master, &slave, nullptr, settings ? &*settings : nullptr, nullptr) != 0) {
    throw FileError::from_errno("/dev/ptmx", "open");
  }
  master_ = Descriptor(master);
  slave_ = Descriptor(slave);
  ::fcntl(master, F_SETFD, FD_CLOEXEC);
  ::fcntl(slave, F_SETFD, FD_CLOEXEC);
  ::fcntl(master, F_SETFL, O_NONBLOCK);
  resize(size);
  std::signal(SIGCHLD, SIG_DFL);  // were it ignored, the status would be thrown away
  if (const int error = spawn(child_, command, ::ptsname(master)); error != 0)
    throw LaunchError(command.front(), error);
}

std::string_view Pty::read() {
  return {block_.data(), static_cast<std::size_t>(std::max<ssize_t>(::read(fd(), block_.data(), block_.size()), 0))};
}

std::size_t Pty::write(std::string_view input) const {
  return static_cast<std::size_t>(std::max<ssize_t>(::write(fd(), input.data(), input.size()), 0));
}

std::size_t Pty::write_piped(std::string_view input) {
  const std::size_t room = kLinePartBytes - std::min(line_bytes_, kLinePartBytes - 1);
  std::string part(input.substr(0, room));
  const std::size_t size = part.size();
  termios settings{};
  // After some text, Ctrl-D ends no input, but passes that text on.
  if (size == room && part.find('\n') == std::string::npos && part.back() != '\r' &&
      ::tcgetattr(slave_.get(), &settings) == 0 && (settings.c_lflag & ICANON) != 0) {
    part += static_cast<char>(settings.c_cc[VEOF]);
  }
  const std::size_t written = write(part);
  const std::size_t line_end = part.substr(0, written).rfind('\n');
  line_bytes_ = line_end == std::string::npos ? line_bytes_ + written : written - line_end - 1;
  if (written == part.size() && line_bytes_ >= kLinePartBytes) line_bytes_ = 0;
  return std::min(written, size);
}

void Pty::end_input() const {
  pollfd unread{slave_.get(), POLLIN, 0};
  termios settings{};
  if (::poll(&unread, 1, 0) != 0 || ::tcgetattr(slave_.get(), &settings) != 0) return;
  write(std::string(1, static_cast<char>(settings.c_cc[VEOF])));
}

void Pty::resize(Size size) const {
  const winsize window{static_cast<unsigned short>(size.rows), static_cast<unsigned short>(size.cols), 0, 0};
  ::ioctl(fd(), TIOCSWINSZ, &window);
}

std::optional<int> Pty::status() {
  if (int raw = 0; !status_ && ::waitpid(child_, &raw, WNOHANG) == child_) {
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : status_for_signal(WTERMSIG(raw));
  }
  return status_;
}

}  // namespace castdedup
