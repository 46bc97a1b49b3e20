// What is expected of any command-line tool.
#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/recording.hpp"

using namespace castdedup;
using namespace castdedup::testing;
using Catch::Contains;

namespace {

const std::string kManualFolder = "manual=$(dirname \"$(command -v castdedup)\")/manual\n";
const std::string kCommands = "commands=$(castdedup --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]\\+\\) .*/\\1/p')\n";

}  // namespace

TEST_CASE("the program tells its version") {
  CHECK(Scratch().run("castdedup --version").out == "castdedup " CASTDEDUP_VERSION "\n");
}

TEST_CASE("every --help has an example") {
  const RunResult result = Scratch().run(kCommands + R"(for command in '' $commands; do
    castdedup $command --help | sed -n '/^Example/,$p' | grep -q "castdedup $command" && echo "has $command" || echo "lacks $command"
  done)");
  CHECK_THAT(result.out, Contains("has batch") && !Contains("lacks"));
}

TEST_CASE("the man page formats without a warning, and it and the completions know every option") {
  const RunResult result = Scratch().run(kManualFolder + kCommands + R"(
    man --warnings -l "$manual/castdedup.1" >page
    for word in $commands $(for command in '' $commands; do castdedup $command --help; done | grep -oE -- '--[a-z0-9-]+' | sort -u); do
      for file in page "$manual/castdedup.bash" "$manual/_castdedup"; do
        grep -qw -- "$word" "$file" && echo "has $word" || echo "$file lacks $word"
      done
    done)");
  CHECK_THAT(result.out, Contains("has --shard") && !Contains("lacks"));
  CHECK(result.err.empty());
}

TEST_CASE("Tab completes commands, options, values and files in bash and zsh") {
  const auto [shell, set_up] = GENERATE(table<std::string, std::string>({
      {"bash --norc -i", "source $manual/castdedup.bash"},
      {"zsh -f -i", "fpath=($manual \\$fpath); autoload compinit; compinit -u -D"},
  }));
  const Scratch scratch;
  write_file(scratch / "my session.cast", "");
  // Keys are sent once the shell's line editor is reading, and each line is run by a function that logs its words.
  const RunResult result = scratch.run(kManualFolder + "shell='" + shell + "'; set_up=\"" + set_up + "\"\n" + R"sh(
    mkdir folder; touch foliage; mkfifo log; exec 3<>log
    tmux() { command tmux -S "$PWD/tmux" -f /dev/null "$@"; }
    HOME=$PWD tmux new-session -d "$shell"
    trap 'tmux kill-server' EXIT
    for keys in "$set_up; castdedup() { echo \"\$*\" >log; }; castdedup ready" $'castdedup bat\t--sha\t' $'castdedup my\t-f ht\t' \
        $'castdedup batch my\t--fullscreen sn\t-o fol\t'; do
      tmux send-keys -l "$keys"$'\r'
      read -r -t 100 -u 3 words; echo "${words%/}"
    done)sh");
  CAPTURE(shell, result.err);
  CHECK(result.out ==
        "ready\nbatch --shard\nmy session.cast -f html\nbatch my session.cast --fullscreen snapshot -o folder\n");
}

TEST_CASE("a terminal gets ANSI, or plain text under NO_COLOR, and a pipe gets JSON") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 3).print("\x1b[31mred\n").cast());
  const auto on_terminal = [&](const std::string& command) {
    return scratch.run("script -qec '" + command + "' /dev/null").out;
  };
  CHECK(on_terminal("NO_COLOR= castdedup a.cast -q") == "\x1b[0;31mred\x1b[0m\r\n");
  CHECK(on_terminal("NO_COLOR=1 castdedup a.cast -q") == "red\r\n");
  CHECK(on_terminal("NO_COLOR=1 castdedup a.cast -q -f ansi") == "\x1b[0;31mred\x1b[0m\r\n");
  CHECK_THAT(on_terminal("NO_COLOR= castdedup stats a.cast -q"), Contains("\x1b[33m"));
  CHECK_THAT(on_terminal("NO_COLOR=1 castdedup stats a.cast -q"), Contains("a.cast") && !Contains("\x1b"));
  CHECK_THAT(scratch.run("castdedup a.cast").out, Catch::StartsWith("{"));
}

TEST_CASE("the output's suffix chooses the format") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 3).print("\x1b[31mred\n").cast());
  CHECK(scratch.run("for out in a.{txt,ansi,md,html,other}; do castdedup a.cast -o $out; head -c 3 $out; done").out ==
        "red\x1b[0# a<!D{\"f");
}

TEST_CASE("a closed pipe ends the program quietly, even if the parent ignores SIGPIPE") {
  const RunResult result =
      Scratch().run(R"(trap '' PIPE; castdedup "$FIXTURES"/truth/agent-resize.cast.zst --no-dedup | head -c 1)");
  CHECK(result.out == "{");
  CHECK(result.err.empty());
}

TEST_CASE("only the first ten damaged lines are listed, and the rest counted") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 3).print("one\n").cast());
  const std::string command = GENERATE("castdedup a.cast", "castdedup batch a.cast -o out", "castdedup stats a.cast");
  CHECK_THAT(scratch.run("seq 10 >>a.cast; " + command).err, Contains("a.cast:12: ") && !Contains("more damaged"));
  CHECK_THAT(scratch.run("seq 5000 >>a.cast; " + command).err,
             Contains("a.cast: and 5,000 more damaged lines") && !Contains("a.cast:13: "));
}

TEST_CASE("other spellings of a format are understood, and an unknown suffix gets a warning") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 3).print("red\n").cast());
  const RunResult known =
      scratch.run(R"(for out in a.{htm,HTML,markdown,text} plain; do castdedup a.cast -o $out; head -c 3 $out; done
    castdedup a.cast -f text; castdedup frame a.cast --at 1 -f markdown | head -c 2; castdedup a.cast -f txt -o a.log)");
  CHECK(known.out == "<!D<!D# ared{\"fred\n# ");
  CHECK_THAT(known.err, !Contains("warning"));
  CHECK_THAT(scratch.run("castdedup a.cast -o a.pdf").err,
             Contains("warning: a.pdf: .pdf names no format, so this is JSON"));
  CHECK_THAT(scratch.run("castdedup a.cast -o a.txt.xz").err, Contains(".xz names no format"));
}

TEST_CASE("a document is compressed if its name says so") {
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 3).print("one\n").cast());
  write_file(scratch / "empty.cast", Recording(20, 3).cast());
  const RunResult result = scratch.run(R"(set -e
    castdedup a.cast -o a.txt.gz; gunzip <a.txt.gz
    castdedup frame a.cast --at 1 -o a.txt.zst; unzstd <a.txt.zst
    castdedup empty.cast -o empty.txt.gz; gunzip <empty.txt.gz
    castdedup a.cast -o a.json.zst; zstd -qt a.json.zst; castdedup verify a.cast a.json.zst >/dev/null)");
  CHECK(result.status == 0);
  CHECK(result.out == "one\none\n");
}

TEST_CASE("a mistyped command gets a suggestion, but a file of such a name is converted") {
  const Scratch scratch;
  const auto [typed, meant] = GENERATE(table<std::string, std::string>({{"paly x.cast", "play"},
                                                                        {"record x.cast", "rec"},
                                                                        {"frmae x.cast --at 1", "frame"},
                                                                        {"stat x.cast", "stats"},
                                                                        {"help verfy", "verify"}}));
  const RunResult result = scratch.run("castdedup " + typed);
  CHECK(result.status == 2);
  CHECK_THAT(result.err, Contains("did you mean " + meant + "?"));
  CHECK_THAT(scratch.run("castdedup paly").err, Contains("did you mean play?"));
  CHECK_THAT(scratch.run("castdedup session; castdedup paly.cast").err, !Contains("did you mean"));
  CHECK_THAT(scratch.run("castdedup convert a.cast").err, Contains("convert: no such file or command"));
  CHECK_THAT(scratch.run("touch a b; castdedup a b").err, Contains("castdedup batch takes several"));
  CHECK(scratch.run("cp $FIXTURES/session.cast paly; castdedup paly").status == 0);
}

TEST_CASE("--help after a path still lists the commands") {
  const Scratch scratch;
  CHECK(scratch.run("castdedup x.cast --help").out == scratch.run("castdedup --help").out);
}

TEST_CASE("help is --help") {
  const Scratch scratch;
  const std::string command = GENERATE("", "play", "rec", "help");
  const RunResult result = scratch.run("castdedup help " + command);
  CHECK(result.status == 0);
  CHECK(result.out == scratch.run("castdedup " + command + " --help").out);
}

TEST_CASE("a folder points to batch") {
  const std::string command = GENERATE("casts", "casts -o casts", "verify casts", "frame casts --at 1", "index casts");
  const RunResult result = Scratch().run("mkdir casts; castdedup " + command);
  CHECK(result.status != 0);
  CHECK_THAT(result.err, Contains("casts: this is a folder; castdedup batch casts -o DIR"));
}

TEST_CASE("an option with an empty value does not take the next word") {
  const Scratch scratch;
  const RunResult result =
      scratch.run("cp $FIXTURES/session.cast a.cast; echo mine >b; castdedup a.cast --output= b; cat b");
  CHECK(result.out == "mine\n");
}
