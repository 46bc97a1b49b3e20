#include "verify/presence.hpp"

#include <algorithm>
#include <utility>

#include "text/ascii.hpp"
#include "verify/contents.hpp"
#include "verify/phrase_search.hpp"
#include "verify/spelling.hpp"

namespace castdedup {
namespace {

/// Fewer letters than this are found anywhere.
constexpr std::size_t kTellingLetters = 12;

/// The numbers of a doubt's phrases. It has 0 for a tick if it cannot be one.
struct Sought {
  std::uint32_t phrase = 0;
  CutEnds open_ends;
  std::uint32_t tick = 0;
};

/// What a tick has in common with the form that is kept. If that is only a short word or two, it must start a piece.
std::string tick_phrase(std::string_view piece) {
  std::string letters = letters_in(piece);
  const bool is_telling = letters.size() >= kTellingLetters || letters.find('0') != std::string::npos;
  return is_telling ? letters : '\n' + spaced_letters_in(piece);
}

void list_pieces(const Line& line, const auto& add) {
  for (const std::string_view piece : pieces_in(line.text())) add(symbols_hash(piece));
}

}  // namespace

Presence::Presence(const Document& document, const LineIndex& index)
    : document_(document),
      index_(index),
      in_parts_(document.lines.size(),
                [&](const auto& add) {
                  for (const Line& line : document.lines) {
                    const std::size_t whole = symbols_hash(line.text());
                    list_pieces(line, [&](std::size_t piece) {
                      if (piece != whole) add(piece);
                    });
                  }
                }),
      in_superseded_(count_superseded_lines(document), [&](const auto& add) {
        for_each_superseded(document, [&](const Line& line) { list_pieces(line, add); });
      }) {}

void Presence::owed(const Sighting& sighting) {
  const std::vector<std::string_view> pieces = pieces_in(sighting.text);
  bool is_superseded = false;
  bool is_doubted = false;
  for (const std::string_view piece : pieces) {
    const std::size_t identity = symbols_hash(piece);
    if (index_.find(identity) || in_parts_.contains(identity)) continue;
    is_superseded = true;
    if (in_superseded_.contains(identity)) continue;
    Doubted& doubted = doubted_[identity];
    doubted.cuts |= cuts_of(piece, sighting.text, sighting.cuts);
    if (std::exchange(sighting.is_brief ? doubted.was_brief : doubted.was_lasting, true)) continue;
    doubts_.push_back({std::string(piece), sighting.time, sighting.is_brief, sighting.scrolled_off});
    is_doubted = true;
  }
  if (!pieces.empty() && !is_doubted) ++(is_superseded ? result_.superseded : result_.in_document);
}

Verification Presence::finish() && {
  if (doubts_.empty()) return std::move(result_);
  PhraseSearch exact;
  PhraseSearch ticks;
  std::vector<Sought> phrases;
  phrases.reserve(doubts_.size());
  for (const Doubt& doubt : doubts_) {
    const std::string symbols = symbols_in(doubt.piece);
    CutEnds open_ends = doubted_.at(symbols_hash(doubt.piece)).cuts;
    // A last word may go on, since text is typed and streamed, but no number.
    open_ends.end |= !is_digit(symbols.back());
    phrases.push_back({exact.add(symbols), open_ends, may_be_tick(doubt) ? ticks.add(tick_phrase(doubt.piece)) : 0});
  }
  const auto read = [&](const Line& line) {
    exact.read(symbols_in(line.text()), joins_in(line.text()));
    ticks.read(letters_in(line.text()));
  };
  std::for_each(document_.lines.begin(), document_.lines.end(), read);
  std::vector<bool> is_in_lines;
  is_in_lines.reserve(phrases.size());
  for (const Sought& each : phrases) is_in_lines.push_back(exact.found(each.phrase, each.open_ends));
  for_each_superseded(document_, read);
  for_each_line(document_, [&](const Line& line) {
    for (const std::string_view piece : pieces_in(line.text())) ticks.read('\n' + spaced_letters_in(piece));
  });

  for (std::size_t i = 0; i < doubts_.size(); ++i) {
    const auto [phrase, open_ends, tick] = phrases[i];
    if (exact.found(phrase, open_ends) || (tick != 0 && ticks.found(tick))) {
      ++(is_in_lines[i] ? result_.in_document : result_.superseded);
    } else {
      result_.missing.push_back({doubts_[i].time, std::move(doubts_[i].piece)});
    }
  }
  return std::move(result_);
}

/// The top of a tall frame scrolls off, and the next frame follows an erasure.
bool Presence::may_be_tick(const Doubt& doubt) const {
  if (!doubt.is_brief || !doubt.scrolled_off) return doubt.is_brief;
  const auto erasure = std::lower_bound(erasures_.begin(), erasures_.end(), doubt.time);
  return erasure != erasures_.end() && *erasure - doubt.time < kLongestTick;
}

}  // namespace castdedup
