// Pagers, which wait behind a prompt in the last row, and scroll to page on or to jump.
#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "dedup/screens.hpp"
#include "verify/checking.hpp"

namespace castdedup::testing {
namespace {

constexpr std::string_view kErasePrompt = "\r\x1b[K";

/// Seven rows of text above a prompt.
Recording pager_at(int first, std::string_view prompt = ":") {
  return fullscreen(8).print(joined(grove(first, 7))).print(prompt).wait(2s);
}

std::string skip_to(int first, std::string_view prompt = ":") {
  return fmt::format("{}(jump)\n{}{}", kErasePrompt, joined(grove(first, 7)), prompt);
}

std::string scroll_back_to(const std::string& row) {
  return fmt::format("{}\x1b[H\x1bM{}{}\x1b[K:", kErasePrompt, row, go_to(7));
}

}  // namespace

TEST_CASE("a page that a pager jumps ahead to is there once, however often it does") {
  const std::string prompt = GENERATE(":", "\x1b[7m(END)\x1b[m");
  auto recording = pager_at(0, prompt);
  for (const int first : {9, 0, 9, 0}) recording.print(skip_to(first, prompt)).wait(2s);
  const Document document = clean_document(recording.print(kErasePrompt).print(kLeave));
  CHECK(times(joined(grove(0, 7)), text_of(document)) == 1);
  CHECK(times(joined(grove(9, 7)), text_of(document)) == 1);
  CHECK(missing_from(document, recording).empty());
}

TEST_CASE("the mark of a jump is no text that tells a page from its like") {
  auto recording = pager_at(0).print(kErasePrompt).print(joined(grove(7, 7)) + ":").wait(2s);
  recording.print(skip_to(3)).wait(2s).print(kErasePrompt);
  CHECK(clean_text(recording) == joined(grove(0, 14)));
}

TEST_CASE("a screenful that comes again is text if the pager has only paged on, or has scrolled further") {
  const std::string more = GENERATE("", "one\ntwo\n");
  auto recording = pager_at(0).print(kErasePrompt).print(more + joined(grove(0, 7)) + ":").wait(2s);
  CHECK(times("apple", recording) == 2);
}

TEST_CASE("output that goes on in the last row and fills the screen is no jump") {
  const auto runs_of = [](Recording recording, std::string_view prompt) {
    recording.print(joined(grove(0, 7))).print(prompt).wait(2s);
    return times("apple", recording.print("again\n" + joined(grove(0, 7))).print(prompt).wait(2s));
  };
  CHECK(runs_of(Recording(40, 8), ":") == 2);
  CHECK(runs_of(fullscreen(8), "half a line ") == 2);
  CHECK(runs_of(fullscreen(8), ":") == 1);
}

TEST_CASE("a screenful that follows a plain question is no jump") {
  auto recording = pager_at(0, "go on?").print(skip_to(0, "go on?")).wait(2s);
  CHECK(times("apple", recording) == 2);
}

TEST_CASE("a shell goes on beneath all that its pager has jumped to") {
  auto recording = Recording(40, 8).print(joined(grove(0, 7)) + ":").wait(2s).print(skip_to(9)).wait(2s);
  recording.print(skip_to(0)).wait(2s).print(kErasePrompt).print("$ ").wait(1s).type("exit\n");
  CHECK_THAT(clean_text(recording), Catch::EndsWith("peach grows in the orchard\n$ exit\n"));
}

TEST_CASE("a long line that a pager's prompt cuts short does not go on in it") {
  const auto text_with = [](std::string_view last_row) {
    auto recording = fullscreen(8).print(joined(grove(0, 6)) + letters(40) + " \b").print(last_row).wait(2s);
    return clean_text(recording.print(kLeave));
  };
  CHECK_THAT(text_with(":"), Catch::Contains(letters(40) + "\n"));
  CHECK_THAT(text_with("\x1b[7m(END)"), Catch::Contains(letters(40) + "\n"));
  CHECK_THAT(text_with("...."), Catch::Contains(letters(40) + "...."));
  CHECK_THAT(text_with("it \x1b[7mfailed"), Catch::Contains(letters(40) + "it failed"));
}

TEST_CASE("a key that a pager echoes just before it clears is no text") {
  const auto is_text = [](Time stood) {
    auto recording = pager_at(0).print(kErasePrompt).print(" ESCOC").wait(stood).clear();
    const Document document = clean_document(recording.print(joined(grove(8, 7)) + ":").wait(2s));
    CHECK(missing_from(document, recording).empty());
    return times("ESCOC", text_of(document)) > 0;
  };
  CHECK_FALSE(is_text(40ms));
  CHECK(is_text(50ms));
}

TEST_CASE("a line that a pager scrolls back to stays, though other text came before its page") {
  auto recording = pager_at(0).print(skip_to(9)).wait(2s).print(skip_to(0)).wait(2s).print(skip_to(9)).wait(2s);
  recording.print(scroll_back_to(grove(8, 1)[0])).wait(2s).print(kErasePrompt);
  if (GENERATE(false, true)) recording.print(joined(grove(15, 1)) + ":").wait(2s).print(kErasePrompt);
  CHECK_THAT(clean_text(recording), Catch::Contains(joined(grove(8, 8))));
}

TEST_CASE("a pager's last screen stays when its start is followed by other text, but a dialog does not") {
  const auto keeps_end = [](std::string_view mode) {
    auto recording = fullscreen(12).print(mode).print(lines(1, 20) + ":").wait(2s);
    recording.print(kErasePrompt).print(joined(grove(0, 6)) + ":").wait(500ms);
    recording.clear().print(lines(12, 20) + joined(plants(0, 2, " is made into jam and kept")) + ":").wait(2s);
    return times("fig", recording.print(kErasePrompt).print(lines(31, 40) + ":").wait(2s)) > 0;
  };
  CHECK(keeps_end(""));
  CHECK_FALSE(keeps_end(kAskForPastes));
}

}  // namespace castdedup::testing
