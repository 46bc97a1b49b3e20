#pragma once

#include <functional>
#include <optional>
#include <string>

#include "interactive/finder.hpp"
#include "interactive/key_trail.hpp"
#include "interactive/page.hpp"
#include "interactive/playback.hpp"
#include "interactive/prompt.hpp"
#include "interactive/viewport.hpp"

namespace castdedup {

struct PlayerOptions {
  Playback playback;
  /// Shown until the first key.
  std::string note;
  /// Adds a marker to the recording, and returns its new timeline. Throws FileError. Without it, `m` is refused.
  std::function<Timeline(const Spot& spot, const std::string& label)> annotate;
  /// The file that is offered for a take-over. Without it, `t` is refused.
  std::optional<std::string> take_over_path;
};

/// The page that plays a timeline.
class Player final : public Page {
 public:
  Player(Timeline& timeline, PlayerOptions options);

  void press(const Key& key) override;
  void advance(Time elapsed) override;
  std::optional<Time> next_change() const override { return playback_.next_change(timeline_); }
  View view(Size window) override;
  bool closed() const override { return closed_; }

  /// The file to record into, if the user left by taking over.
  const std::optional<std::string>& take_over() const { return take_over_; }

 private:
  struct Binding;
  enum class Question { Search, Annotation, TakeOver };

  static const std::vector<Binding>& bindings();
  static std::vector<Line> help(int cols);

  Timeline& pause();
  void toggle_pause();
  void jump(Time distance);
  void change_speed(double factor);
  void click(const Key& key);
  void show(const Finding& finding);
  Finder& finder();

  void ask(Question question);
  void edit(const Key& key);
  void answer(const std::string& text);
  const char* why_no_markers() const;
  std::string annotation_prompt() const;

  Timeline& timeline_;
  PlayerOptions options_;
  Playback playback_;
  Viewport viewport_;
  std::optional<Finder> finder_;
  KeyTrail trail_;
  Timeline::Listener listener_ = [this](const Event& event) { trail_.hear(event); };

  Size window_;
  std::string note_;
  bool shows_keys_ = false;
  bool shows_help_ = false;
  bool closed_ = false;

  std::optional<Prompt> prompt_;
  Question question_ = Question::Search;
  std::size_t annotation_kind_ = 0;
  std::string last_search_;
  std::optional<std::string> take_over_;
};

}  // namespace castdedup
