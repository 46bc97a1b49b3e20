#include "quote/search.hpp"

#include <re2/re2.h>

#include <deque>
#include <utility>

#include "render/text_lines.hpp"

namespace castdedup {
namespace {

/// Its first group is the match.
Pattern pattern_for(const SearchOptions& options) {
  std::string any;
  for (const std::string& patterns : options.patterns) {
    // As in grep, each line is a pattern.
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
      end = patterns.find('\n', start);
      const std::string one = patterns.substr(start, end - start);
      any += (any.empty() ? "(?:" : "|(?:") +
             (options.is_fixed ? RE2::QuoteMeta(one) : Pattern::checked(one).source()) + ')';
    }
  }
  any = '(' + any + ')';
  if (options.whole_lines) any = '^' + any + '$';
  if (options.whole_words) any = R"((?:^|[^\pL\pN_]))" + any + R"((?:$|[^\pL\pN_]))";
  return Pattern::checked(options.ignores_case ? "(?i)" + any : any);
}

}  // namespace

Search::Search(SearchOptions options) : options_(std::move(options)), pattern_(pattern_for(options_)) {}

std::vector<FoundLine> Search::in(const Document& document) const {
  std::vector<FoundLine> found;
  std::deque<FoundLine> waiting;
  std::size_t index = 0;
  std::size_t hits = 0;
  std::size_t context_due = 0;
  bool has_gap = true;
  const auto take = [&](FoundLine line) {
    line.follows_gap = std::exchange(has_gap, false);
    found.push_back(std::move(line));
  };
  for_each_text_line(document, {.superseded = options_.superseded},
                     [&](const Line& line, const Superseded* superseded) {
                       const bool is_hit = hits < options_.most && pattern_.is_in(line.text()) != options_.inverts;
                       const FoundLine here{line, superseded ? index : index++, superseded, !is_hit};
                       if (is_hit) {
                         for (; !waiting.empty(); waiting.pop_front()) take(waiting.front());
                         take(here);
                         ++hits;
                         context_due = options_.after;
                       } else if (context_due > 0) {
                         take(here);
                         --context_due;
                       } else if (waiting.push_back(here); waiting.size() > options_.before) {
                         waiting.pop_front();
                         has_gap = true;
                       }
                     });
  return found;
}

}  // namespace castdedup
