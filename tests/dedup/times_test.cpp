#include <catch2/catch.hpp>

#include "dedup/key.hpp"
#include "support/files.hpp"
#include "support/screen_programs.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::testing {
namespace {

Time time_of(std::string_view text, const Recording& recording) {
  const Document document = clean_document(recording);
  const auto line = std::ranges::find(document.lines, text, &Line::text);
  REQUIRE(line != document.lines.end());
  return (*line).shown.time;
}

/// Plays a recording, and knows what `frame` shows and what has only just scrolled off.
class Witness : TerminalObserver {
 public:
  explicit Witness(CastReader reader) : reader_(std::move(reader)), terminal_(reader_.header().size, this) {}

  /// Times must not go back.
  Rows rows_at(Time time) {
    for (; next_ && next_->time <= time; next_ = reader_.next()) {
      if (next_->time > terminal_.now().time) scrolled_.clear();
      terminal_.play(*next_);
    }
    Rows rows = terminal_.now().time == time ? scrolled_ : Rows{};
    for (const Line& row : terminal_.screen().lines) rows.emplace_back(row.text());
    return rows;
  }

 private:
  void scrolled_out(const Row& row, const Margins& /*area*/, bool /*of_alternate*/) override {
    scrolled_.emplace_back(row.cells.text());
  }

  CastReader reader_;
  Terminal terminal_;
  std::optional<Event> next_ = reader_.next();
  Rows scrolled_;
};

/// Whether the rows have a line's first eight letters; or one has, up to a wall or a wide gap, all that there was of
/// it.
bool show_beginning(const Rows& rows, std::string_view line) {
  const auto is_begun_in = [&](std::string_view row) {
    const std::size_t start = dedup::text_offset(row, 1);
    const std::string begun = dedup::key_of(row.substr(0, std::min(row.find("│", start), row.find("    ", start))));
    return !row.empty() && (line.starts_with(row) || (!begun.empty() && dedup::key_of(line).starts_with(begun)));
  };
  const auto letters_of = dedup::has_words(line) ? dedup::words_of : dedup::key_of;
  return letters_of(joined(rows)).find(letters_of(line).substr(0, 8)) != std::string::npos ||
         std::ranges::any_of(rows, is_begun_in);
}

Rows misdated(const std::string& cast) {
  CastReader reader = read_cast(cast);
  const Document document = convert(reader);
  std::vector<Line> lines(document.lines.begin(), document.lines.end());
  std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.shown.time; });
  Witness witness(read_cast(cast));
  Rows wrong;
  for (const Line& line : lines) {
    if (!show_beginning(witness.rows_at(line.shown.time), line.text()))
      wrong.push_back(std::to_string(to_seconds(line.shown.time)) + " " + std::string(line.text()));
  }
  return wrong;
}

}  // namespace

TEST_CASE("a row that is written over takes a new time") {
  const auto recording = Recording(20, 4).print("start\nThinking").wait(60s).print("\r\x1b[KDone.\n");
  CHECK(time_of("start", recording) == 0s);
  CHECK(time_of("Done.", recording) == 60s);
}

TEST_CASE("a line that grows, moves or is reprinted keeps its time") {
  auto recording = Recording(30, 3).wait(1s).print("An answer that").wait(1s).print(" streams in\n").wait(1s);
  recording.print("a\nb\nc\n").wait(1s).clear().print("An answer that streams in\na\nb\nc\nd\n");
  CHECK(time_of("An answer that streams in", recording) == 1s);
  CHECK(time_of("d", recording) == 4s);
}

TEST_CASE("a line that was wrapped anew has a time at which its own start was there") {
  auto recording = Recording(30, 5).print("the first words of an answer\n").wait(1s).print("and the next ones, which");
  recording.wait(1s).print(" came\n").wait(1s).print("later\n").wait(1s).resize(24, 5).clear();
  recording.print("the first words of an\nanswer and the next\nones, which came later\n");
  CHECK(time_of("the first words of an", recording) == 0s);
  CHECK(time_of("ones, which came later", recording) == 3s);
}

TEST_CASE("a row that a line wraps into dates it, unless that row is blank") {
  const auto time_with = [](const std::string& end) {
    auto recording =
        Recording(30, 5).print("the first words of a long talk").wait(2s).print(end + "\nmore of it is here\n");
    recording.wait(7s).print("a\nb\nc\n").wait(1s).resize(20, 5).clear();
    recording.print("the first words of\na long talk" + end + "\nmore of it is here\na\nb\nc\n");
    return clean_document(recording).lines[1].shown.time;
  };
  CHECK(time_with(" ") == 0s);
  CHECK(time_with("s") == 2s);
}

TEST_CASE("a command has the time of its Enter") {
  const auto recording =
      Recording(20, 4).print("$ ").wait(20s).type("ls").wait(700ms).print("\n").wait(1s).print("a\n");
  CHECK(time_of("$ ls", recording) == 21s);
}

TEST_CASE("the frame at a line's time shows its beginning, unless it scrolled off within that event") {
  const auto program = GENERATE(&random_story, &random_pager, &random_chat, &random_multiplexer);
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    CAPTURE(seed);
    CHECK_THAT(misdated(program(dice).recording.cast()), Catch::Equals(Rows{}));
  }
}

TEST_CASE("the frame at a line's time shows its beginning in real programs too") {
  const auto folder = GENERATE(as<std::string>(), "talks", "programs", "everyday", "truth");
  for (const auto& path : recordings_in(folder)) {
    INFO(path);
    const Rows wrong = misdated(read_file(path));
    CAPTURE(wrong);
    CHECK(wrong.empty());
  }
}

}  // namespace castdedup::testing
