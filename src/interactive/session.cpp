#include "interactive/session.hpp"

#include <algorithm>
#include <cstdlib>

#include "cast/character_joiner.hpp"
#include "interactive/passthrough.hpp"
#include "interactive/pty.hpp"
#include "interactive/recorder_menu.hpp"
#include "interactive/rewind.hpp"
#include "replay/snapshot_output.hpp"

namespace castdedup {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Output that comes while a page is showing waits for the user's return. Past this, only the screen is redrawn.
constexpr std::size_t kMostHeldBytes = std::size_t{4} << 20;
/// Input that the command has not read. Past this, whoever pipes it in has to wait.
constexpr std::size_t kMostUnsentBytes = std::size_t{64} << 10;
/// Far more reads than empty a pty; a process that was left running could go on for ever.
constexpr int kLastReads = 1024;
/// A terminal has no end of input, only a key, and a shell drops one that came before its prompt. So it is repeated.
constexpr Time kEndOfInputInterval = 100ms;
constexpr Time kOutcomeShownFor = 800ms;

class Session {
 public:
  Session(Console& console, Recorder& recorder, const SessionOptions& options)
      : console_(console),
        recorder_(recorder),
        options_(options),
        full_size_(size()),
        pty_(options.command.empty() ? std::vector{users_shell()} : options.command, size(), console.settings()) {}

  int run() {
    recorder_.publish();
    while (!status_ && console_.ending_signal() == 0) {
      pump(console_.input_ended() ? std::optional(kEndOfInputInterval) : std::nullopt);
      console_.interactive() ? route_keys() : send(std::exchange(console_.typed(), {}));
      if (console_.take_resumed() && console_.interactive()) passthrough_.restore(recorder_.terminal().snapshot());
      fit_window();
    }
    if (!status_) end(status_for_signal(console_.ending_signal()));
    passthrough_.set_notice({}, console_.size().value_or(full_size_));
    recorder_.finish(ended_at_);
    return *status_;
  }

 private:
  Time now() const { return options_.start + std::chrono::duration_cast<Time>(Clock::now() - started_); }
  Size size() const { return recorder_.terminal().registers().size; }

  /// Moves what is ready between the console, the command and the recorder. Returns as `Console::wait` does.
  bool pump(std::optional<Time> timeout) {
    const pollfd command{status_ ? -1 : pty_.fd(), static_cast<short>(unsent_.empty() ? POLLIN : POLLIN | POLLOUT), 0};
    const bool news = console_.wait(timeout, command, console_.interactive() || unsent_.size() < kMostUnsentBytes);
    if (status_) return news;
    fit_window();
    if (!unsent_.empty()) unsent_.erase(0, console_.settings() ? pty_.write(unsent_) : pty_.write_piped(unsent_));
    if (!read_output() && console_.input_ended() && unsent_.empty()) pty_.end_input();
    if (const auto status = pty_.status()) end(*status);
    recorder_.flush();
    return news;
  }

  /// What the user must not overlook: that they are working unrecorded.
  std::string notice() const {
    if (const auto& failure = recorder_.failure()) return "Recording stopped: " + failure->cause();
    return recorder_.paused()
               ? "Recording paused. Ctrl-" + options_.prefix.substr(options_.prefix.size() - 1) + " p resumes it."
               : "";
  }

  /// Gives the command the window's size, less a row for any notice. A page says the same by itself.
  void fit_window() {
    const auto window = console_.size();
    if (!window || status_) return;
    if (!options_.fixed_size) full_size_ = *window;
    const bool pins = !notice().empty() && !held_ && console_.interactive() && window->rows > 2;
    const Size wanted{full_size_.cols, pins ? std::min(full_size_.rows, window->rows - 1) : full_size_.rows};
    if (wanted != size()) {
      pty_.resize(wanted);
      recorder_.take({now(), EventKind::Resize, {}, wanted});
    }
    passthrough_.set_notice(pins ? notice() : "", *window);
  }

  bool read_output() {
    const std::string_view bytes = pty_.read();
    show(output_joiner_.join(bytes));
    return !bytes.empty();
  }

  void show(std::string_view output) {
    if (output.empty()) return;
    recorder_.take({now(), EventKind::Output, output});
    if (!held_) {
      passthrough_.write(output);
    } else if (held_->size() <= kMostHeldBytes) {
      *held_ += output;
    }
  }

  void end(int status) {
    for (int reads = 0; reads < kLastReads && read_output(); ++reads) {
    }
    show(output_joiner_.finish());
    ended_at_ = now();
    recorder_.take({ended_at_, EventKind::Exit, std::to_string(status)});
    status_ = status;
  }

  void send(std::string_view input) {
    unsent_ += input;
    if (!options_.records_keys || status_) return;
    if (const std::string keys = input_joiner_.join(input); !keys.empty())
      recorder_.take({now(), EventKind::Input, keys});
  }

  /// Everything but the prefix key goes to the command, byte for byte.
  void route_keys() {
    while (!console_.typed().empty()) {
      const std::string typed = std::exchange(console_.typed(), {});
      std::string_view rest = typed;
      std::size_t before = 0;
      for (auto key = take_key(rest, true); key && key->name != options_.prefix; key = take_key(rest, true)) {
        before = typed.size() - rest.size();
      }
      send(typed.substr(0, before));
      console_.typed() = rest;
      if (before < typed.size()) open_menu(typed.substr(before, typed.size() - rest.size() - before));
    }
  }

  void open_menu(const std::string& prefix_bytes) {
    held_.emplace();
    fit_window();
    const Snapshot left = recorder_.terminal().snapshot();
    const Wait wait = [this](std::optional<Time> timeout) { return pump(timeout); };
    RecorderMenu menu(recorder_, options_.prefix, [this] { return now(); });
    show_page(console_, menu, wait);
    if (!menu.outcome().empty()) flash_page(console_, menu, wait, kOutcomeShownFor);
    if (menu.choice() == RecorderMenu::Choice::SendPrefix) send(prefix_bytes);
    if (menu.choice() == RecorderMenu::Choice::Rewind) show_rewind(console_, recorder_, wait, [this] { return now(); });

    const std::string held = *std::exchange(held_, std::nullopt);
    passthrough_.restore(left);
    passthrough_.write(held);
    if (held.size() > kMostHeldBytes) passthrough_.write(redraw(recorder_.terminal().snapshot()));
  }

  Console& console_;
  Recorder& recorder_;
  const SessionOptions& options_;
  /// The command's size while no notice takes a row of it.
  Size full_size_;
  Passthrough passthrough_{console_, recorder_.terminal()};
  Clock::time_point started_ = Clock::now();
  Pty pty_;
  CharacterJoiner output_joiner_;
  CharacterJoiner input_joiner_;
  std::string unsent_;
  /// Set while a page is showing.
  std::optional<std::string> held_;
  std::optional<int> status_;
  Time ended_at_{};
};

}  // namespace

std::string users_shell() {
  const char* const shell = std::getenv("SHELL");
  return shell && *shell != '\0' ? shell : "/bin/sh";
}

int record_session(Console& console, Recorder& recorder, const SessionOptions& options) {
  // A command on a terminal needs to know its type, and CI sets none.
  ::setenv("TERM", "xterm-256color", 0);
  ::setenv("CASTDEDUP_REC", "1", 1);
  return Session(console, recorder, options).run();
}

}  // namespace castdedup
