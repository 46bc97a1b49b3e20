#include "secrets/redaction.hpp"

#include <algorithm>

#include "secrets/lookout.hpp"
#include "secrets/rests.hpp"
#include "secrets/scan.hpp"
#include "secrets/trail.hpp"

namespace castdedup {
namespace {

/// It bounds the work.
constexpr int kMostRounds = 3;

/// OSC 52 sets the clipboard in Base64, in which no piece can be recognised.
void find_clipboards(std::string_view output, std::vector<bool>& found) {
  static const Rules clipboard({{.pattern = Pattern(R"((?m)^\]?52;\w*;([A-Za-z\d+/=]+)$)")}});
  for (const SecretMatch& match : SecretMatcher(clipboard).find(output))
    std::fill_n(found.begin() + static_cast<std::ptrdiff_t>(match.begin), match.end - match.begin, true);
}

class Redaction final : public Censor {
 public:
  Redaction(const std::function<CastReader()>& open, Rules rules, bool threads) : rules_(std::move(rules)) {
    CastReader reader = open();
    scan_ = scan(reader, rules_, threads);
    events_ = reader.position().events;
    // A rest may have been shown before it was known for one.
    for (int round = 0; round < kMostRounds && !scan_.findings.empty() && trace(open(), threads);) ++round;
  }

  std::size_t secrets() const override { return scan_.findings.size(); }
  std::string mask(std::string_view text) const override { return masked(text, rules_, scan_.pieces); }

  void mask(Event& event, std::string& storage) const override {
    // A recording may have grown since it was scanned.
    if (event.kind == EventKind::Input || event.kind == EventKind::Unknown || event.index >= events_) {
      event = {.time = event.time, .index = event.index};
    } else if (event.kind != EventKind::Output) {
      event.data = storage = mask(event.data);
    } else if (event.index < ends_.size()) {
      const ByteOffset start = event.index == 0 ? 0 : ends_[event.index - 1];
      const auto is_marked = [&](std::size_t byte) { return start + byte < marks_.size() && marks_[start + byte]; };
      event.data = storage = masked(event.data, is_marked);
    }
  }

 private:
  /// Returns whether it has learnt the rest of a secret.
  bool trace(CastReader reader, bool threads) {
    bool has_learnt = false;
    Trail trail(scan_.pieces);
    const Looking looking{.is_traced = true, .threads = threads};
    ends_ = look_through(reader, rules_, looking, [&](const Glimpse& glimpse, std::span<const SecretMatch> matches) {
      std::vector<bool> found = scan_.pieces.find(glimpse.text, matches);
      for (const std::string_view rest : find_rests(glimpse, found)) {
        scan_.pieces.add(rest);
        has_learnt = true;
      }
      if (glimpse.medium == Medium::Output) find_clipboards(glimpse.text, found);
      for (std::size_t byte = 0; byte < glimpse.offsets.size(); ++byte) {
        if (found[byte]) mark(glimpse.offsets[byte]);
      }
      if (glimpse.medium != Medium::Screen || glimpse.is_guess) return;
      for (const ByteOffset offset : trail.follow(glimpse, found)) mark(offset);
    });
    return has_learnt;
  }

  void mark(ByteOffset offset) {
    if (offset == kNoOffset) return;
    if (offset >= marks_.size()) marks_.resize(offset + 1);
    marks_[offset] = true;
  }

  Rules rules_;
  Scan scan_;
  std::uint32_t events_ = 0;
  /// Where each event's output ends, and for each byte of output whether it is masked.
  std::vector<ByteOffset> ends_;
  std::vector<bool> marks_;
};

}  // namespace

std::shared_ptr<const Censor> plan_redaction(const std::function<CastReader()>& open, const Rules& rules,
                                             bool threads) {
  return std::make_shared<Redaction>(open, rules, threads);
}

}  // namespace castdedup
