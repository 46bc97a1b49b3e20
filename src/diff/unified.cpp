#include "diff/unified.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "diff/line_diff.hpp"
#include "render/text.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

constexpr std::string_view kPlain;
constexpr std::string_view kBold = "1";
constexpr std::string_view kRed = "31";
constexpr std::string_view kGreen = "32";
constexpr std::string_view kCyan = "36";

/// Each pattern sees the whole text, so their order does not matter. Matches that touch become one.
std::string masked(std::string_view text, std::span<const Pattern> masks) {
  // No line holds it.
  constexpr char kMask = '\0';
  std::string result(text);
  for (const Pattern& mask : masks) {
    for (const std::string_view match : mask.find_all(text))
      std::fill_n(result.begin() + (match.data() - text.data()), match.size(), kMask);
  }
  const auto are_masks = [](char one, char next) { return one == kMask && next == kMask; };
  result.erase(std::unique(result.begin(), result.end(), are_masks), result.end());
  return result;
}

Lines masked(const Lines& lines, std::span<const Pattern> masks) {
  Lines texts;
  for (const Line& line : lines) texts.push_back(Line(masked(line.text(), masks)));
  return texts;
}

std::vector<Change> changes_between(const Lines& old_lines, const Lines& new_lines, std::span<const Pattern> masks) {
  if (masks.empty()) return diff_lines(old_lines, new_lines);
  return diff_lines(masked(old_lines, masks), masked(new_lines, masks));
}

/// As diff(1) writes it: from 1, and an empty range by the line before it.
std::string range_text(LineRange range) {
  if (range.size() == 1) return std::to_string(range.end);
  return fmt::format("{},{}", range.size() == 0 ? range.begin : range.begin + 1, range.size());
}

/// When the first of the lines appeared; for none, the line that they would follow.
std::string time_of(const Document& document, LineRange range) {
  const std::size_t number = range.size() > 0 ? range.begin + 1 : range.begin;
  return clock_time(number == 0 ? Time{} : document.lines[number - 1].shown.time);
}

class HunkWriter {
 public:
  HunkWriter(std::ostream& out, const Document& old_document, const Document& new_document, const DiffOptions& options)
      : out_(out), old_(old_document), new_(new_document), options_(options) {}

  void write_line(std::string_view color, std::string_view text) {
    out_ << (options_.color && !color.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", color, text) : text) << '\n';
  }

  void write_hunk(std::span<const Change> changes) {
    const Change& first = changes.front();
    const Change& last = changes.back();
    const std::size_t before = std::min(options_.context, first.old_lines.begin);
    const std::size_t after = std::min(options_.context, old_.lines.size() - last.old_lines.end);
    std::string heading =
        fmt::format("@@ -{} +{} @@", range_text({first.old_lines.begin - before, last.old_lines.end + after}),
                    range_text({first.new_lines.begin - before, last.new_lines.end + after}));
    std::string times_before;
    for (const Change& change : changes) {
      const std::string times = time_of(old_, change.old_lines) + " → " + time_of(new_, change.new_lines);
      if (times != times_before) heading.append(times_before.empty() ? " " : ", ").append(times);
      times_before = times;
    }
    write_line(kCyan, heading);

    std::size_t unchanged = first.old_lines.begin - before;
    for (const Change& change : changes) {
      write_lines(' ', kPlain, old_, {unchanged, change.old_lines.begin});
      write_lines('-', kRed, old_, change.old_lines);
      write_lines('+', kGreen, new_, change.new_lines);
      unchanged = change.old_lines.end;
    }
    write_lines(' ', kPlain, old_, {unchanged, unchanged + after});
  }

 private:
  void write_lines(char sign, std::string_view color, const Document& document, LineRange range) {
    for (std::size_t number = range.begin; number < range.end; ++number) {
      const Line& line = document.lines[number];
      const std::string time = options_.timestamps ? fmt::format("[{}] ", clock_time(line.shown.time)) : "";
      write_line(color, fmt::format("{}{}{}", sign, time, line.text()));
    }
  }

  std::ostream& out_;
  const Document& old_;
  const Document& new_;
  const DiffOptions& options_;
};

}  // namespace

bool write_diff(std::ostream& out, const DiffSide& old_side, const DiffSide& new_side, const DiffOptions& options) {
  const std::vector<Change> changes = changes_between(old_side.document.lines, new_side.document.lines, options.masks);
  const auto old_status = old_side.document.source.exit_status;
  const auto new_status = new_side.document.source.exit_status;
  const bool ends_otherwise = old_status && new_status && old_status != new_status;
  if (changes.empty() && !ends_otherwise) return false;
  HunkWriter writer(out, old_side.document, new_side.document, options);
  writer.write_line(kBold, "--- " + printable(old_side.name));
  writer.write_line(kBold, "+++ " + printable(new_side.name));
  const auto lie_apart = [&](const Change& one, const Change& next) {
    return (next.old_lines.begin - one.old_lines.end + 1) / 2 > options.context;
  };
  for (auto first = changes.begin(); first != changes.end();) {
    const auto last = std::adjacent_find(first, changes.end(), lie_apart);
    const auto end = last == changes.end() ? last : std::next(last);
    writer.write_hunk({first, end});
    first = end;
  }
  if (ends_otherwise) writer.write_line(kBold, fmt::format("exit status {} → {}", *old_status, *new_status));
  return true;
}

}  // namespace castdedup
