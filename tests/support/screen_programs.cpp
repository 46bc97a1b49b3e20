#include "support/screen_programs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "support/painter.hpp"
#include "support/repeated.hpp"

namespace castdedup::testing {
namespace {

using Manner = Painter::Manner;

std::string phrase(Dice& dice) {
  static const Rows things = {"heron", "ferry", "lantern", "orchard", "kettle", "meadow", "anvil", "barrel", "compass"};
  static const Rows deeds = {"finds", "lifts", "paints", "follows", "hides", "mends", "weighs"};
  const std::string& subject = dice.pick(things);
  const std::string& deed = dice.pick(deeds);
  return fmt::format("{} {} the {}", subject, deed, dice.pick(things));
}

/// Code, a log or a list, all of which repeat themselves. No line is wider than 40 columns.
Rows random_text(Dice& dice, int count) {
  const int kind = dice.roll(0, 2);
  Rows lines;
  while (std::ssize(lines) < count) {
    const std::size_t number = lines.size() + 100 * static_cast<std::size_t>(count);
    if (kind == 0) {
      lines.insert(lines.end(), {"# " + phrase(dice), fmt::format("def step_{}(item):", number), "    if not item:",
                                 "        return None", fmt::format("    return item + {}", number % 7), ""});
    } else if (kind == 1) {
      lines.push_back(fmt::format("[{}] {}", number, phrase(dice)));
      lines.insert(lines.end(), dice.one_in(6) ? 2 : 0, "  no answer, trying again");
    } else {
      lines.push_back(fmt::format("check number {} {}", number, dice.one_in(7) ? "failed" : "passed"));
    }
  }
  return lines;
}

/// `height` rows from `top` on, with blank ones where the lines end.
Rows window_on(const Rows& lines, int top, int height) {
  Rows rows(lines.begin() + top, lines.begin() + std::min<std::ptrdiff_t>(top + height, std::ssize(lines)));
  rows.resize(static_cast<std::size_t>(height));
  return rows;
}

std::string bar(const std::string& text, int cols) {
  return fmt::format("\x1b[7m{:{}}\x1b[m", text, cols - 1);
}

/// What the programs share: a screen, a way to paint it, and a person's pace.
class Program {
 protected:
  explicit Program(Dice& dice) : dice_(dice) {
    if (!dice.one_in(4)) recording_.print("\x1b[?1049h");
  }

  Size random_size() { return {dice_.roll(86, 120), dice_.roll(18, 32)}; }
  void pause(int least, int most) { recording_.wait(std::chrono::milliseconds(dice_.roll(least, most))); }
  void resize() { painter_.resize(size_ = random_size()); }

  Dice& dice_;
  Size size_ = random_size();
  Recording recording_{size_.cols, size_.rows};
  Painter painter_{recording_, static_cast<Manner>(dice_.roll(0, 3))};
};

class PagerProgram : Program {
 public:
  explicit PagerProgram(Dice& dice) : Program(dice) {}

  Story run() && {
    move_to(0);
    for (int step = dice_.roll(6, 16); step > 0; --step) {
      pause(600, 3000);
      act(dice_.roll(0, 9));
    }
    pause(1000, 2000);
    text_.resize(static_cast<std::size_t>(furthest_));
    return {recording_, "=== needs\n" + joined(text_) + "=== also\nViewer notes.txt press q to leave, row 1\n"};
  }

 private:
  int height() const { return size_.rows - header_ - 1; }

  void act(int choice) {
    if (choice < 4) return move_to(top_ + height() - overlap_);
    if (choice == 4) return move_to(top_ + height() / 2);
    if (choice == 5) return move_to(dice_.one_in(3) ? 0 : top_ - height() + overlap_);
    if (choice < 8) {
      for (int count = dice_.roll(1, 8); count > 0; --count, pause(80, 300)) move_to(top_ + (choice == 6 ? 1 : -1));
    } else if (choice == 8) {
      show(true);
      pause(1000, 3000);
      show(false);
    } else {
      resize();
      move_to(top_);
    }
  }

  void move_to(int top) {
    top = std::clamp(top, 0, static_cast<int>(text_.size()) - height());
    painter_.scroll(header_, header_ + height(), top - std::exchange(top_, top));
    furthest_ = std::max(furthest_, top + height());
    show(false);
  }

  void show(bool has_popup) {
    Rows rows = window_on(text_, top_, height());
    if (has_popup) rows = with_popup(rows, 12);
    if (header_ > 0) rows.insert(rows.begin(), has_bars_ ? bar("Viewer  notes.txt", size_.cols) : "Viewer  notes.txt");
    rows.push_back(has_bars_ ? bar(fmt::format("press q to leave, row {}", top_ + 1), size_.cols) : ":");
    painter_.show(rows, size_.rows - 1, 1);
  }

  Rows text_ = random_text(dice_, 200);
  int header_ = dice_.roll(0, 1);
  bool has_bars_ = dice_.one_in(2);
  int overlap_ = dice_.roll(0, 2);
  int top_ = 0;
  int furthest_ = 0;
};

class MonitorProgram : Program {
 public:
  explicit MonitorProgram(Dice& dice) : Program(dice) {}

  Story run() && {
    recording_.print(dice_.one_in(3) ? "" : "\x1b[?25l");
    for (int step = 0; step < 40; ++step, pause(200, 2000)) {
      const int count = dice_.roll(0, 3);
      for (int line = 0; line < count; ++line) log_.push_back(fmt::format("[{}] {}", 100 + log_.size(), phrase(dice_)));
      show();
    }
    return {recording_, joined(log_)};
  }

 private:
  void show() {
    static const Rows labels = {"load", "memory in use", "requests served", "clients", "uptime", "queued jobs"};
    Rows rows;
    for (int row = 0; row < panel_; ++row) rows.push_back(fmt::format("{}: {}", labels[row], dice_.roll(1, 999)));
    const int height = size_.rows - panel_ - footer_;
    Rows shown = window_on(log_, std::max(static_cast<int>(log_.size()) - height, 0), height);
    if (is_newest_first_) std::reverse(shown.begin(), std::find(shown.begin(), shown.end(), ""));
    rows.insert(rows.end(), shown.begin(), shown.end());
    if (footer_ > 0) rows.push_back(bar("press q to leave", size_.cols));
    painter_.show(rows, size_.rows - 1, size_.cols - 1);
  }

  Rows log_;
  int panel_ = dice_.roll(0, 6);
  int footer_ = dice_.roll(0, 1);
  /// Beneath a tall panel and with no footer, that is how a table of processes moves.
  bool is_newest_first_ = dice_.one_in(2) && (panel_ <= 3 || footer_ > 0);
};

class ChatProgram : Program {
 public:
  explicit ChatProgram(Dice& dice) : Program(dice) {}

  Story run() && {
    show();
    for (int turn = dice_.roll(3, 6); turn > 0; --turn) {
      pause(1000, 3000);
      ask("why " + phrase(dice_));
      for (int count = dice_.roll(1, 5); count > 0; --count) answer();
      status_.clear();
      show();
      pause(1000, 3000);
      browse(dice_.roll(0, 4));
    }
    pause(1000, 2000);
    return {recording_, "=== needs\n" + joined(history_) + "=== also\nHelper chat, enter sends a message\n"};
  }

 private:
  int height() const { return size_.rows - 4; }

  void ask(const std::string& question) {
    for (const char key : question) {
      input_ += key;
      show();
      pause(60, 160);
    }
    history_.insert(history_.end(), {"you: " + std::exchange(input_, {}), ""});
    show();
  }

  void answer() {
    const bool is_stock = dice_.one_in(4);
    history_.emplace_back();
    for (int count = is_stock ? 1 : dice_.roll(2, 14); count > 0; --count) {
      pause(60, 400);
      history_.back() += is_stock ? "I ran the checks again and they pass." : phrase(dice_) + (count > 1 ? ", " : ".");
      status_ = fmt::format("{} thinking for {} s", "-/+"[count % 3], ++ticks_ / 4);
      show();
    }
    history_.emplace_back();
  }

  void browse(int choice) {
    if (choice == 0) resize();
    if (choice == 1) show(0, true);
    for (int step = 1, steps = choice == 2 ? dice_.roll(1, 3) : 0; step <= 2 * steps; ++step, pause(400, 1500))
      show((steps - std::abs(steps - step)) * height() / 2);
    if (choice == 1) pause(1000, 3000);
    show();
  }

  void show(int rows_back = 0, bool has_popup = false) {
    Rows lines;
    for (const std::string& paragraph : history_) {
      for (std::string& row : wrapped(paragraph, size_.cols - 2)) lines.push_back(std::move(row));
    }
    const int top = std::max(static_cast<int>(lines.size()) - height() - rows_back, 0);
    painter_.scroll(1, 1 + height(), top - std::exchange(top_, top));
    Rows rows = window_on(lines, top, height());
    if (has_popup) rows = with_popup(rows, 30);
    rows.insert(rows.begin(), "Helper chat");
    rows.insert(rows.end(), {status_, "> " + input_, "  enter sends a message"});
    painter_.show(rows, size_.rows - 2, 2 + static_cast<int>(input_.size()));
  }

  Rows history_;
  std::string input_;
  std::string status_;
  int ticks_ = 0;
  int top_ = 0;
};

class MultiplexerProgram : Program {
 public:
  explicit MultiplexerProgram(Dice& dice) : Program(dice) {}

  Story run() && {
    show();
    for (int turn = dice_.roll(4, 7); turn > 0; --turn) {
      pause(1000, 2500);
      run_command();
      pause(1000, 2500);
      if (!dice_.one_in(4)) active_ = 1 - active_;
      show();
    }
    pause(1000, 2000);
    return {recording_, fmt::format("=== needs\n{}=== needs\n{}=== also\nwork, window 0\n", joined(shells_[0].lines),
                                    joined(shells_[1].lines))};
  }

 private:
  enum class Layout { SideBySide, Stacked, Windows };
  struct Shell {
    Rows lines{"$ "};
    std::string command;
    Rows output;
  };

  int first_row(std::size_t shell) const { return layout_ == Layout::Stacked && shell == 1 ? height(0) + 1 : 0; }
  int height(std::size_t shell) const {
    return layout_ == Layout::Stacked ? (size_.rows - 2 + static_cast<int>(shell)) / 2 : size_.rows - 1;
  }
  int top(std::size_t shell) const {
    return std::max(static_cast<int>(shells_[shell].lines.size()) - height(shell), 0);
  }

  void run_command() {
    Shell& shell = shells_[active_];
    if (shell.command.empty() || !dice_.one_in(3)) {
      shell.output = random_text(dice_, 5 + 2 * dice_.roll(0, 20) + static_cast<int>(active_));
      shell.command = fmt::format("make part{}", shell.output.size());
    }
    for (const char key : shell.command) {
      shell.lines.back() += key;
      show();
      pause(60, 160);
    }
    for (const std::string& line : shell.output) {
      print(line);
      pause(20, 120);
    }
    print("$ ");
  }

  void print(const std::string& line) {
    const int old_top = top(active_);
    shells_[active_].lines.push_back(line);
    if (layout_ != Layout::SideBySide)
      painter_.scroll(first_row(active_), first_row(active_) + height(active_), top(active_) - old_top);
    show();
  }

  void show() {
    const auto pane = [&](std::size_t shell) { return window_on(shells_[shell].lines, top(shell), height(shell)); };
    const int wall = size_.cols / 2;
    Rows rows = pane(layout_ == Layout::Windows ? active_ : 0);
    const Rows second = pane(1);
    for (std::size_t row = 0; layout_ == Layout::SideBySide && row < rows.size(); ++row)
      rows[row] = fmt::format("{:{}}│{}", rows[row], wall, second[row]);
    if (layout_ == Layout::Stacked) {
      rows.push_back(repeated("─", static_cast<std::size_t>(size_.cols - 1)));
      rows.insert(rows.end(), second.begin(), second.end());
    }
    rows.push_back(bar(fmt::format("[work] window {}", active_), size_.cols));
    const Rows& lines = shells_[active_].lines;
    const int left = layout_ == Layout::SideBySide && active_ == 1 ? wall + 1 : 0;
    painter_.show(rows, first_row(active_) + static_cast<int>(lines.size()) - 1 - top(active_),
                  left + static_cast<int>(lines.back().size()));
  }

  Layout layout_ = static_cast<Layout>(dice_.roll(0, 2));
  std::array<Shell, 2> shells_;
  std::size_t active_ = 0;
};

}  // namespace

Story random_pager(Dice& dice) {
  return PagerProgram(dice).run();
}

Story random_monitor(Dice& dice) {
  return MonitorProgram(dice).run();
}

Story random_chat(Dice& dice) {
  return ChatProgram(dice).run();
}

Story random_multiplexer(Dice& dice) {
  return MultiplexerProgram(dice).run();
}

}  // namespace castdedup::testing
