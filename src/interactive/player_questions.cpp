#include <fmt/core.h>

#include <filesystem>

#include "interactive/player.hpp"
#include "replay/annotation.hpp"
#include "replay/when.hpp"

namespace castdedup {
namespace {

constexpr const char* kNeedsFile = "That needs a recording in a file";

}  // namespace

void Player::ask(Question question) {
  pause();
  question_ = question;
  if (question == Question::Search) {
    prompt_ = {"/"};
  } else if (question == Question::Annotation) {
    // Even a refusal opens the prompt, or a label that is typed at once would be taken for keys.
    note_ = options_.annotate ? "Tab changes the kind, Enter writes to the recording, Esc cancels" : why_no_markers();
    prompt_ = {annotation_prompt()};
  } else if (question == Question::TakeOver && options_.take_over_path) {
    note_ = "Take over in a new shell. The screen comes back, not the old process.";
    prompt_ = {"Record into: ", *options_.take_over_path};
  } else {
    note_ = kNeedsFile;
  }
}

void Player::edit(const Key& key) {
  if (key.name == "tab" && question_ == Question::Annotation) {
    annotation_kind_ = (annotation_kind_ + 1) % kAnnotationKinds.size();
    prompt_->label = annotation_prompt();
  }
  const Prompt::State state = prompt_->press(key);
  if (state == Prompt::State::Editing) return;
  const std::string text = std::exchange(prompt_, std::nullopt)->text;
  note_.clear();
  try {
    if (state == Prompt::State::Accepted) answer(text);
  } catch (const FileError& error) {
    note_ = error.what();
  }
}

void Player::answer(const std::string& text) {
  if (question_ == Question::Search) {
    if (!text.empty()) last_search_ = text;
    if (!last_search_.empty()) show(finder().search(last_search_));
  } else if (question_ == Question::Annotation && !options_.annotate) {
    note_ = why_no_markers();
  } else if (question_ == Question::Annotation) {
    const std::string label = Annotation{kAnnotationKinds.at(annotation_kind_), text}.label();
    const Spot here = timeline_.here();
    timeline_ = options_.annotate(here, label);
    finder_.reset();
    timeline_.seek({here.events + 1, here.time});
    note_ = fmt::format("Marked {}  {}", time_in_tenths(here.time), label);
  } else if (!text.empty()) {
    std::error_code ignored;
    if (text == "-" || std::filesystem::exists(text, ignored)) throw FileError(text, "choose a file that is new");
    take_over_ = text;
    closed_ = true;
  }
}

const char* Player::why_no_markers() const {
  return playback_.follows ? "A recording that is being followed takes no markers"
                           : "That needs an asciicast recording in a file";
}

std::string Player::annotation_prompt() const {
  return fmt::format("{}: ", kAnnotationKinds.at(annotation_kind_));
}

}  // namespace castdedup
