#include "verify/verify.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "text/unicode.hpp"
#include "verify/text_index.hpp"
#include "verify/witness.hpp"

namespace castdedup {
namespace {

using Edge = TextIndex::Edge;
using Place = Sighting::Place;

enum class Found { InDocument, Superseded, Nowhere };

/// The parts of a row that borders and wide gaps set apart: a side panel shares its rows with other text.
std::vector<std::string_view> cells_apart(std::string_view row) {
  std::vector<std::string_view> parts;
  const char* start = row.data();
  for (std::string_view rest = row; !rest.empty();) {
    const char* const here = rest.data();
    const char32_t character = take_character(rest);
    const bool divides = character == '|' || is_border(character) || (character == ' ' && rest.starts_with(' '));
    if (divides) parts.emplace_back(std::exchange(start, rest.data()), here);
  }
  parts.emplace_back(start, row.data() + row.size());
  return parts;
}

bool fills_row(const Sighting& sighting) {
  return !sighting.before_any_redraw && text_width(sighting.text) * 4 > sighting.cols * 3;
}

class Verifier {
 public:
  explicit Verifier(const Document& document) {
    for (const Line& line : document.lines) lines_.add(line.text());
    for (const Superseded& entry : document.superseded) {
      for (const Line& line : entry.lines) superseded_.add(line.text());
      if (entry.frames) frame_runs_[entry.time] = std::max(frame_runs_[entry.time], entry.frames->end_time);
    }
  }

  void see(const Sighting& sighting) {
    const Spelling spelling(sighting.text);
    if (spelling.letters.empty()) return;
    const auto [entry, is_new] = known_.try_emplace(std::hash<std::string>()(spelling.letters));
    Known& known = entry->second;
    if (is_new) known.found = look_up(sighting, spelling);
    follows_full_row_ = fills_row(sighting);
    if (sighting.before_any_redraw && ++known.copies == 2)
      repeated_.push_back({sighting.time, std::string(sighting.text)});
    if (known.found == Found::InDocument) {
      ++result_.in_document;
    } else if (known.found == Found::Superseded ||
               (sighting.place != Place::ScrolledOff && in_frame_run(sighting.time))) {
      ++result_.superseded;
    } else if (!std::exchange(known.reported, true)) {
      result_.missing.push_back({sighting.time, std::string(sighting.text)});
    }
  }

  /// Lines that were shown several times with no erasure between must all be there.
  Verification finish() && {
    for (MissingLine& line : repeated_) {
      const std::string letters = Spelling(line.text).letters;
      const Known& known = known_[std::hash<std::string>()(letters)];
      if (known.reported || lines_.count(letters, known.copies) == known.copies) continue;
      if (!superseded_.contains(letters, Edge::Word, Edge::Anything)) result_.missing.push_back(std::move(line));
    }
    return std::move(result_);
  }

 private:
  struct Known {
    Found found = Found::Nowhere;
    std::uint32_t copies = 0;
    bool reported = false;
  };

  Found find(std::string_view letters, Edge start, Edge end) {
    if (letters.empty() || lines_.contains(letters, start, end)) return Found::InDocument;
    return superseded_.contains(letters, start, end) ? Found::Superseded : Found::Nowhere;
  }

  Found look_up(const Sighting& sighting, const Spelling& spelling) {
    const std::string_view letters = spelling.letters;
    // A row that is nearly full may have been broken in mid-word, and so may the row before it. A line that was
    // still on the screen may have been unfinished.
    const bool may_be_broken = fills_row(sighting);
    const bool may_go_on = sighting.place == Place::AtClear || sighting.place == Place::Alternate;
    const Edge start =
        may_be_broken || follows_full_row_ || sighting.place == Place::Alternate ? Edge::Anything : Edge::Word;
    const Edge end = may_be_broken || may_go_on ? Edge::Anything : Edge::Word;
    Found found = find(letters, start, end);
    // Wrapped anew, its two parts may have gone different ways.
    for (auto word = spelling.word_starts.rbegin(); found == Found::Nowhere && *word > 0; ++word) {
      found = find(letters.substr(0, *word), start, Edge::Line);
      if (found != Found::Nowhere) found = std::max(found, find(letters.substr(*word), Edge::Line, end));
    }
    if (found != Found::Nowhere || sighting.place != Place::Alternate) return found;
    found = Found::InDocument;
    for (const std::string_view part : cells_apart(sighting.text)) {
      found = std::max(found, find(Spelling(part).letters, start, end));
    }
    return found;
  }

  bool in_frame_run(Time time) const {
    const auto after = frame_runs_.upper_bound(time);
    return after != frame_runs_.begin() && time <= std::prev(after)->second;
  }

  TextIndex lines_;
  TextIndex superseded_;
  /// The end of each run, by its start.
  std::map<Time, Time> frame_runs_;
  /// By the hash of the letters.
  std::unordered_map<std::size_t, Known> known_;
  std::vector<MissingLine> repeated_;
  bool follows_full_row_ = false;
  Verification result_;
};

}  // namespace

Verification verify(CastReader& reader, const Document& document) {
  Verifier verifier(document);
  witness(reader, [&](const Sighting& sighting) { verifier.see(sighting); });
  return std::move(verifier).finish();
}

}  // namespace castdedup
