#pragma once

#include <string>

#include "support/files.hpp"
#include "text/size.hpp"

namespace castdedup::testing {

/// A real terminal: a private tmux server with one window, whose shell stands in a scratch folder.
/// What waits throws, with the screen in its message, if a generous time passes first.
class Tmux {
 public:
  explicit Tmux(const Scratch& scratch, Size size = {80, 12});
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;
  ~Tmux();

  /// Runs a tmux command and returns its output.
  std::string command(const std::string& arguments) const;
  /// Keys by their tmux names, such as `Space S-Right`.
  const Tmux& press(const std::string& keys) const;
  const Tmux& type(const std::string& text) const;
  const Tmux& enter(const std::string& line) const { return type(line).press("Enter"); }
  const Tmux& resize(Size size) const;

  std::string screen() const { return command("capture-pane -p"); }
  std::string scrollback() const { return command("capture-pane -p -S -"); }
  /// Returns the screen that showed the text.
  std::string wait_for(const std::string& text) const;
  void wait_until_gone(const std::string& text) const;
  /// Waits for a shell command to succeed in the scratch folder.
  void wait_until(const std::string& condition) const;

  /// Starts castdedup, keeping what is needed to signal it and to check the terminal afterwards.
  const Tmux& launch(const std::string& arguments) const;
  void signal(const std::string& name) const;
  /// Waits for its end, and returns its exit status.
  int status() const;
  /// Whether the terminal is as it was before the launch. A stopped job prints `suspended`, and Enter continues it.
  bool given_back() const;

 private:
  const Scratch& scratch_;
};

}  // namespace castdedup::testing
