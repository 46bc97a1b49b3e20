// What terminal-cases.json does not cover: the faults of libtsm that the adapter guards, and what it adds.
#include <catch2/catch.hpp>

#include "base/limits.hpp"
#include "support/documents.hpp"
#include "support/repeated.hpp"
#include "terminal/terminal.hpp"

namespace castdedup::testing {
namespace {

/// Rows that scrolled off, each with `^` after it, then the screen's, each with `|`, or `+` if it wraps.
std::string shown(Size size, const std::string& bytes, bool held_rows) {
  struct History final : TerminalObserver {
    void scrolled_off(const Row& row) override { text.append(row.cells.text()) += '^'; }
    std::string text;
  } history;
  Terminal terminal(size, &history, {.held_rows = held_rows});
  terminal.feed(bytes);
  for (const SavedRow& row : terminal.snapshot().primary) {
    history.text.append(row.line.text()) += row.wrapped ? '+' : '|';
  }
  return history.text;
}

/// Also with every write sent through libtsm.
std::string shown(Size size, const std::string& bytes) {
  std::string text = shown(size, bytes, true);
  CHECK(shown(size, bytes, false) == text);
  return text;
}

Terminal after(const std::string& bytes) {
  Terminal terminal(Size{10, 2});
  terminal.feed(bytes);
  return terminal;
}

int column_after(const std::string& bytes) {
  return after(bytes).registers().cursor.col;
}

/// Three rows of letters, with side margins around the middle three columns.
const std::string kBetweenSides = "abcde\r\nfghij\r\nklmno\x1b[?69h\x1b[2;4s";

Line first_row(const std::string& bytes) {
  return after(bytes).screen().lines.front();
}

}  // namespace

TEST_CASE("a wide character in insert mode on one column is a replacement character") {
  CHECK(shown({1, 2}, "\x1b[4h漢") == "\ufffd||");
}

TEST_CASE("a back tab works after a wide character in the last columns") {
  CHECK(shown({10, 1}, "12345678漢\x1b[Zx") == "12345678x |");
}

TEST_CASE("only a region at the top row feeds history") {
  CHECK(shown({5, 3}, "a\r\nb\r\nc\x1b[2;3r\x1b[3H\n") == "a|c||");
  CHECK(shown({5, 3}, "a\r\nb\r\nc\x1b[1;2r\x1b[2H\n") == "a^b||c|");
  CHECK(shown({5, 3}, "a\r\nb\r\nc\x1b[1;2r\x1b[2S") == "a^b^||c|");
  CHECK(shown({5, 3}, "a\r\nb\r\nc\x1b[H\x1b[M") == "b|c||");
}

TEST_CASE("inserting a line on the last row moves no other") {
  CHECK(shown({5, 3}, "a\r\nb\r\nc\x1b[L") == "a|b||");
}

TEST_CASE("history has no cap") {
  CHECK(shown({2, 1}, repeated("a\r\n", 20'000)) == repeated("a^", 20'000) + "|");
}

TEST_CASE("a soft wrap survives a write over the row's last cell") {
  CHECK(shown({3, 2}, "abcd\x1b[1;3Hx") == "abx+d|");
  CHECK(shown({3, 2}, "abcd\x1b[1;3H\x1b[K") == "ab|d|");
}

TEST_CASE("marks and joiners move with their character") {
  CHECK(shown({9, 1}, "e\u0301👩\u200d💻\r\x1b[2@") == "  e\u0301👩\u200d💻|");
}

TEST_CASE("a character that is newer than libtsm's widths takes two columns") {
  CHECK(shown({3, 2}, "🥲ab") == "🥲a+b|");
}

TEST_CASE("writing over half of a wide character blanks the other half") {
  CHECK(shown({6, 1}, "漢字\x1b[2Gx") == " x字|");
  CHECK(shown({6, 1}, "漢字\x1b[2G\x1b[2P") == "  |");
}

TEST_CASE("queries and keyboard settings change nothing") {
  const std::string sequence =
      GENERATE("\x1b[?2026$p", "\x1b[>4;2m", "\x1b[?u", "\x1b[>1u", "\x1b[6n", "\x1b[2 q", "\x1b[3J", "\x1b]11;?\a",
               "\x1bP+q544e\x1b\\", "\x1b_Gf=100;AAAA\x1b\\", "\x1bktitle\x1b\\");
  CHECK(after("\x1b[1ma" + sequence + "b").snapshot() == after("\x1b[1mab").snapshot());
}

TEST_CASE("styles stay exact when many more pass through a cell than the engine keeps") {
  std::string bytes = "\x1b[31mab";
  for (int n = 0; n < 20'000; ++n) {
    bytes += "\b\x1b[38;2;0;" + std::to_string(n / 256) + ";" + std::to_string(n % 256) + "mx";
  }
  CHECK(first_row(bytes) == styled_line({{"a", {Color::palette(1)}}, {"x", {Color::rgb(19'999)}}}));
}

TEST_CASE("a link lasts until it is closed, whatever the style does") {
  const std::string url = "https://example.com/a;b" + std::string(200, 'c');
  CHECK(first_row("a\x1b]8;id=1;" + url + "\x1b\\b\x1b[0mc\x1b]8;;\ad\rA") ==
        styled_line({{"A"}, {"bc", {}, url}, {"d"}}));
}

TEST_CASE("a title is kept, without its control characters, and is not shown") {
  CHECK(after("\x1b]0;one\a").registers().title == "one");
  CHECK(after("\x1b]2;a;\rb\x1b\\").registers().title == "a;\ufffdb");
  CHECK(first_row("\x1b]0;one\a").empty());
}

TEST_CASE("concealed text is blanks") {
  CHECK(first_row("a\x1b[8mb漢\u0301\x1b[28mc").text() == "a   c");
}

TEST_CASE("bytes that are not UTF-8 cost only themselves") {
  CHECK(first_row("a\xe6\xbcz\x80z").text() == "a\ufffdz\ufffdz");
}

TEST_CASE("an OSC over the limit is dropped whole") {
  const std::string title(limits::kOscBytes - 2, 't');
  CHECK(after("\x1b]0;" + title + "\a").registers().title == title);
  CHECK(after("\x1b]0;" + title + "t\aok").snapshot() == after("ok").snapshot());
}

TEST_CASE("a control sequence over the limit is dropped whole") {
  const std::string zeros(limits::kCsiBytes - 1, '0');
  CHECK(first_row("\x1b[" + zeros + "2Cx").text() == "  x");
  CHECK(first_row("\x1b[" + zeros + "02Cx").text() == "x");
}

TEST_CASE("parameters over the limit are ignored") {
  CHECK(first_row("\x1b[" + std::string(limits::kCsiParameters - 1, ';') + "31;42mx") ==
        styled_line({{"x", {Color::palette(1)}}}));
}

TEST_CASE("a character keeps marks up to the limit") {
  CHECK(first_row("é" + repeated("\u0301", 100) + "x").text() ==
        "é" + repeated("\u0301", limits::kCharacterBytes / 2 - 1) + "x");
}

TEST_CASE("huge counts stop at the screen's edge") {
  const std::string huge = "ab\x1b[99999999999999999999";
  CHECK(shown({3, 2}, huge + "b") == "abb^bbb+bb|");
  CHECK(shown({3, 2}, huge + "S") == "ab^^||");
  CHECK(shown({3, 2}, huge + "T") == "||");
  CHECK(shown({3, 2}, huge + ";99999Hx") == "ab|  x|");
  CHECK(shown({3, 2}, huge + "D\x1b[65536P") == "||");
}

TEST_CASE("only the cells between side margins scroll, and what leaves at the top is history") {
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[3;2H\n") == "bcd^aghie|flmnj|k   o|");
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[2S") == "bcd^ghi^almne|f   j|k   o|");
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[1;2H\x1bM") == "a   e|fbcdj|kghio|");
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[2;3H\x1b[Lx") == "abcde|fx  j|kghio|");
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[2;3H\x1b[9M") == "abcde|f   j|k   o|");
}

TEST_CASE("outside the side margins nothing scrolls or shifts") {
  const std::string sequence = GENERATE("\x1b[3;5H\n", "\x1b[H\x1bM", "\x1b[L", "\x1b[M", "\x1b[@", "\x1b[1;5H\x1b[P");
  CHECK(shown({5, 3}, kBetweenSides + sequence) == "abcde|fghij|klmno|");
}

TEST_CASE("text wraps, and cells shift, within the side margins") {
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[1;3H123\r\n4") == "ab12e|f3hij|k4mno|");
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[1;2H\x1b[@\x1b[2;2H\x1b[P\x1b[3;3H\x1b[4hx") == "a bce|fhi j|klxmo|");
}

TEST_CASE("inserted text shifts cells from where it enters the side margins") {
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[1;1H\x1b[4hxy") == "xybce|fghij|klmno|");
}

TEST_CASE("the cursor stops at the side margins, and origin mode counts from them") {
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[1;3H\x1b[9C1\x1b[2;3H\x1b[9D2\x1b[3;2H\t3") == "abc1e|f2hij|klm3o|");
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[?6h1\x1b[2;9H2\x1b[3d\x1b[2G3") == "a1cde|fgh2j|kl3no|");
}

TEST_CASE("CSI s saves the cursor unless side margins are allowed, and forbidding them removes them") {
  CHECK(shown({5, 1}, "ab\x1b[2;3scd\x1b[ux") == "abxd|");
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[?69l12345") == "12345|fghij|klmno|");
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[s12345") == "12345|fghij|klmno|");
}

TEST_CASE("each screen has its own margins") {
  CHECK(shown({3, 3}, "a\r\nb\r\nc\x1b[?1049h\x1b[1;2r\x1b[?1049l\r\nd") == "a^b|c|d|");
  CHECK(shown({3, 3}, "a\r\nb\r\nc\x1b[1;2r\x1b[2H\x1b[?1049h\x1b[r\x1b[?1049l\nd") == "a^b|d|c|");
  CHECK(after("\x1b[?69h\x1b[2;4s\x1b[?1049h").registers().margins == Margins::none({10, 2}));
}

TEST_CASE("a rectangle is filled or erased") {
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[42;2;2;9;3$x\x1b[1;4;2$z") == "abc|f**|k**no|");
  CHECK(shown({5, 3}, kBetweenSides + "\x1b[32;1;1;1;2$x") == "  cde|fghij|klmno|");
}

TEST_CASE("in grapheme mode a grapheme takes at most two columns") {
  const auto [text, by_code_point] = GENERATE(table<std::string, int>({{"🧑\u200d🌾", 4},
                                                                       {"👨\u200d👩\u200d👧", 6},
                                                                       {"👍🏽", 4},
                                                                       {"❤\ufe0f", 1},
                                                                       {"1\ufe0f\u20e3", 1},
                                                                       {"🇳🇴", 2}}));
  CAPTURE(text);
  CHECK(column_after(text) == by_code_point);
  CHECK(column_after("\x1b[?2027h" + text + text) == 4);
  CHECK(shown({9, 1}, "\x1b[?2027h" + text + text + "ab\x1b[?2027l\x1b[6Gx\r\x1b[2P") == text + "ax|");
  CHECK(shown({9, 1}, "\x1b[?2027h" + text + "ab\x1b[2Gx") == " xab|");
}

TEST_CASE("in grapheme mode a mark widens only what has an emoji form, into the next row if need be") {
  CHECK(column_after("\x1b[?2027he\u0301a\ufe0f") == 2);
  CHECK(shown({3, 2}, "\x1b[?2027hab❤\ufe0fc") == "ab+❤\ufe0fc|");
}

TEST_CASE("a Hangul syllable in pieces takes the two columns of its first") {
  CHECK(column_after("\u1112\u1161\u11ab") == 2);
  CHECK(column_after("\u1100\ud7b0\ud7cb") == 2);
}

TEST_CASE("in grapheme mode a whole Hangul syllable joins a leading consonant, and no other syllable") {
  CHECK(column_after("\x1b[?2027h\u1100\uac00") == 2);
  CHECK(column_after("\ua960\r\nx\x1b[?2027h\x1b[1;3H\uac01") == 2);
  CHECK(column_after("\x1b[?2027h\uac00\uac01") == 4);
}

TEST_CASE("a wide character across the right margin leaves the cursor on the screen") {
  const std::string bytes = "\x1b[?69h\x1b[1;4s\x1b[1;5H\x1b[?7l漢";
  Terminal terminal(Size{5, 3});
  terminal.feed(bytes);
  CHECK(terminal.registers().cursor.col == 4);
  CHECK(shown({5, 3}, bytes + "\x1b[45m\x1b[1K") == shown({5, 3}, "\x1b[45m\x1b[2K"));
}

TEST_CASE("a sequence that is cut after any byte reads as the whole one") {
  const std::string bytes = "\x1b[0002;0005Hx\x1b[1;00003Hy";
  const std::size_t cut = GENERATE(range(1, 24));
  Terminal terminal(Size{9, 2});
  // Copies, so that a read past either end is one past a block.
  for (const std::string_view part : {std::string_view(bytes).substr(0, cut), std::string_view(bytes).substr(cut)}) {
    const std::vector<char> copy(part.begin(), part.end());
    terminal.feed({copy.data(), copy.size()});
  }
  CHECK(terminal.screen().lines[0].text() == "  y");
  CHECK(terminal.screen().lines[1].text() == "    x");
}

TEST_CASE("a mark joins the character before the cursor, wherever that has gone") {
  CHECK(shown({9, 2}, "a漢c\r\nd\x1b[1;4H\u0301\x1b[2G\u0308\r\u0302") == "a\u0308漢\u0301c|d|");
}

TEST_CASE("U+009C ends any string, and no other character does") {
  const std::string start = GENERATE("\x1b]0;", "\x1bP", "\x1b_", "\x1b^", "\x1bX");
  CHECK(first_row(start + "£“Ü\u009cshown").text() == "shown");
  CHECK(after("\x1b]0;£“Ü\u009c").registers().title == "£“Ü");
}

TEST_CASE("sized text is printed, but a blank that probes for it covers nothing") {
  CHECK(shown({9, 1}, "\x1b]66;s=2;a;b\a\x1b]66;s=2; \a\x1b]66;w=2;🧑\u200d🌾\x1b\\c\x1b[8Gd") ==
        "a;b 🧑\u200d🌾cd|");
  CHECK(shown({9, 1}, "text\r\x1b]66;w=1; \a") == "text|");
  CHECK(shown({9, 1}, "\x1b]66;;a\r\nb\a") == "ab|");
}

TEST_CASE("a line stays one when its editor forces the wrap with a blank and erases that") {
  CHECK(shown({3, 2}, "abc \r\x1b[Kd") == "abc+d|");
  CHECK(shown({3, 2}, "abc \r\x1b[K\x1b[Kd") == "abc+d|");
  CHECK(shown({3, 2}, "abcx\r\x1b[Kd") == "abc|d|");
  CHECK(shown({3, 2}, "ab  \r\x1b[Jd") == "ab +d|");
  CHECK(shown({3, 2}, "a   \r\x1b[Kd") == "a  |d|");
  CHECK(shown({5, 2}, "a%    \r \r\x1b[J$") == "a%   |$|");
}

TEST_CASE("a frame names the rows that changed, and which of them only moved") {
  using Changes = std::vector<RowChange>;
  struct Listener final : TerminalObserver {
    void primary_frame_finished() override { changes = terminal.changed_rows(); }
    Changes frame(const std::string& bytes) {
      terminal.feed(bytes);
      terminal.flush();
      return changes;
    }

    Terminal terminal{Size{5, 5}, this};
    Changes changes;
  } listener;
  CHECK(listener.frame("\x1b[4Ha\x1b[2Hb") == Changes{{1}, {3}});
  CHECK(listener.frame("\x1b[4Hc\x1b[J") == Changes{{3}});
  CHECK(listener.frame("\x1b[4Hd\x1b[He\x1b[2;4r\x1b[S") == Changes{{0}, {1, true}, {2}, {3, true}});
}

}  // namespace castdedup::testing
