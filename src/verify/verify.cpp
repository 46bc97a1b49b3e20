#include "verify/verify.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_set>

#include "verify/neighbours.hpp"
#include "verify/presence.hpp"
#include "verify/reading.hpp"
#include "verify/spelling.hpp"
#include "verify/vocabulary.hpp"

namespace castdedup {
namespace {

struct Checks final : Testimony {
  explicit Checks(const Document& document)
      : index(document.lines), presence(document, index), neighbours(document, index), vocabulary(document, index) {}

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
  void frame(const std::vector<ScreenRow>& rows, std::optional<int> cursor_row, bool is_alternate, Time time) override {
    reading.frame(rows, cursor_row, is_alternate, time);
  }

  LineIndex index;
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
  // These two end first, so that the last has their memory.
  std::vector<MissingLine> parted = Neighbours(std::move(checks.neighbours)).finish();
  std::vector<std::string> invented = Vocabulary(std::move(checks.vocabulary)).invented();
  Verification result = std::move(checks.presence).finish();
  result.invented = std::move(invented);
  std::vector<MissingLine>& missing = result.missing;
  std::ranges::move(parted, std::back_inserter(missing));
  std::stable_sort(missing.begin(), missing.end(),
                   [](const MissingLine& a, const MissingLine& b) { return a.time < b.time; });
  std::unordered_set<std::size_t> listed;
  std::erase_if(missing, [&](const MissingLine& line) { return !listed.insert(symbols_hash(line.text)).second; });
  return result;
}

}  // namespace castdedup
