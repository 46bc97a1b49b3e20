// What `batch -f html` makes, as its readers use it.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "support/browser.hpp"
#include "text/unicode.hpp"

using namespace castdedup::testing;

namespace {

/// A shell that marks its commands runs one, and the recording ends after so many seconds.
std::string session(const std::string& header, const std::string& command, int exit_code, int seconds) {
  return fmt::format(R"({{"version":2,"width":60,"height":10{}}}
[0,"o","\u001b]133;A\u0007$ \u001b]133;B\u0007"]
[1,"o","{}"]
[2,"o","\r\n\u001b]133;C\u0007it ran\r\n\u001b]133;D;{}\u0007"]
[{},"o","\u001b]133;A\u0007$ \u001b]133;B\u0007"]
)",
                     header, command, exit_code, seconds);
}

void write_sessions(const Scratch& scratch) {
  write_file(scratch / "in/a/deep/run.cast", session(R"(,"title":"Nightly","timestamp":1790000000)", "make", 0, 700));
  write_file(scratch / "in/b/run.cast", session(R"(,"title":"Nightly","timestamp":1780000000)", "make test", 2, 70));
  write_file(scratch / "in/c.cast", session("", "ls -l", 0, 7));
  write_file(scratch / "in/d.cast", "junk\n");
}

std::string failures_listed(const Scratch& scratch, const std::string& options = "") {
  return scratch
      .run("castdedup batch in -o out -f html " + options + R"(; grep -oP '<small class="bad">\K[^<]*' out/index.html)")
      .out;
}

}  // namespace

TEST_CASE("in Chromium, the index tells what ran, when and how it ended, and pages lead back to it") {
  const Scratch scratch;
  write_sessions(scratch);
  REQUIRE(scratch.run("castdedup batch in -o out -f html").status == 1);
  CHECK(drive_chromium(scratch, "out/index.html", R"(
    await see(() => $$('tbody tr').forEach(row => say([...row.cells].slice(0, 4).map(cell => cell.textContent).join('|'))));
    for (const index of [0, 1, 2]) {
      await page.locator('td a').nth(index).click();
      await page.waitForSelector('.bar');
      say(await page.title());
      await page.click('.bar a');
      await page.waitForURL('**/out/index.html');
    }
  )") == R"(Nightly a/deep/run.cast · make|2026-09-21 14:13|11:40|none failed
Nightly b/run.cast · make test|2026-05-28 20:26|1:10|1 command failed
ls -l c.cast||0:07|none failed
d.cast d.cast:1: not an asciicast recording: it has no JSON header; --input reads script, ttyrec and raw logs|||not converted
Nightly · a/deep/run.cast
Nightly · b/run.cast
c.cast
)");
  CHECK(scratch.run("castdedup in/c.cast -f html | grep -c index.html").out == "0\n");
}

TEST_CASE("in Chromium, the index is sorted and filtered") {
  const Scratch scratch;
  write_sessions(scratch);
  scratch.run("castdedup batch in -o out -f html");
  CHECK(drive_chromium(scratch, "out/index.html", R"(
    const order = () => see(() => say($$('tbody tr:not([hidden])').map(row => row.textContent.match(/\b([a-d])[./]/)[1]).join('')));
    for (const heading of ['Date', 'Date', 'Duration', 'Duration', 'Outcome', 'Recording']) {
      await page.click(`th button:has-text("${heading}")`);
      await order();
    }
    for (const [name, value, none] of [['words', 'NIGHTLY test', ''], ['since', '2026-06-01', ''], ['until', '2026-05-28', ''],
                                       ['outcome', '3', ''], ['outcome', '4', ''], ['duration', '60', '0']]) {
      const set = value => page[/outcome|duration/.test(name) ? 'selectOption' : 'fill'](`[name=${name}]`, value);
      await set(value);
      await order();
      await set(none);
    }
  )",
                       {.scripts = true}) == "abcd\nbacd\nabcd\ncbad\ndbac\ndcab\nb\na\nb\nb\nd\nab\n");
}

TEST_CASE("in Chromium on a phone, the index is legible and keeps its names and headings in sight") {
  const Scratch scratch;
  write_sessions(scratch);
  scratch.run(
      "for n in {1..30}; do cp in/b/run.cast in/a-name-that-is-longer-than-a-phone-is-wide-$n.cast; done; castdedup "
      "batch in -o out -f html");
  const bool dark = GENERATE(false, true);
  CHECK(in_chromium(scratch, "out/index.html", std::string(kLeastContrast) + R"(
    scrollTo(0, 1500);
    say(scrollY, $('thead').getBoundingClientRect().top, leastContrast($$('body *')) >= 4.5);
    say($$('th, td').every(cell => cell.getBoundingClientRect().right <= innerWidth));
  )",
                    {.width = 360, .dark = dark, .scripts = true}) == "1500 0 true\ntrue\n");
}

TEST_CASE("the index lists a failure of any shard until its recording converts or is gone") {
  const Scratch scratch;
  write_sessions(scratch);
  const std::string failure =
      "d.cast:1: not an asciicast recording: it has no JSON header; --input reads script, ttyrec and raw logs";
  scratch.run("castdedup batch in -o out -f html --shard 1/2; castdedup batch in -o out -f html --shard 2/2");
  CHECK(failures_listed(scratch, "--shard 1/2") == failure + "\n");
  CHECK(failures_listed(scratch, "--shard 2/2") == failure + "\n");
  scratch.run("cp in/c.cast in/d.cast");
  CHECK(failures_listed(scratch).empty());
  scratch.run("echo junk >in/d.cast");
  CHECK(failures_listed(scratch) == failure + ". The page is from an earlier run.\n");
  scratch.run("rm in/d.cast");
  CHECK(failures_listed(scratch).empty());
}

TEST_CASE("a failure in the index spoils no other page, and gives away no path or secret") {
  const Scratch scratch;
  write_sessions(scratch);
  scratch.run(
      "rm in/d.cast; mkdir other; cp in/b/run.cast other/c.cast; castdedup batch $PWD/other -o $PWD/out -f html");
  CHECK(failures_listed(scratch) == "c.cast: another recording's page has its name\n");
  write_file(scratch / "in/c.cast", R"({"version":"hunter2"})");
  CHECK(failures_listed(scratch, "--force --redact") == "c.cast: the log of the run has the cause\n");
}

TEST_CASE("in Chromium, Pagefind gives the index a search whose hits lead to their section and line") {
  const Scratch scratch;
  write_sessions(scratch);
  write_file(scratch / "in/b/#1 100%.cast", R"({"version":2,"width":60,"height":10}
[0,"o","first\r\n"]
[1,"m","Deploy"]
[1,"o","begun\r\n\r\nthe \u001b[31mzebra\u001b[0mfish <img src=x> & \u202eswims\r\n无法连接数据库服务器\r\n"]
)");
  scratch.run("castdedup batch in -o site -f html");
  const Window window{.width = GENERATE(1280, 390), .scripts = true, .served = true};
  CHECK(drive_chromium(scratch, "site/index.html", "await frames(); say(await page.isVisible('#search'))", window) ==
        "false\n");
  REQUIRE(run_pagefind(scratch, "--site site").status == 0);
  CHECK(drive_chromium(scratch, "site/index.html", R"(
    await page.fill('#search input', 'zebrafish');
    await page.waitForSelector('#search li');
    await see(() => {
      say($('[role=status]').textContent, $('mark').textContent, $$('img').length);
      for (const link of $$('#search a')) say(link.textContent.trim() + link.hash);
    });
    await page.click('#search p a');
    await page.waitForSelector('h2:target');
    await see(() => say($(':target').textContent));
  )",
                       window) == R"(Found in 1 recording zebrafish 0
b/#1 100%.cast
Deploy#S2
the zebrafish <img src=x> & swims#L4
Deploy
)");
  REQUIRE(run_pagefind(scratch, "--site site --force-language zh").status == 0);
  CHECK(drive_chromium(scratch, "site/index.html", R"(
    for (const [word, line] of [['服务器', 'L5'], ['zebrafish', 'L4']]) {
      await page.fill('#search input', word);
      say(await page.textContent(`[href$="#${line}"] mark`));
    }
  )",
                       window) == "服务器\nzebrafish\n");
  CHECK_THAT(scratch.run("castdedup batch in -o site -f html --redact").err, Catch::Contains("run Pagefind again"));
}

TEST_CASE("controls in a title, a label or a command reach no format") {
  const Scratch scratch;
  write_file(scratch / "in/a.cast",
             session(R"(,"title":"a\u202eb\u009bc","command":"\u2066x")", R"(ls \u202etxt)", 0, 3) +
                 R"([4,"m","d\u202ee\u0085"])" + "\n");
  const RunResult result = scratch.run(R"(
    castdedup in/a.cast -f json | grep -v '^{"time"'
    castdedup in/a.cast -f md | grep '^#'
    castdedup in/a.cast -f html | grep -oP '<(title|h1|h2|bdi|li)\b.*?</\1>'
    castdedup commands in; castdedup commands --json in; castdedup stats in --json --report r.csv; cat r.csv
    castdedup batch in -o out -f html; cat out/index.html)");
  for (const char32_t control : {0x202e, 0x2066, 0x9b, 0x85}) {
    std::string bytes;
    castdedup::append_character(bytes, control);
    CHECK_THAT(result.out, !Catch::Contains(bytes));
  }
  CHECK_THAT(result.out, Catch::Contains(R"("title":"a\u202eb\u009bc")") && Catch::Contains("# a�b�c\n") &&
                             Catch::Contains("## d�e�"));
}
