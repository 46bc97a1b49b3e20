// What the player's keys do, and what it shows. The keys that ask a question go on in player_questions.cpp.
#include "interactive/player.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "interactive/timeline_bar.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

using namespace std::chrono_literals;

constexpr int kPanColumns = 8;
constexpr std::string_view kKeysLabel = "Keys: ";

}  // namespace

/// A key, or a pair of keys that do the same in opposite directions.
struct Player::Binding {
  std::string_view back;
  std::string_view forth;
  std::string_view shown_as;
  std::string_view meaning;
  /// `way` is -1 for the first key and 1 for the second.
  void (*act)(Player& self, int way);
};

const std::vector<Player::Binding>& Player::bindings() {
  static const std::vector<Binding> all = {
      {" ", " ", "Space", "pause or play", [](Player& self, int) { self.toggle_pause(); }},
      {"left", "right", "Left Right", "step by an event",
       [](Player& self, int way) { self.pause().step_events(way, self.listener_); }},
      {"shift-left", "shift-right", "with Shift", "jump a second", [](Player& self, int way) { self.jump(way * 1s); }},
      {",", ".", ", .", "step by a byte", [](Player& self, int way) { self.pause().step_bytes(way); }},
      {"page-up", "page-down", "PgUp PgDn", "previous or next checkpoint",
       [](Player& self, int way) { way < 0 ? self.pause().previous_checkpoint() : self.pause().next_checkpoint(); }},
      {"home", "end", "Home End", "start or end",
       [](Player& self, int way) {
         self.timeline_.seek(way < 0 ? kStart : kEnd);
         self.playback_.paused &= way < 0 || !self.playback_.follows;
       }},
      {"p", "n", "p n", "previous or next marker or section",
       [](Player& self, int way) { self.show(self.finder().go_to_section(way > 0)); }},
      {"/", "/", "/", "search; with no text, search again", [](Player& self, int) { self.ask(Question::Search); }},
      {"[", "]", "[ ]", "slower or faster", [](Player& self, int way) { self.change_speed(way < 0 ? 0.5 : 2); }},
      {"l", "l", "l", "loop", [](Player& self, int) { self.playback_.loops = !self.playback_.loops; }},
      {"up", "down", "Up Down", "pan up or down", [](Player& self, int way) { self.viewport_.pan(way, 0); }},
      {"<", ">", "< >", "pan left or right", [](Player& self, int way) { self.viewport_.pan(0, way * kPanColumns); }},
      {"f", "f", "f", "follow the cursor again", [](Player& self, int) { self.viewport_.follow(); }},
      {"i", "i", "i", "show recorded keys", [](Player& self, int) { self.shows_keys_ = !self.shows_keys_; }},
      {"m", "m", "m", "annotate this moment", [](Player& self, int) { self.ask(Question::Annotation); }},
      {"t", "t", "t", "take over: a new shell on this screen", [](Player& self, int) { self.ask(Question::TakeOver); }},
      {"?", "?", "?", "this help", [](Player& self, int) { self.shows_help_ = true; }},
      {"escape", "q", "Esc q", "quit", [](Player& self, int) { self.closed_ = true; }},
  };
  return all;
}

std::vector<Line> Player::help(int cols) {
  std::vector<Line> rows;
  const auto add = [&](std::string_view keys, std::string_view meaning) {
    rows.push_back(slice_columns(Line(fmt::format("  {:<12} {}", keys, meaning)), 0, cols));
  };
  for (const Binding& binding : bindings()) add(binding.shown_as, binding.meaning);
  add("Click", "seek on the bar: ┴ checkpoint ◆ marker ✗ bug ¶ note ★ milestone");
  return rows;
}

Player::Player(Timeline& timeline, PlayerOptions options)
    : timeline_(timeline), options_(std::move(options)), playback_(options_.playback), note_(options_.note) {}

void Player::press(const Key& key) {
  if (key.name.empty()) return;
  if (prompt_) return edit(key);
  note_.clear();
  closed_ = key.name == "ctrl-c";
  if (std::exchange(shows_help_, false)) return;
  if (key.name == "click") click(key);
  for (const Binding& binding : bindings()) {
    if (key.name == binding.back || key.name == binding.forth) binding.act(*this, key.name == binding.back ? -1 : 1);
  }
}

void Player::advance(Time elapsed) {
  playback_.advance(timeline_, elapsed, listener_);
  const bool is_live = !playback_.paused && timeline_.reached() == Reached::End;
  if (!playback_.follows || !timeline_.catch_up()) return;
  finder_.reset();
  if (is_live) timeline_.seek(kEnd, listener_);
}

View Player::view(Size window) {
  window_ = window;
  std::vector<Line> below;
  if (!note_.empty()) below.push_back(banner(note_, window.cols));
  if (shows_keys_) {
    const std::string keys = trail_.text(timeline_.here().time, window.cols - text_width(kKeysLabel) - 1);
    below.push_back(banner(std::string(kKeysLabel) + keys, window.cols));
  }
  const int rows = std::max(window.rows - static_cast<int>(below.size()) - 1, 0);
  View view = shows_help_ ? View{help(window.cols)} : viewport_.view(timeline_.terminal(), {window.cols, rows});
  view.rows.resize(static_cast<std::size_t>(rows));
  view.rows.insert(view.rows.end(), below.begin(), below.end());
  if (prompt_) {
    prompt_->draw(view, window.cols);
  } else {
    view.rows.push_back(TimelineBar(timeline_, playback_, window.cols).draw());
  }
  return view;
}

Timeline& Player::pause() {
  playback_.paused = true;
  return timeline_;
}

void Player::toggle_pause() {
  playback_.paused = !playback_.paused;
  if (playback_.paused) return;
  if (timeline_.reached() == Reached::End && !playback_.follows) timeline_.seek(kStart);
  viewport_.follow();
}

void Player::jump(Time distance) {
  const Time goal = timeline_.here().time + distance;
  timeline_.seek(goal < Time{} ? kStart : Spot{.time = goal}, listener_);
}

void Player::change_speed(double factor) {
  playback_.speed = std::clamp(playback_.speed * factor, Playback::kSlowest, Playback::kFastest);
}

void Player::click(const Key& key) {
  if (key.row != window_.rows - 1) return;
  if (const auto spot = TimelineBar(timeline_, playback_, window_.cols).spot_at(key.col)) timeline_.seek(*spot);
}

void Player::show(const Finding& finding) {
  pause();
  note_ = finding.note;
  finding.cell ? viewport_.reveal(*finding.cell) : viewport_.follow();
}

Finder& Player::finder() {
  return finder_ ? *finder_ : finder_.emplace(timeline_);
}

}  // namespace castdedup
