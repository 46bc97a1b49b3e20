#include <fmt/core.h>
#include <catch2/catch.hpp>

#include <array>

#include "secrets/made_up.hpp"
#include "secrets/redaction.hpp"

namespace castdedup::testing {
namespace {

/// What may survive of a secret by chance, in a page of HTML.
constexpr std::size_t kByChance = 5;

/// An agent's input box, which breaks its text itself. Without a border, its right edge cannot be seen.
std::string input_box(const std::string& text, std::size_t width, bool has_border) {
  std::string bytes = "\x1b[2H\x1b[J";
  for (std::size_t start = 0; start <= text.size(); start += width) {
    bytes += fmt::format("{}{} {:{}}{}\n", has_border ? "│" : " ", start == 0 ? ">" : " ", text.substr(start, width),
                         width, has_border ? " │" : "");
  }
  return bytes;
}

using Showing = void (*)(Recording&, const std::string&, Dice&);

void show_typed(Recording& recording, const std::string& secret, Dice& dice) {
  recording.print("$ ").wait(1s).type("login ");
  for (const char key : secret) {
    if (dice.one_in(15)) recording.type("?").print("\b \b");
    recording.type(std::string(1, key));
  }
  recording.print("\n");
}

void show_pasted(Recording& recording, const std::string& secret, Dice& /*dice*/) {
  recording.print("$ \x1b[7m" + secret + "\x1b[m").wait(1s).print("\n");
}

void show_erased(Recording& recording, const std::string& secret, Dice& dice) {
  recording.clear().print("$ ").type(secret).wait(dice.roll(0, 2000) * 1ms);
  for (std::size_t left = secret.size(); left-- > 0;)
    recording.print("\x1b[H\x1b[J$ " + secret.substr(0, left)).wait(30ms);
  recording.print("\n");
}

void show_in_colours(Recording& recording, const std::string& secret, Dice& dice) {
  std::string bytes = "key ";
  for (const char byte : secret)
    bytes += (dice.one_in(4) ? fmt::format("\x1b[3{}m\x1b[K", dice.roll(0, 7)) : "") + byte;
  recording.print(bytes + "\x1b[m\n");
}

void show_in_box(Recording& recording, const std::string& secret, Dice& dice) {
  const auto width = static_cast<std::size_t>(dice.roll(14, recording.size().cols - 6));
  const bool has_border = dice.one_in(2);
  const std::string text = std::string("please use it: ").substr(static_cast<std::size_t>(dice.roll(0, 14))) + secret;
  recording.clear();
  for (std::size_t length = dice.one_in(2) ? 1 : text.size(); length <= text.size(); ++length)
    recording.print(input_box(text.substr(0, length), width, has_border)).wait(80ms);
}

void show_reprinted(Recording& recording, const std::string& secret, Dice& dice) {
  std::string history = "> " + secret + "\n";
  for (int turn = dice.roll(2, 4); turn > 0; --turn) recording.clear().print(history += "one more line\n").wait(2s);
}

void show_in_bits(Recording& recording, const std::string& secret, Dice& dice) {
  const std::string bytes = "\x1b[1mkey \x1b[31m" + secret + "\x1b[m\n";
  for (std::size_t start = 0, length = 0; start < bytes.size(); start += length)
    recording.print(bytes.substr(start, length = static_cast<std::size_t>(dice.roll(1, 7))))
        .wait(dice.roll(0, 20) * 1ms);
}

void show_on_alternate(Recording& recording, const std::string& secret, Dice& dice) {
  recording.print("\x1b[?1049h\x1b[Hfile\n" + secret).wait(dice.roll(0, 2) * 1s).print("\x1b[?1049l");
}

/// From right to left, so that no bytes of it follow one another.
void show_backwards(Recording& recording, const std::string& secret, Dice& /*dice*/) {
  const auto cols = static_cast<std::size_t>(recording.size().cols);
  std::string bytes;
  for (std::size_t at = secret.size(); at-- > 0;)
    bytes += fmt::format("\x1b[{};{}H{}", at / cols + 1, at % cols + 1, secret[at]);
  recording.clear().print(bytes + "\x1b[99H\n");
}

/// A wrapper that knows words breaks a long one after a hyphen, so its rows are ragged.
void show_in_paragraph(Recording& recording, const std::string& secret, Dice& dice) {
  const auto width = static_cast<std::size_t>(dice.roll(16, recording.size().cols - 2));
  std::string text = "at ?k=" + secret + "&page=2";
  for (std::size_t length = 0; !text.empty(); text.erase(0, length)) {
    const std::size_t hyphen = text.size() > width ? text.rfind('-', width - 1) : std::string::npos;
    length = hyphen != std::string::npos && dice.one_in(2) ? hyphen + 1 : width;
    recording.print("  " + text.substr(0, length) + "\n");
  }
}

constexpr std::array<Showing, 10> kShowings = {show_typed,     show_pasted,      show_erased,  show_in_colours,
                                               show_in_box,    show_reprinted,   show_in_bits, show_on_alternate,
                                               show_backwards, show_in_paragraph};

Rules rules_with(const std::string& pattern) {
  return Rules({{.id = "own", .pattern = Pattern(pattern)}});
}

}  // namespace

TEST_CASE("no part of a secret survives, however it is shown") {
  const std::size_t showing = GENERATE(range<std::size_t>(0, kShowings.size()));
  const int cols = GENERATE(24, 80);
  CAPTURE(showing, cols);
  Dice dice(1);
  const std::string token = made_up_token(dice);
  Recording recording(cols, 8);
  kShowings.at(showing)(recording, token, dice);
  CHECK(findings_in(recording).size() == 1);
  CHECK(longest_survivor(token, recording) <= kByChance);
}

TEST_CASE("no ten characters of a secret survive, in any mix of showings") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const int length = dice.roll(30, 110);
    const std::string token = dice.one_in(2)
                                  ? made_up_token(dice, length)
                                  : "sk-ant-api03-" + random_text(dice, length, std::string(kAlphanumerics) + "-_");
    Recording recording(dice.roll(20, 100), dice.roll(12, 20));
    for (int count = dice.roll(1, 3); count > 0; --count) {
      for (int line = dice.roll(0, 25); line > 0; --line) recording.print("some other output\n");
      dice.pick(kShowings)(recording.wait(1s), token, dice);
    }
    REQUIRE(longest_survivor(token, recording) < 10);
  }
}

TEST_CASE("a second thread changes no mask, and passes on what the reader throws") {
  Dice dice(3);
  Recording recording(60, 12);
  for (const Showing show : kShowings) {
    for (int line = 0; line < 300; ++line) recording.print(fmt::format("line {} of some other output\n", line));
    show(recording.wait(1s), made_up_token(dice), dice);
  }
  const std::string cast = recording.cast();
  const auto censor = plan_redaction([&] { return read_cast(cast); }, usual_rules(), /*threads=*/true);
  CHECK(censor->secrets() == kShowings.size());
  CastReader reader = read_cast(cast, {.censor = censor});
  CHECK(text_of(convert(reader)) == redacted_text(recording));
  CastReader damaged = read_cast(cast + "[oops\n", {.strict = true});
  CHECK_THROWS_AS(scan(damaged, usual_rules(), /*threads=*/true), FileError);
}

TEST_CASE("the measure of what survives sees a secret that is not masked") {
  CHECK(longest_survivor("plain-old-words", Recording(9, 3).type("plain-old-words")) == 15);
}

TEST_CASE("masking changes nothing but the secret") {
  const std::string token = made_up_token();
  const std::string stars(token.size(), '*');
  auto recording =
      Recording(48, 6).print("$ ").wait(1s).type("git status\n").print("TOKEN=" + token + "\nPORT=8080\n$ ");
  recording.wait(1s).type("echo " + token + "\n").print(token + "\nready\n$ ").wait(1s).type("git push\n");
  CHECK(redacted_text(recording) ==
        "$ git status\nTOKEN=" + stars + "\nPORT=8080\n$ echo " + stars + "\n" + stars + "\nready\n$ git push\n");
}

TEST_CASE("a piece that is cut off is masked from eight characters on") {
  const std::string token = made_up_token();
  const auto recording =
      Recording(60, 6).print("<" + token.substr(20, 8) + ">\n<" + token.substr(10, 7) + ">\n\n" + token + "\n");
  CHECK(redacted_text(recording).starts_with("<********>\n<" + token.substr(10, 7) + ">\n"));
}

TEST_CASE("a row that ends in a secret goes on in the next if it is full, or if that looks random") {
  const std::string token = made_up_token();
  const auto next_row = [&](int cols, const std::string& row) {
    return redacted_text(Recording(cols, 4).print(token + "\n" + row + "\n")).substr(token.size() + 1);
  };
  CHECK(next_row(44, "rest of it") == "**** of it\n");
  CHECK(next_row(45, "rest of it") == "rest of it\n");
  CHECK(next_row(60, "a1B2c3d4") == "********\n");
  CHECK(next_row(44, "PORT=8080") == "PORT=8080\n");
  for (const std::string word : {"a1B2c3d", "9fceb02d0ae598e9", "src/db/pg/tls.cpp", "Makefile2.txt", "python3.11",
                                 "Successfully", "maxConnections:", "logLevel2=4", "2026-01-02T10:00", "README_FIRST"})
    CHECK(next_row(60, word) == word + "\n");
}

TEST_CASE("a rest of ten characters is masked though it could be a name, unless its row is the longer") {
  const std::string token = made_up_token();
  const auto next_row = [&](const std::string& row) {
    return redacted_text(Recording(70, 4).print(token + "\n" + row + "\n")).substr(token.size() + 1);
  };
  CHECK(next_row("ebwMaDziyU&page") == "**********&page\n");
  CHECK(next_row("kpyc6lbweg") == "**********\n");
  CHECK(next_row("3E18AC6BFE") == "**********\n");
  CHECK(next_row("r0_191Iu_0") == "**********\n");
  CHECK(next_row("a0051-us21") == "**********\n");
  CHECK(next_row("v20_11_1_0") == "v20_11_1_0\n");
  CHECK(next_row("ebwMaDziy") == "ebwMaDziy\n");
  CHECK(next_row("PostgreSQL " + std::string(29, '.')).starts_with("********** "));
  CHECK(next_row("PostgreSQL " + std::string(30, '.')).starts_with("PostgreSQL "));
}

TEST_CASE(
    "a label with no value does not go on in a name beneath it, and a token goes on past a dot or before a colon") {
  for (const char* rows :
       {"Enter new password:\npython3-pip", "export GITHUB_TOKEN=\nCMakeLists.txt", "SESSION_SECRET=dev\nJavaScript"})
    CHECK(findings_in(Recording(70, 4).print(rows)).empty());
  const std::string signature = made_up_token().substr(4);
  const std::string start = "use eyJ" + signature.substr(0, 17) + ".eyJ" + signature.substr(0, 24);
  CHECK(longest_survivor(signature, Recording(70, 4).print(start + "\nxEE." + signature)) <= kByChance);
  CHECK(redacted_text(Recording(70, 4).print(made_up_token() + "\nkpyc6lbweg: no")).ends_with("*: no\n"));
}

TEST_CASE("the row that completes a UUID is part of it") {
  for (const std::string rest : {"466-7bffe202849d", "466-7BFFE202849D", "466-720120284911"})
    CHECK(redacted_text(Recording(70, 4).print("export API_KEY=e73695c3-e652-471a-b\n" + rest + "\n"))
              .ends_with("\n****************\n"));
}

TEST_CASE("no ten characters of a key in hexadecimal survive, wherever a program wraps it") {
  const std::string shape =
      GENERATE("########-####-####-####-############", "sk-lf-########-####-####-####-############",
               "################################-########-########");
  const std::string digits = GENERATE("0123456789abcdef", "0123456789ABCDEF", "0123456789");
  const std::string after = GENERATE("", ".");
  Dice dice(7);
  for (std::size_t width = 10; width < shape.size(); ++width) {
    std::string key = shape;
    for (char& byte : key) byte = byte == '#' ? random_text(dice, 1, digits).front() : byte;
    const std::string text = std::string("API_KEY=").append(key).append(after);
    Recording recording(70, 8);
    for (std::size_t start = 0; start < text.size(); start += width) recording.print(text.substr(start, width) + "\n");
    CAPTURE(text, width);
    CHECK(longest_survivor(key, recording) < 10);
  }
}

TEST_CASE("a key is masked wherever a box of any kind breaks it or its name") {
  const std::string border = GENERATE("│", "|", "");
  const std::string padding = GENERATE("", " ");
  const std::string name = GENERATE("", "API_KEY=", "API_KEY=\"", "https://host.example/a/b?x=1&token=");
  const std::string key = name.empty() ? made_up_token() : made_up_token().substr(4);
  constexpr std::size_t kWidth = 26;
  for (std::size_t before = 0; before < kWidth; ++before) {
    const std::string text = fmt::format("{:.<{}} {}{} and go", "", kWidth + before - 1, name, key);
    Recording recording(70, 8);
    for (std::size_t start = 0; start < text.size(); start += kWidth)
      recording.print(fmt::format("{0}{1}{2:{3}}{1}{0}\n", border, padding, text.substr(start, kWidth), kWidth));
    CAPTURE(border, padding, text);
    CHECK(longest_survivor(key, recording) < 10);
  }
}

TEST_CASE("a secret that must start a word is found beneath a full row, if that takes no more than 256 bytes") {
  const auto is_found = [](std::size_t length) {
    Dice dice(2);
    const std::string text = "here is my new key:1acme_" + random_text(dice, static_cast<int>(length));
    const Rules rules = rules_with(fmt::format(R"(\bacme_\w{{{}}})", length));
    return !findings_in(Recording(70, 24).print(input_box(text, 20, true)), rules).empty();
  };
  CHECK(is_found(256));
  CHECK_FALSE(is_found(300));
}

TEST_CASE("a setting is no rest of a longer row above it, and the end of Base64 is no setting") {
  CHECK(findings_in(Recording(70, 4).print("# Name of the kubernetes secret\nKEY=tls-cert-2024\n")).empty());
  CHECK(redacted_text(Recording(70, 4).print("DB_PASSWORD = sunshine2024\nDB_HOST=localhost\n")) ==
        "DB_PASSWORD = ************\nDB_HOST=localhost\n");
  const std::string key = made_up_token().substr(4, 19) + "plainletters==";
  CHECK(longest_survivor(key, Recording(70, 8).print(input_box("API_KEY=\"" + key + "\"", 28, true))) < 10);
}

TEST_CASE("a key goes on in other letters than its prefix has") {
  Dice dice(9);
  const std::string key = GENERATE(0, 1) == 0 ? "SK" + random_text(dice, 32, "0123456789abcdef")
                                              : "live-" + random_text(dice, 32, "0123456789ABCDEF");
  const std::size_t shown = GENERATE(range<std::size_t>(1, 12));
  const std::string rows =
      "then run this in your own shell: API_KEY=" + key.substr(0, shown) + "\n" + key.substr(shown);
  CHECK(longest_survivor(key, Recording(70, 4).print(rows)) <= kByChance);
}

TEST_CASE("a number beneath a key in hexadecimal is taken for its rest, and a date is not") {
  const auto beneath = [](const std::string& row) {
    return redacted_text(Recording(70, 4).print("export API_KEY=2f7213865fb0978ed8a1b7fdadb040b2\n" + row + "\n"));
  };
  CHECK(beneath("17369352").ends_with("\n********\n"));
  CHECK(beneath("17369352-us21").ends_with("\n*************\n"));
  CHECK(beneath("1736935").ends_with("\n1736935\n"));
  CHECK(beneath("2025-01-15-a").ends_with("\n2025-01-15-a\n"));
}

TEST_CASE("a row that is one long word, and as wide as a secret's row above it, is taken for its rest") {
  const auto beneath = [](const std::string& row) {
    return redacted_text(Recording(70, 4).print("export DB_PASSWORD=hunter2hunter2\n" + row + "\n"));
  };
  CHECK(beneath(std::string(33, 'o')).ends_with("\n" + std::string(33, '*') + "\n"));
  CHECK(beneath(std::string(32, 'o')).ends_with("\n" + std::string(32, 'o') + "\n"));
  const auto is_found = [](const char* rows) { return !findings_in(Recording(70, 4).print(rows)).empty(); };
  CHECK(is_found("API_KEY=xy\n-12345678z\n"));
  CHECK_FALSE(is_found("API_KEY=x\n-1234567z\n"));
  CHECK_FALSE(is_found("hf_dataset\ntokenizers\nevaluation\nbenchmarks\n"));
}

TEST_CASE("a date, an address or a version beneath a password is no part of it") {
  for (const std::string row :
       {"2025-01-15 started\n", "192.168.10.20\n", "1736935201\n", "v20.11.1-rc\n", "2025-01-15T10h\n"})
    CHECK(redacted_text(Recording(70, 4).print("export DB_PASSWORD=hunter2hunter2\n" + row)).ends_with("*\n" + row));
}

TEST_CASE("a secret is found though a box with no border breaks it within its prefix") {
  const std::string token = "sk-ant-api03-" + made_up_token().substr(4);
  const std::size_t start = GENERATE(range<std::size_t>(1, 15));
  const Recording recording = Recording(70, 8).print(input_box(std::string(15 - start, '.') + token, 15, false));
  CHECK(longest_survivor(token, recording) <= kByChance);
}

TEST_CASE("a secret goes on past a hyphen, and past an edge that two rows show") {
  const auto masks_all = [](const std::string& rows) {
    return redacted_text(Recording(70, 8).type(rows)).find_first_not_of("*\n") == std::string::npos;
  };
  Dice dice(8);
  CHECK(masks_all("sk-ant-\napi03-\nU-\n" + made_up_token().substr(4) + "\n-\nplainletters\n"));
  CHECK(masks_all("sk-ant-api\n03---\n" + random_text(dice, 16, "abcdefghijklmnop") + "\n" + random_text(dice, 16)));
  CHECK(masks_all(made_up_token() + "\n" + made_up_token(2).substr(4) + "abcd\nplainletters\n"));
}

TEST_CASE("the rest of a secret is masked though it was never shown joined to its start") {
  Dice dice(5);
  const std::string token = made_up_token(dice, 80);
  const std::array parts = {token.substr(0, 28), token.substr(28, 28), token.substr(56)};
  const auto survivor = [&](const std::string& before, const std::string& after, Time pause) {
    Recording recording(60, 6);
    std::string bytes;
    for (const std::string& part : parts) {
      bytes.append(before).append(part).append(after);
      if (pause > Time{}) recording.print(std::exchange(bytes, {})).wait(pause);
    }
    return longest_survivor(token, recording.print(bytes + "\r\x1b[K"));
  };
  // A field that scrolls sideways, a sidebar that is close by, and rows that no frame has.
  CHECK(survivor("\r<", ">", 1s) <= kByChance);
  CHECK(survivor("", " sidebar\n", 1s) <= kByChance);
  CHECK(survivor("│ ", " │\r\x1b[2K", 0s) <= kByChance);
}

TEST_CASE("a secret that is typed into a field that slides is masked to its end") {
  Dice dice(6);
  const std::string token =
      GENERATE(0, 1) == 0 ? "sk-" + random_text(dice, 64, "0123456789abcdef") : made_up_token(dice, 70);
  Recording recording(60, 4);
  for (std::size_t end = 1; end <= token.size(); ++end)
    recording.print("\r> " + token.substr(0, end).substr(end - std::min<std::size_t>(end, 30))).wait(100ms);
  CHECK(longest_survivor(token, recording) <= kByChance);
}

TEST_CASE("the rest of a secret goes on past a dot, and a name has none") {
  const std::string token = made_up_token();
  const std::string rest = made_up_token(2).substr(4);
  CHECK(longest_survivor(rest, Recording(70, 4).print(token + "\n\n<" + token.substr(20) + "." + rest)) <= kByChance);
  CHECK(redacted_text(Recording(70, 4).print("margarethe said\n" + rest), rules_with("margarethe"))
            .ends_with(rest + "\n"));
}

TEST_CASE("a short secret is masked elsewhere as a whole word, from four characters on") {
  const auto text = [](const std::string& pin) {
    return redacted_text(Recording(40, 4).print(fmt::format("pin {0}\n{0}, {0}x\n", pin)), rules_with(R"(pin (\w+))"));
  };
  CHECK(text("abcd") == "pin ****\n****, abcdx\n");
  CHECK(text("abc") == "pin ***\nabc, abcx\n");
}

TEST_CASE("a mask is as wide as what it hides") {
  CHECK(redacted_text(Recording(20, 3).print("[山田 e\u0301x]|\n"), rules_with(R"(\[(.*)\])")) == "[**** **]|\n");
}

TEST_CASE("a private key is masked on every page of a pager") {
  Dice dice(4);
  std::string key;
  Recording recording = Recording(70, 6).print("\x1b[?1049h-----BEGIN PRIVATE KEY-----\n");
  for (int line = 1; line <= 15; ++line) {
    const std::string row = random_text(dice, 64);
    key += row;
    recording.print(row + "\n");
    if (line % 4 == 0) recording.wait(2s).clear();
  }
  const std::string last_row = random_text(dice, 12);
  recording.print(last_row + "\n-----END PRIVATE KEY-----");
  CHECK(findings_in(recording).size() == 1);
  CHECK(longest_survivor(key + last_row, recording) <= kByChance);
}

TEST_CASE("what a program puts on the clipboard is masked too") {
  const std::string cast = Recording(60, 4).print(made_up_token() + "\n").print("\x1b]52;c;c2VjcmV0\a").cast();
  CastReader reader = read_cast(cast, redacting(cast));
  reader.next();
  CHECK(reader.next().value().data == "\x1b]52;c;********\a");
}

TEST_CASE("what a recording gains after its scan is left out") {
  auto recording = Recording(60, 4).print("before\n");
  const ReadOptions options = redacting(recording.cast());
  CastReader reader = read_cast(recording.print(made_up_token() + "\n").cast(), options);
  CHECK(text_of(convert(reader)) == "before\n");
}

}  // namespace castdedup::testing
