#include "verify/verify.hpp"

#include <algorithm>
#include <unordered_set>

#include "verify/neighbours.hpp"
#include "verify/presence.hpp"
#include "verify/reading.hpp"
#include "verify/spelling.hpp"
#include "verify/vocabulary.hpp"

namespace castdedup {
namespace {

struct Checks final : Testimony {
  explicit Checks(const Document& document) : presence(document), neighbours(document), vocabulary(document) {}

  void owed(const Sighting& sighting) override { presence.owed(sighting); }
  void erased(Time time) override {
    presence.erased(time);
    reading.turn_page();
  }
  void returned(const std::vector<std::string>& rows) override { reading.pass_over(rows); }
  void shown(std::string_view row, std::string_view after) override { vocabulary.shown(row, after); }
  void scrolled(std::string_view row, bool wrapped, int top, Time time) override {
    reading.scrolled(row, wrapped, top, time);
  }
  void frame(const std::vector<ScreenRow>& rows, Time time) override { reading.frame(rows, time); }

  Presence presence;
  Neighbours neighbours;
  Reading reading{neighbours};
  Vocabulary vocabulary;
};

}  // namespace

Verification verify(CastReader& reader, const Document& document) {
  Checks checks(document);
  witness(reader, checks);
  checks.reading.finish();
  Verification result = std::move(checks.presence).finish();
  std::vector<MissingLine>& missing = result.missing;
  for (MissingLine& line : std::move(checks.neighbours).finish()) missing.push_back(std::move(line));
  std::stable_sort(missing.begin(), missing.end(),
                   [](const MissingLine& a, const MissingLine& b) { return a.time < b.time; });
  std::unordered_set<std::size_t> listed;
  std::erase_if(missing, [&](const MissingLine& line) { return !listed.insert(symbols_hash(line.text)).second; });
  result.invented = std::move(checks.vocabulary).invented();
  return result;
}

}  // namespace castdedup
