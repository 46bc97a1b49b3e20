#pragma once

#include <functional>
#include <optional>
#include <string>

#include "interactive/page.hpp"
#include "interactive/prompt.hpp"
#include "interactive/recorder.hpp"
#include "interactive/viewport.hpp"

namespace castdedup {

/// The page that the prefix key opens: the live screen, with the recorder's keys below it.
class RecorderMenu final : public Page {
 public:
  /// What is left for the session to do.
  enum class Choice { Nothing, Rewind, SendPrefix };

  /// `now` gives the session's time.
  RecorderMenu(Recorder& recorder, std::string prefix, std::function<Time()> now);

  void press(const Key& key) override;
  std::optional<Time> next_change() const override;
  View view(Size window) override;
  bool closed() const override { return choice_.has_value(); }

  Choice choice() const { return choice_.value_or(Choice::Nothing); }
  /// What was done, for the user to see; empty if nothing was.
  const std::string& outcome() const { return outcome_; }

 private:
  void edit_marker(const Key& key);
  void toggle_pause();
  void save();
  std::string status() const;

  Recorder& recorder_;
  std::string prefix_;
  std::function<Time()> now_;
  Viewport viewport_;
  std::optional<Prompt> prompt_;
  std::optional<Choice> choice_;
  std::string outcome_;
};

}  // namespace castdedup
