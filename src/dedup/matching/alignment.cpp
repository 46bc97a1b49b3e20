#include "dedup/matching/alignment.hpp"

#include <algorithm>

#include "dedup/matching/matches.hpp"
#include "dedup/thresholds.hpp"

namespace castdedup {
namespace {

/// The part of a match that lies in one old line and one new line. Offsets count from the lines' keys.
struct Link {
  std::size_t old_line = 0;
  std::size_t new_line = 0;
  std::size_t old_offset = 0;
  std::size_t new_offset = 0;
  std::size_t length = 0;
  bool opens_match = false;
  bool closes_match = false;
};

class Aligner {
 public:
  Aligner(const Texts& old_lines, const Texts& new_lines)
      : old_lines_(old_lines), new_lines_(new_lines), old_keys_(old_lines), new_keys_(new_lines) {
    for (std::size_t line = 0; line < old_lines.size(); ++line) {
      result_.fates.push_back({.key_length = old_keys_.key(line).size(), .to = old_lines[line].size()});
    }
    result_.origins.resize(new_lines.size());
  }

  Alignment align() && {
    for (const Match& found : find_matches(old_keys_, new_keys_)) {
      const Match match = trimmed(found);
      for (std::size_t done = 0; done < match.length;) {
        const Link link = link_at(match, done);
        done += link.length;
        if (!is_accident(link)) add(link);
      }
    }
    close_gap(old_lines_.size(), new_lines_.size(), false);
    return std::move(result_);
  }

 private:
  /// Without the few characters by which it runs into a neighbouring new line, in the middle of an old one.
  Match trimmed(Match match) const {
    constexpr std::size_t kChanceLength = 3;
    const Link first = link_at(match, 0);
    if (first.length <= kChanceLength && !first.closes_match && first.old_offset > 0 && first.new_offset > 0) {
      match = {match.before + first.length, match.after + first.length, match.length - first.length};
    }
    const std::size_t last_line = new_keys_.line_at(match.after_end() - 1);
    const std::size_t overrun = match.after_end() - new_keys_.start(last_line);
    const bool ends_an_old_line = old_keys_.start(old_keys_.line_at(match.before_end())) == match.before_end();
    if (overrun <= kChanceLength && overrun < std::min(match.length, new_keys_.key(last_line).size()) &&
        !ends_an_old_line) {
      match.length -= overrun;
    }
    return match;
  }

  Link link_at(const Match& match, std::size_t done) const {
    Link link{old_keys_.line_at(match.before + done), new_keys_.line_at(match.after + done)};
    link.old_offset = match.before + done - old_keys_.start(link.old_line);
    link.new_offset = match.after + done - new_keys_.start(link.new_line);
    link.length = std::min({match.length - done, old_keys_.key(link.old_line).size() - link.old_offset,
                            new_keys_.key(link.new_line).size() - link.new_offset});
    link.opens_match = done == 0;
    link.closes_match = done + link.length == match.length;
    return link;
  }

  /// A match runs on for a few characters into lines that only happen to start or end alike.
  bool is_accident(const Link& link) const {
    if (link.length == old_keys_.key(link.old_line).size()) return false;
    const bool ragged_start = link.opens_match && link.old_offset > 0 && !starts_inside(link);
    const bool ragged_end = link.closes_match && !ends_old_line(link) && !stops_inside(link);
    // More of the line matched before or will after, in the neighbouring row of the new text.
    const bool goes_on = (!link.opens_match && link.old_offset > 0) || (!link.closes_match && !ends_old_line(link));
    return (ragged_start || ragged_end) && !goes_on && link.length * 2 < old_keys_.key(link.old_line).size();
  }

  bool ends_old_line(const Link& link) const {
    return link.old_offset + link.length == old_keys_.key(link.old_line).size();
  }

  /// Whether the old line could have been wrapped after this much of its key.
  bool can_break(const Link& link, std::size_t key_length) const {
    const std::string_view text = old_lines_[link.old_line];
    return link.length >= thresholds::kShortestMatch || text.substr(cut_position(text, key_length)).starts_with(' ');
  }

  bool starts_inside(const Link& link) const {
    return link.opens_match && link.old_offset > 0 && link.new_offset == 0 && can_break(link, link.old_offset);
  }

  bool stops_inside(const Link& link) const {
    return link.closes_match && !ends_old_line(link) &&
           link.new_offset + link.length == new_keys_.key(link.new_line).size() &&
           can_break(link, link.old_offset + link.length);
  }

  void add(const Link& link) {
    close_gap(link.old_line, link.new_line, true);
    Alignment::Fate& fate = result_.fates[link.old_line];
    const std::string_view text = old_lines_[link.old_line];
    if (!fate.successor && starts_inside(link)) fate.from = cut_position(text, link.old_offset);
    fate.to = stops_inside(link) ? cut_position(text, link.old_offset + link.length) : text.size();
    fate.broken |= fate.shown > 0 && link.opens_match;
    fate.shown += link.length;
    result_.matched += link.length;
    pair(link.old_line, link.new_line);
    next_old_ = link.old_line + 1;
    next_new_ = link.new_line + 1;
  }

  void pair(std::size_t old_line, std::size_t new_line) {
    if (!result_.fates[old_line].successor) result_.fates[old_line].successor = new_line;
    if (!result_.origins[new_line]) result_.origins[new_line] = old_line;
  }

  /// Blank lines, rules and borders have no key, so they match by standing beside lines that do.
  bool pair_keyless(std::size_t old_line, std::size_t new_line) {
    const bool alike = old_keys_.key(old_line).empty() && new_keys_.key(new_line).empty() &&
                       old_lines_[old_line].empty() == new_lines_[new_line].empty();
    if (alike) pair(old_line, new_line);
    return alike;
  }

  void close_gap(std::size_t old_end, std::size_t new_end, bool before_match) {
    LineRange olds{std::min(next_old_, old_end), old_end};
    LineRange news{std::min(next_new_, new_end), new_end};
    const bool after_match = !result_.gaps.empty();
    while (after_match && !olds.empty() && !news.empty() && pair_keyless(olds.begin, news.begin)) {
      ++olds.begin, ++news.begin;
    }
    while (before_match && !olds.empty() && !news.empty() && pair_keyless(olds.end - 1, news.end - 1)) {
      --olds.end, --news.end;
    }
    if (!after_match || !before_match || !olds.empty() || !news.empty()) result_.gaps.push_back({olds, news});
  }

  const Texts& old_lines_;
  const Texts& new_lines_;
  KeyText old_keys_;
  KeyText new_keys_;
  std::size_t next_old_ = 0;
  std::size_t next_new_ = 0;
  Alignment result_;
};

}  // namespace

Alignment align(const Texts& old_lines, const Texts& new_lines) {
  return Aligner(old_lines, new_lines).align();
}

}  // namespace castdedup
