#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "support/browser.hpp"
#include "support/files.hpp"
#include "support/recording.hpp"

using namespace castdedup;
using namespace castdedup::testing;
using Catch::Contains;

namespace {

std::string saying(const std::string& text) {
  return Recording(20, 3).print(text + "\n").cast();
}

/// `in/0/0.cast`, `in/1/1.cast` and so on, in seven folders.
void write_archive(const Scratch& scratch, int count) {
  for (int file = 0; file < count; ++file) {
    write_file(scratch / fmt::format("in/{}/{}.cast", file % 7, file), saying(fmt::format("file {}", file)));
  }
}

/// The summary of a batch, up to its figures.
std::string outcome(const Scratch& scratch, const std::string& options = "") {
  return scratch.run("castdedup batch in -o out -f txt " + options + " 2>&1 | tail -n 1 | cut -d ';' -f 1 | tr -d '\n'")
      .out;
}

/// The shell block of docs/batch.md that starts with these words.
std::string documented_recipe(const std::string& start) {
  const std::string page = read_file(fixture("../docs/batch.md"));
  const std::size_t from = page.find("```sh\n" + start);
  REQUIRE(from != std::string::npos);
  return page.substr(from + 6, page.find("\n```", from) - from - 5);
}

}  // namespace

TEST_CASE("1,000 recordings with 10 bad ones give 990 outputs, and a second run redoes only the failures") {
  const Scratch scratch;
  write_archive(scratch, 990);
  for (int bad = 0; bad < 10; ++bad) write_file(scratch / fmt::format("in/3/bad{}.cast", bad), "<html>");

  const RunResult first = scratch.run("castdedup batch in -o out -f txt");
  CHECK(first.status == 1);
  CHECK(first.out.empty());
  for (int bad = 0; bad < 10; ++bad)
    CHECK_THAT(first.err, Contains(fmt::format("castdedup: in/3/bad{}.cast:1: ", bad)));
  CHECK_THAT(first.err,
             Contains("990 converted, 10 failed") && Contains("/1000] in/2/989.cast: 1 → 1 lines") && !Contains("\r"));
  CHECK(scratch.run("find out/* -type f | wc -l").out == "990\n");
  CHECK(read_file(scratch / "out/2/989.txt") == "file 989\n");

  const std::string identities = scratch.run("stat -c '%i %y' out/*/[0-9]*").out;
  CHECK(outcome(scratch) == "990 skipped as up to date, 10 failed");
  for (int bad = 0; bad < 10; ++bad) write_file(scratch / fmt::format("in/3/bad{}.cast", bad), saying("mended"));
  CHECK(outcome(scratch) == "10 converted, 990 skipped as up to date");
  CHECK(scratch.run("stat -c '%i %y' out/*/[0-9]*").out == identities);
  CHECK(scratch.run("castdedup batch in -o out -f txt").status == 0);
}

TEST_CASE("batch redoes an output when its input, its options or the output itself changed") {
  const Scratch scratch;
  write_archive(scratch, 2);
  REQUIRE(outcome(scratch) == "2 converted");

  scratch.run("touch -d tomorrow in/0/0.cast");
  CHECK(outcome(scratch, "-j 1 -v") == "2 skipped as up to date");
  for (const char* change :
       {"cp -p in/0/0.cast old; sed -i s/file/edit/ in/0/0.cast; touch -r old in/0/0.cast", "rm out/0/0.txt",
        "sed -i s/edit/typo/ out/0/0.txt", "truncate -s 50 $(grep -l 0/0 out/.castdedup/*)"}) {
    scratch.run(change);
    CHECK(outcome(scratch) == "1 converted, 1 skipped as up to date");
    CHECK(read_file(scratch / "out/0/0.txt") == "edit 0\n");
  }
  for (const char* option : {"--timestamps", "--no-dedup", "--fullscreen skip", "--size 9x9", "--strict"}) {
    CHECK(outcome(scratch, option) == "2 converted");
    CHECK(outcome(scratch) == "2 converted");
  }
  CHECK(outcome(scratch, "--force") == "2 converted");
}

TEST_CASE("batch writes what the main job writes, but for a page's place in the site") {
  const std::string format = GENERATE("json", "txt", "ansi", "md", "html");
  CHECK(Scratch()
            .run(fmt::format(R"(set -e; cd "$FIXTURES"/programs; out=$OLDPWD
    castdedup batch codex-0.58.0.cast.zst tmux-scrolling.cast.zst -o "$out" -f {0} --timestamps -j 2
    castdedup codex-0.58.0.cast.zst -f {0} --timestamps |
      cmp - <(sed 's|<a href="index.html">[^<]*</a>||; s| data-pagefind-meta="page:[^"]*"||' "$out"/codex-0.58.0.{0}))",
                             format))
            .status == 0);
}

TEST_CASE("a killed batch leaves only whole outputs, and the next run finishes it") {
  const Scratch scratch;
  write_archive(scratch, 600);
  // Its log goes to a pipe that is not drained, so it cannot finish before the kill.
  const RunResult killed = scratch.run(R"(set -e
    long=$(printf 'in%0200d' 0); mv in $long; mkfifo log
    castdedup batch $long -o out 2>log &
    exec 3<log; read -r <&3; kill -KILL $!; wait $! || true
    castdedup batch $long -o whole -q
    if diff -rq out whole | grep -v '^Only in whole' | grep -v '\.tmp$'; then exit 1; fi
    castdedup batch $long -o out 2>&1 | tail -n 1
    diff -r -x '*.tmp' out whole)");
  CHECK(killed.status == 0);
  CHECK_THAT(killed.out, Catch::Matches(R"(\d+ converted, \d+ skipped as up to date; 600 .*\n)"));
}

TEST_CASE("three shards give the same files as one run, and their reports add up to its report") {
  const Scratch scratch;
  write_archive(scratch, 40);
  write_file(scratch / "in/0/0.cast.gz", gzip(saying("same name")));
  const RunResult result = scratch.run(R"(set -e
    castdedup batch in -o one -f html --report one.json
    cp -r in elsewhere
    for i in 1 2 3; do
      castdedup batch in -o three -f html --shard $i/3 --report shard-$i.json
      castdedup batch "$PWD/elsewhere" -o apart-$i -f html --shard $i/3
      mkdir -p merged; cp -r apart-$i/. merged
    done
    diff -r one three
    castdedup batch in -o merged -f html 2>&1 | cut -d ';' -f 1
    diff -r one merged
    diff <(castdedup stats --json shard-*.json | jq '.files |= sort_by(.name)') <(jq '.files |= sort_by(.name)' one.json)
    jq '.total.files | . > 0 and . < 41' shard-*.json)");
  CHECK(result.status == 0);
  CHECK(result.out == "41 skipped as up to date\ntrue\ntrue\ntrue\n");
}

TEST_CASE("the GNU parallel recipe in the docs works with local workers") {
  const Scratch scratch;
  write_archive(scratch, 20);
  const RunResult result =
      scratch.run("set -e; export HOME=$PWD; mv in casts; workers=3/:\n" + documented_recipe("parallel") +
                  "castdedup batch casts -o one -f html; diff -r one site");
  CAPTURE(result.err);
  CHECK(result.status == 0);
  CHECK_THAT(result.out, Contains("total of 20 files"));
}

TEST_CASE("in Chromium, the index page links to every page, whatever its name") {
  const Scratch scratch;
  write_file(scratch / "in/index.cast", saying("first"));
  write_file(scratch / "in/javascript:<img src=x> #?%.cast", saying("second"));
  write_file(scratch / "in/sub/\xff.cast", saying("third"));
  write_file(scratch / "in/bad.cast", "");
  REQUIRE(scratch.run("castdedup batch in -o out -f html").status == 1);
  CHECK(drive_chromium(scratch, "out/index.html", R"(
    for (const link of await page.locator('td a').all()) {
      const name = await link.textContent();
      await link.click();
      say(name, (await page.textContent('#L1')).trim());
      await page.goBack();
    }
    await see(() => say($$('img').length));
  )",
                       {.scripts = true}) ==
        "index.cast first\njavascript:<img src=x> #?%.cast second\nsub/�.cast third\n0\n");
}

TEST_CASE("a full disk fails one file of a batch, and leaves its earlier output whole") {
  const Scratch scratch;
  write_archive(scratch, 2);
  REQUIRE(outcome(scratch) == "2 converted");
  write_file(scratch / "in/0/0.cast", saying(std::string(5000, 'x')));
  const RunResult result = scratch.run("ulimit -f 2; castdedup batch in -o out -f txt --force");
  CHECK(result.status == 1);
  CHECK_THAT(result.err, Contains("out/0/0.txt: cannot write: File too large") && Contains("1 converted, 1 failed"));
  CHECK(scratch.run("ls -A out/0; cat out/0/0.txt").out == "0.txt\nfile 0\n");
  CHECK(outcome(scratch) == "1 converted, 1 skipped as up to date");
}

TEST_CASE("a recording that is still being written is converted with a warning, and again when it has grown") {
  const Scratch scratch;
  write_file(scratch / "in/live.cast", saying("one") + R"([9, "o", "tw)");
  const RunResult result = scratch.run("castdedup batch in -o out -f txt --report - | jq .total.damagedLines");
  CHECK_THAT(result.err, Contains("warning: in/live.cast:3: the last line is cut short"));
  CHECK(result.out == "1\n");
  scratch.run(R"(echo 'o"]' >>in/live.cast)");
  CHECK(outcome(scratch) == "1 converted");
  CHECK(read_file(scratch / "out/live.txt") == "one\ntwo\n");
}

TEST_CASE("batch refuses what it cannot do, and harms no input") {
  const auto [command, status, message] = GENERATE(table<std::string, int, std::string>({
      {"touch out; castdedup batch in -o out", 1, "out: cannot create the folder"},
      {"mkdir -p out/0; ln in/0/0.cast out/0/0.json; castdedup batch in -o out", 1, "same file as the input"},
      {"ln -s in/0/0.cast r.json; castdedup batch in -o out --report r.json", 1, "same file as the input"},
      {"castdedup batch in typo -o out", 1, "typo: cannot open"},
      {"castdedup batch typo -o out --shard 1/2 || castdedup batch typo -o out --shard 2/2", 1, "typo: cannot open"},
      {"castdedup batch in -o out --report out/0/0.json", 2, "is the output of in/0/0.cast"},
      {"castdedup batch in -o out --report r.xml", 2, "must end in .json, .csv or .md"},
      {"castdedup batch in -o out --shard 0/3", 2, "expected I/N"},
      {"castdedup batch in -o out -j 0", 2, "--jobs"},
      {"castdedup batch - -o out", 2, "for a pipe"},
      {"castdedup batch in", 2, "--output is required"},
      {"castdedup -f txt batch in -o out", 2, "--format: must come after batch"},
  }));
  const Scratch scratch;
  write_archive(scratch, 1);
  const RunResult result = scratch.run(command);
  CAPTURE(command);
  CHECK(result.status == status);
  CHECK_THAT(result.err, Contains(message));
  CHECK(read_file(scratch / "in/0/0.cast") == saying("file 0"));
}

TEST_CASE("on a terminal, batch prints no line for each file") {
  const Scratch scratch;
  write_archive(scratch, 3);
  CHECK_THAT(scratch.run("script -qec 'castdedup batch in -o out' /dev/null").out,
             Contains("3 converted") && !Contains("[1/3]"));
}

TEST_CASE("a batch does not replace the output of another recording unless it is forced") {
  const Scratch scratch;
  write_file(scratch / "A/x.cast", saying("from A"));
  write_file(scratch / "B/x.cast", saying("from B"));
  write_file(scratch / "B/y.cast", saying("only B"));
  REQUIRE(scratch.run("castdedup batch A -o out -f txt").status == 0);
  if (GENERATE(false, true)) scratch.run("rm -r A");
  const RunResult refused = scratch.run("castdedup batch B -o out -f txt");
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, Contains("B/x.cast: out/x.txt was made from another recording, A/x.cast"));
  CHECK(scratch.run("cat out/*").out == "from A\nonly B\n");
  CHECK_THAT(scratch.run("castdedup batch B -o out -f txt --force").err,
             Contains("warning: out/x.txt was made from another"));
  CHECK(scratch.run("castdedup batch B -o out -f txt && cat out/*").out == "from B\nonly B\n");
}

TEST_CASE("a recording that is moved, changed or compressed keeps its output") {
  const Scratch scratch;
  write_file(scratch / "old/x.cast", saying("one"));
  REQUIRE(scratch.run("castdedup batch old -o out -f txt && mv old in").status == 0);
  CHECK(outcome(scratch) == "1 skipped as up to date");
  write_file(scratch / "in/x.cast", saying("two"));
  CHECK(outcome(scratch) == "1 converted");
  scratch.run("gzip in/x.cast");
  CHECK(outcome(scratch) == "1 converted");
  write_file(scratch / "in/x.cast", saying("three"));
  CHECK(outcome(scratch) == "2 converted");
  CHECK(scratch.run("cat out/x.txt out/x.cast.gz.txt").out == "three\ntwo\n");
}

TEST_CASE("the receipts of release 1.0 still list their pages, and their outputs are made again") {
  const Scratch scratch;
  write_file(scratch / "other/y.cast", saying("another"));
  const RunResult result = scratch.run(R"(set -e; mkdir out; tar -xf "$FIXTURES"/compat/batch-1.0.tar.gz -C out
    castdedup batch -q other -o out -f html; grep -c 'href="session.html"' out/index.html
    cp -r out copy; castdedup batch "$FIXTURES"/compat/session.cast -o copy -f html)");
  CHECK(result.out == "1\n");
  CHECK_THAT(result.err, Contains("1 converted") && !Contains("warning"));
  CHECK_THAT(scratch.run("cp other/y.cast session.cast; castdedup batch session.cast -o out -f html").err,
             Contains("warning: out/session.html was made from another recording"));
}
