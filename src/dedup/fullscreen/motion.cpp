#include "dedup/fullscreen/motion.hpp"

#include <algorithm>
#include <unordered_set>

#include "dedup/matching/likeness.hpp"
#include "dedup/thresholds.hpp"
#include "dedup/typing.hpp"

namespace castdedup {
namespace {

using Entry = Scroll::Entry;

class Describer {
 public:
  Describer(const Frame& frame, const Band& band, const Fit& fit) : frame_(frame), band_(band), fit_(fit) {}

  Motion describe() && {
    motion_.edited_from.resize(band_.texts.size());
    revealed_ = band_.uncovered;
    follow_matches();
    typing_ = is_typing();
    grows_beneath_ = grows_in_place_below(left_top_.end);
    motion_.refreshed = is_dashboard_tick();
    motion_.scrolled_up = !motion_.refreshed && (band_.scrolled > 0 || has_left_top());
    motion_.turned_page = !motion_.refreshed && is_new_page();
    find_edits();
    const bool draws_over = std::any_of(fit_.alignment.gaps.begin(), fit_.alignment.gaps.end(),
                                        [&](const auto& gap) { return keyed_rows(band_, gap.new_lines) > 0; });
    motion_.overlay = draws_over && (!motion_.turned_page || band_.rows.begin > thresholds::kEdgeRows);
    for (Motion::Vanished& vanished : motion_.vanished) {
      const Entry& entry = *vanished.entry;
      vanished.stays = stays(entry);
      vanished.covered = motion_.overlay && !has_scrolled_away(entry);
    }
    motion_.streaming =
        motion_.scrolled_up || (!typing_ && !covers_settled_text() && !motion_.turned_page && !band_.entries.empty());
    return std::move(motion_);
  }

 private:
  void follow_matches() {
    std::unordered_set<const Entry*> matched;
    for (std::size_t i = 0; i < fit_.window.size(); ++i) {
      const Alignment::Fate& fate = fit_.alignment.fates[i];
      const Entry& entry = *fit_.window[i];
      if (!fate.successor) continue;
      matched.insert(&entry);
      const std::size_t row = band_.rows.begin + *fate.successor;
      if (fate.shown == 0) continue;
      if (!entry.place) {
        revealed_ += entry.covered_at ? 1 : 0;
        returned_ = true;
      } else if (entry.keystrokes >= thresholds::kBoxKeystrokes && row + 1 < *entry.place) {
        // What was typed jumps from its box into the text, and pushes nothing out.
        continue;
      } else if (row < *entry.place) {
        if (moved_up_++ == 0) left_top_ = {top_of_run(row), *entry.place};
        // A heading may stick to the top while the rows beneath it go.
        if (row <= thresholds::kEdgeRows) left_top_.end = *entry.place;
      } else if (row > *entry.place) {
        ++moved_down_;
        left_bottom_ = {*entry.place + 1, row + 1};
      }
    }
    for (const auto entry : band_.entries) {
      if (!matched.contains(&*entry)) motion_.vanished.push_back({entry});
    }
  }

  std::size_t top_of_run(std::size_t row) const {
    while (row > band_.rows.begin && !has_key(frame_.rows[row - 1].text())) --row;
    return row;
  }

  /// Low on the screen, rows also move up when a spinner above them goes or a menu gets shorter.
  bool has_left_top() const {
    return !left_top_.empty() &&
           (left_top_.begin < frame_.rows.size() / 2 || (moved_up_ >= thresholds::kScrolledRows && !grows_beneath_));
  }

  bool grows_in_place_below(std::size_t row) const {
    return !band_.resized && std::any_of(band_.entries.begin(), band_.entries.end(), [&](auto entry) {
      const std::string_view now = frame_.rows[*entry->place].text();
      return entry->place > row && !entry->text().empty() && now != entry->text() && now.starts_with(entry->text());
    });
  }

  bool is_typing() const {
    return std::any_of(band_.entries.begin(), band_.entries.end(), [&](auto entry) {
      return !band_.resized && !entry->text().empty() && is_keystroke(entry->text(), frame_.rows[*entry->place].text());
    });
  }

  /// A dialog that closes also lets the text down, but then the rows that it replaced come back beneath.
  bool has_left_bottom() const {
    return moved_down_ > 0 && keyed_rows(band_, fit_.alignment.gaps.back().new_lines) <= 1;
  }

  bool has_scrolled_away(const Entry& entry) const {
    const auto inside = [&](LineRange range) { return *entry.place >= range.begin && *entry.place < range.end; };
    const bool stood = frame_.moment.time - entry.changed >= thresholds::kStood;
    return (inside(left_top_) && has_left_top()) ||
           (inside(left_bottom_) && has_left_bottom() && (stood || entry.paged));
  }

  bool is_dashboard_tick() const {
    if (band_.resized || band_.texts.size() <= thresholds::kEditedLines) return false;
    Texts old_rows(band_.texts.size());
    for (const auto entry : band_.entries) old_rows[*entry->place - band_.rows.begin] = entry->text();
    int changed = 0;
    for (std::size_t row = 0; row < old_rows.size(); ++row) {
      if (has_key(old_rows[row]) && !key_of(band_.texts[row]).starts_with(key_of(old_rows[row]))) ++changed;
    }
    const int keyed = keyed_rows(band_, {0, band_.texts.size()});
    if (changed <= static_cast<int>(thresholds::kEditedLines) || moved_up_ * 2 > keyed) return false;
    // A table that is sorted anew shares few rows with the last, but the figures above it give it away.
    const bool resorted = changed * 2 > keyed && count_new_figures(old_rows, band_.texts) >= thresholds::kNewFigures;
    return resorted || (band_.scrolled == 0 && revealed_ == 0 && !returned_ && is_refresh(old_rows, band_.texts));
  }

  bool is_new_page() const {
    std::size_t overwritten = 0;
    for (const Motion::Vanished& vanished : motion_.vanished) {
      const Entry& entry = *vanished.entry;
      if (!has_scrolled_away(entry) && !is_restless(entry)) overwritten += key_of(entry.text()).size();
    }
    const auto keyed =
        std::count_if(band_.entries.begin(), band_.entries.end(), [](auto entry) { return has_key(entry->text()); });
    return overwritten * 2 > band_.screen_keys && keyed > 1;
  }

  void find_edits() {
    Texts old_rows;
    for (const Motion::Vanished& vanished : motion_.vanished) {
      old_rows.push_back(has_scrolled_away(*vanished.entry) && !motion_.refreshed ? "" : vanished.entry->text());
    }
    Texts new_rows = band_.texts;
    for (std::size_t row = 0; row < new_rows.size(); ++row) {
      if (fit_.alignment.origins[row]) new_rows[row] = {};
    }
    const auto forms = later_forms(old_rows, new_rows);
    for (std::size_t i = 0; i < forms.size(); ++i) {
      const auto entry = motion_.vanished[i].entry;
      if (!forms[i] || motion_.edited_from[*forms[i]]) continue;
      const std::size_t row = band_.rows.begin + *forms[i];
      const bool in_place = entry->place == row;
      const bool at_edge = (row == 0 || row + thresholds::kEdgeRows >= frame_.rows.size()) && !entry->settled;
      // Real text is full of lines that are alike, so a page or a settled row needs more than likeness.
      if (motion_.refreshed || (motion_.turned_page ? in_place && at_edge : in_place || !entry->settled)) {
        motion_.edited_from[*forms[i]] = entry;
        edited_.insert(&*entry);
      }
    }
  }

  bool is_restless(const Entry& entry) const {
    const bool just_changed = frame_.moment.time - entry.changed < thresholds::kStood;
    return entry.overlaid || entry.is_copy || entry.ticking ||
           (entry.edits >= thresholds::kRestlessEdits && just_changed);
  }

  /// What stands beneath the row being typed, the rule above it, and suggestions that came with the typing.
  bool belongs_to_input_box(const Entry& entry) const {
    const auto typed = std::find_if(band_.entries.rbegin(), band_.entries.rend(), [](auto each) {
      return each->keystrokes >= thresholds::kTypedKeystrokes && !each->settled;
    });
    if (typed == band_.entries.rend() || &**typed == &entry) return false;
    const Entry& input = **typed;
    return entry.place > input.place || (entry.row.line.shown >= input.row.line.shown && !entry.streamed) ||
           (*entry.place + 1 == input.place && !has_key(entry.text()));
  }

  bool covers_settled_text() const {
    return std::any_of(motion_.vanished.begin(), motion_.vanished.end(),
                       [](const Motion::Vanished& each) { return each.entry->settled && has_key(each.entry->text()); });
  }

  bool is_quoted_as_heading(const Entry& entry) const {
    if (*entry.place >= std::min(thresholds::kEdgeRows, frame_.rows.size()) || entry.is_copy) return false;
    const std::string_view heading = frame_.rows[*entry.place].text();
    return motion_.scrolled_up && heading.ends_with("…") && has_key(heading) &&
           key_of(entry.text()).starts_with(key_of(heading));
  }

  bool stays(const Entry& entry) const {
    if (is_quoted_as_heading(entry)) return true;
    if (motion_.refreshed || edited_.contains(&entry) || is_restless(entry)) return false;
    if (has_scrolled_away(entry)) return true;
    // What covered rows that now show again was a dialog, however large.
    const bool uncovers = revealed_ > 0 && !entry.paged;
    const bool is_prompt_row = *entry.place + 1 == frame_.rows.size() && !has_key(entry.text());
    if (motion_.turned_page && !uncovers && !is_prompt_row && !belongs_to_input_box(entry)) return true;
    // A program can show a streamed row twice for a moment, while it moves it from its live area into its history.
    const bool doubled = band_.scrolled == 0 && key_of(entry.text()).size() >= thresholds::kShortestMatch &&
                         frame_.moment.time - entry.changed < thresholds::kStood &&
                         std::any_of(frame_.rows.begin(), frame_.rows.end(),
                                     [&](const FrameRow& row) { return row.text() == entry.text(); });
    const bool under_overlay =
        entry.streamed && motion_.overlay && !motion_.scrolled_up && (typing_ || covers_settled_text());
    return (entry.settled || under_overlay) && has_key(entry.text()) && !doubled;
  }

  const Frame& frame_;
  const Band& band_;
  const Fit& fit_;
  int moved_up_ = 0;
  int moved_down_ = 0;
  int revealed_ = 0;
  bool returned_ = false;
  bool typing_ = false;
  /// A row beneath those that moved up has grown where it stands: they are suggestions for it.
  bool grows_beneath_ = false;
  /// Where the rows stood that a move up, or down, has pushed out.
  LineRange left_top_;
  LineRange left_bottom_;
  std::unordered_set<const Entry*> edited_;
  Motion motion_;
};

}  // namespace

Motion describe_motion(const Frame& frame, const Band& band, const Fit& fit) {
  return Describer(frame, band, fit).describe();
}

}  // namespace castdedup
