#include "interactive/recorder_menu.hpp"

#include <fmt/core.h>

#include "replay/when.hpp"

namespace castdedup {

RecorderMenu::RecorderMenu(Recorder& recorder, std::string prefix, std::function<Time()> now)
    : recorder_(recorder), prefix_(std::move(prefix)), now_(std::move(now)) {}

void RecorderMenu::press(const Key& key) {
  if (key.name.empty()) return;
  if (prompt_) return edit_marker(key);
  if (key.name == "m") {
    prompt_ = {"marker: "};
    return;
  }
  choice_ = Choice::Nothing;
  if (key.name == prefix_) choice_ = Choice::SendPrefix;
  if (key.name == "r") choice_ = Choice::Rewind;
  if (key.name == "p") toggle_pause();
  if (key.name == "s") save();
}

std::optional<Time> RecorderMenu::next_change() const {
  return std::chrono::milliseconds(100);
}

View RecorderMenu::view(Size window) {
  View view = viewport_.view(recorder_.terminal(), {window.cols, window.rows - 1});
  if (prompt_) {
    prompt_->draw(view, window.cols);
  } else {
    view.rows.push_back(banner(outcome_.empty() ? status() : outcome_, window.cols));
  }
  return view;
}

void RecorderMenu::edit_marker(const Key& key) {
  const Prompt::State state = prompt_->press(key);
  if (state == Prompt::State::Editing) return;
  if (state == Prompt::State::Accepted) {
    recorder_.take({now_(), EventKind::Marker, prompt_->text});
    outcome_ = "Marked " + time_in_tenths(recorder_.recorded_time(now_()));
  }
  prompt_.reset();
  choice_ = Choice::Nothing;
}

void RecorderMenu::toggle_pause() {
  recorder_.paused() ? recorder_.resume(now_()) : recorder_.pause(now_());
  outcome_ = recorder_.paused() ? "Recording paused" : "Recording resumed";
}

void RecorderMenu::save() {
  try {
    outcome_ = "Saved " + recorder_.save(now_());
  } catch (const FileError& error) {
    outcome_ = error.what();
  }
}

std::string RecorderMenu::status() const {
  const bool paused = recorder_.paused();
  const std::string state = recorder_.failure()
                                ? recorder_.failure()->cause()
                                : (paused ? "Paused " : "Recording ") + time_in_tenths(recorder_.recorded_time(now_()));
  return fmt::format("{}   r rewind   m marker   p {}   s save   Esc back", state, paused ? "resume" : "pause");
}

}  // namespace castdedup
