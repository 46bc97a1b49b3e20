#include "dedup/primary/redraw.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

using Outcome = Comparison::Outcome;

void inherit(ShownLine& line, const ShownLine& origin) {
  line.line.shown = std::min(line.line.shown, origin.line.shown);
  line.typed |= origin.typed;
  line.entered |= origin.is_command();
  line.prompt |= origin.prompt;
}

class Merger {
 public:
  Merger(ShownLines& transcript, Stretch& stretch, const Comparison& comparison, SupersededLog& superseded)
      : transcript_(transcript),
        stretch_(stretch),
        comparison_(comparison),
        alignment_(comparison.alignment),
        superseded_(superseded),
        now_(stretch.opening->moment.time) {}

  Redraw merge() {
    mark_live_area();
    take_equal_lines();
    const auto window = transcript_.begin() + static_cast<std::ptrdiff_t>(comparison_.window);
    old_.assign(std::make_move_iterator(window), std::make_move_iterator(transcript_.end()));
    transcript_.erase(window, transcript_.end());
    for (std::size_t i = 0; i < alignment_.origins.size(); ++i) {
      if (const auto origin = alignment_.origins[i]) inherit(new_line(i), old_[*origin]);
    }

    auto gap = alignment_.gaps.begin();
    for (std::size_t i = 0; i < old_.size(); ++i) {
      while (gap != alignment_.gaps.end() && gap->old_lines.end <= i) ++gap;
      const Alignment::Fate& fate = alignment_.fates[i];
      take_new_lines(fate.successor ? *fate.successor : gap->new_lines.begin);
      settle(old_[i], comparison_.outcomes[i], fate);
    }
    take_new_lines(stretch_.lines.size() - comparison_.equal_lines);
    return result_;
  }

 private:
  ShownLine& new_line(std::size_t index) { return stretch_.lines[comparison_.equal_lines + index]; }

  /// When the burst is all that the stretch holds, the program repaints by redrawing. Its live area is then what
  /// this redraw added, and what was live before unless something new has come beneath it.
  void mark_live_area() {
    if (!stretch_.closing || stretch_.closing->overshoot > 0 || comparison_.burst_length < stretch_.lines.size())
      return;
    const Time end = stretch_.lines.back().last_written;
    // A page that fits on the screen and stands is there to be read; so is one whose time was flattened.
    const bool is_page = std::ssize(stretch_.lines) < stretch_.screen_rows && stretch_.end - end >= thresholds::kStood;
    if (is_page || stretch_.end == now_) return;
    bool new_beneath = false;
    for (std::size_t i = alignment_.origins.size(); i-- > 0;) {
      ShownLine& line = new_line(i);
      if (!has_key(line.text())) continue;
      const auto origin = alignment_.origins[i];
      const bool was_live = origin && transcript_[comparison_.window + *origin].provisional;
      const bool edited = origin && comparison_.outcomes[*origin] == Outcome::Edited;
      if (line.entered || end - line.last_written > thresholds::kStroke) break;
      if (origin && (new_beneath || (!was_live && !edited))) {
        if (new_beneath) break;
        continue;
      }
      line.provisional = true;
      new_beneath |= !origin;
    }
  }

  void take_equal_lines() {
    result_.start = comparison_.start;
    result_.copied = comparison_.equal_lines;
    auto old_line = transcript_.begin() + static_cast<std::ptrdiff_t>(comparison_.start);
    std::for_each_n(stretch_.lines.begin(), comparison_.equal_lines, [&](ShownLine& line) {
      inherit(line, *old_line);
      *old_line++ = std::move(line);
    });
  }

  void take_new_lines(std::size_t end) {
    for (; next_new_ < end; ++next_new_) {
      if (next_new_ == 0 && comparison_.equal_lines == 0) result_.start = transcript_.size();
      transcript_.push_back(std::move(new_line(next_new_)));
    }
  }

  void settle(ShownLine& line, Outcome outcome, const Alignment::Fate& fate) {
    switch (outcome) {
      case Outcome::Copied: ++result_.copied; break;
      case Outcome::Edited: return settle_edited(line, fate);
      case Outcome::Dismissed:
        ++result_.dismissed;
        superseded_.add(line.line, now_);
        break;
      case Outcome::Omitted: ++result_.omitted; [[fallthrough]];
      case Outcome::Earlier: line.provisional = false; transcript_.push_back(std::move(line));
    }
  }

  /// Where the burst starts or stops inside a line, the rest of that line stays.
  void settle_edited(const ShownLine& line, const Alignment::Fate& fate) {
    const auto keep = [&](std::size_t from, std::size_t to) {
      transcript_.push_back({slice_bytes(line.line, from, to), line.last_changed, line.last_written});
    };
    const bool cut_short = fate.to < line.text().size() && !line.provisional;
    ++result_.edited;
    if (fate.from > 0) keep(0, fate.from);
    if (cut_short) {
      while (next_new_ < alignment_.origins.size() &&
             alignment_.origins[next_new_] == &fate - alignment_.fates.data()) {
        take_new_lines(next_new_ + 1);
      }
      take_new_lines(*fate.successor + 1);
      keep(fate.to, line.text().size());
    }
    const std::size_t end = cut_short ? fate.to : line.text().size();
    if (fate.broken || key_of(line.text().substr(fate.from, end - fate.from)).size() > fate.shown)
      superseded_.add(line.line, now_);
  }

  ShownLines& transcript_;
  Stretch& stretch_;
  const Comparison& comparison_;
  const Alignment& alignment_;
  SupersededLog& superseded_;
  Time now_;
  std::vector<ShownLine> old_;
  std::size_t next_new_ = 0;
  Redraw result_;
};

}  // namespace

Redraw apply_redraw(ShownLines& transcript, Stretch& stretch, const Comparison& comparison, SupersededLog& superseded) {
  return Merger(transcript, stretch, comparison, superseded).merge();
}

std::string describe(const Redraw& redraw, const ShownLines& transcript) {
  const auto first = std::find_if(transcript.begin() + static_cast<std::ptrdiff_t>(redraw.start), transcript.end(),
                                  [](const ShownLine& line) { return has_key(line.text()); });
  const std::string_view opening = first == transcript.end() ? "" : first->text();
  return fmt::format(
      "redraw from \"{:.40}\": removed {} copied, {} edited and {} provisional lines, kept {} that it left out",
      opening.substr(std::min(opening.find_first_not_of(' '), opening.size())), redraw.copied, redraw.edited,
      redraw.dismissed, redraw.omitted);
}

}  // namespace castdedup
