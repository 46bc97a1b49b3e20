// Whatever goes wrong around a conversion, the message is clear, and the input and any earlier output stay whole.
#include <catch2/catch.hpp>

#include "support/files.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {
namespace {

using Catch::Contains;

/// A folder with a recording, whose document is larger than any buffer, and an earlier output.
class Folder : public Scratch {
 public:
  Folder() {
    write_file(*this / "in.cast", cast_);
    write_file(*this / "out.json", "earlier");
  }

  void check_failure(const std::string& script, const std::string& message) const {
    const RunResult result = run(script);
    CHECK(result.status == 1);
    CHECK(result.err == "castdedup: " + message + "\n");
    check_whole();
  }

  void check_whole() const {
    CHECK(read_file(*this / "in.cast") == cast_);
    CHECK(read_file(*this / "out.json") == "earlier");
  }

 private:
  std::string cast_ = Recording(20, 3).print(std::string(200'000, 'x')).cast();
};

}  // namespace

TEST_CASE("a conversion that runs out of room says so, and leaves no part behind") {
  const Folder folder;
  folder.check_failure("ulimit -f 100; castdedup in.cast -o out.json", "out.json: cannot write: File too large");
  folder.check_failure("castdedup in.cast >/dev/full", "standard output: cannot write: No space left on device");
  CHECK(folder.run("ls -A").out == "in.cast\nout.json\n");
}

TEST_CASE("an output that cannot be made is named") {
  const Folder folder;
  folder.check_failure("castdedup in.cast -o absent/out.json",
                       "absent/out.json: cannot write: No such file or directory");
  folder.check_failure("castdedup in.cast -o .", ".: cannot write: Is a directory");
  // Root heeds permissions once it has given up the right to override them.
  folder.check_failure(R"(chmod a-w .; trap 'chmod u+w .' EXIT
                          ((EUID)) || heed='setpriv --bounding-set=-dac_override --inh-caps=-dac_override'
                          $heed castdedup in.cast -o out.json)",
                       "out.json: cannot write: Permission denied");
}

TEST_CASE("the input is never the output, by any name") {
  const auto [script, name] = GENERATE(table<std::string, std::string>({
      {"castdedup in.cast -o ./in.cast", "./in.cast"},
      {"ln -s in.cast link; castdedup in.cast -o link", "link"},
      {"ln in.cast link; castdedup in.cast -o link", "link"},
      {"castdedup - -o in.cast <in.cast", "in.cast"},
      {"castdedup in.cast >>in.cast", "standard output"},
  }));
  Folder().check_failure(script, name + ": the output is the same file as the input");
}

TEST_CASE("a refused input leaves the earlier output") {
  Folder().check_failure("(cat in.cast; echo junk) | castdedup - --strict -o out.json",
                         "standard input:3: the line is not valid JSON");
}

TEST_CASE("a conversion that is killed with its output open leaves the earlier output") {
  const Folder folder;
  // The output is opened before the input, and the pipe stays open, so the kill always falls in between.
  const RunResult result = folder.run(R"(mkfifo pipe; castdedup pipe -o out.json &
                                         exec 3>pipe; cat in.cast >&3; kill -KILL $!; wait $!)");
  CHECK(result.status == 137);
  folder.check_whole();
}

TEST_CASE("a recording that is still being written converts as far as it goes") {
  const Scratch scratch;
  write_file(scratch / "live.cast", Recording(20, 3).print("one\n").cast() + R"([1, "o", "tw)");
  const RunResult result = scratch.run("castdedup live.cast -f txt");
  CHECK(result.status == 0);
  CHECK(result.out == "one\n");
  CHECK_THAT(result.err, Contains("live.cast:3: the last line is cut short; is the file still being written?"));
}

TEST_CASE("no document or report is written over a recording without --force") {
  const std::string command =
      GENERATE("castdedup in.cast -o out/in.json", "castdedup frame in.cast --at 1 -o out/in.json",
               "castdedup batch in.cast -o out", "castdedup batch in.cast -o other --report out/in.json",
               "castdedup stats in.cast --report out/in.json");
  const Recording story = Recording(20, 3).print("precious");
  const std::string recording =
      GENERATE_REF(story.cast(1), gzip(story.cast(2)), "\xef\xbb\xbf# note\r\n\r\n" + story.cast(3),
                   R"({"version": 9, "width": 2)" + std::string());
  CAPTURE(command, recording);
  const Scratch scratch;
  write_file(scratch / "in.cast", Recording(20, 3).print("new").cast());
  write_file(scratch / "out/in.json", recording);
  const RunResult refused = scratch.run(command);
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, Contains("out/in.json: this is a recording; --force replaces it"));
  CHECK(read_file(scratch / "out/in.json") == recording);
  CHECK(scratch.run(command + " --force && " + command + " && grep -q '\"format\"' out/in.json").status == 0);
}

TEST_CASE("a recording that cannot be read is known by its name, but a document or an empty file of that name is not") {
  const Folder folder;
  folder.check_failure("iconv -t UTF-16 in.cast >b.cast; castdedup in.cast -o b.cast",
                       "b.cast: this is a recording; --force replaces it");
  CHECK(folder.run("set -e; : >b.cast; castdedup in.cast -o b.cast; castdedup in.cast -o b.cast").status == 0);
  folder.check_failure("castdedup in.cast -o in.cast --force", "in.cast: the output is the same file as the input");
}

TEST_CASE("a path that names an open descriptor is written through it") {
  const std::string command = GENERATE(
      "castdedup a.cast -f txt -o /dev/stdout >>log", "castdedup -q a.cast -f txt -o /dev/stderr 2>>log",
      "castdedup a.cast -f txt -o /dev/fd/5 5>>log", "castdedup frame a.cast --at end -f txt -o /proc/self/fd/1 >>log",
      "ln -s /dev/stdout link; castdedup a.cast -f txt -o link >>log",
      "exec 5>>log; castdedup a.cast -f txt -o /proc/$$/fd/5; :");
  CAPTURE(command);
  const Scratch scratch;
  write_file(scratch / "a.cast", Recording(20, 3).print("new\n").cast());
  CHECK(scratch.run("echo before >log; exec 4>>log; " + command + "; echo after >&4; cat log").out ==
        "before\nnew\nafter\n");
  CHECK(scratch.run("{ echo before; castdedup a.cast -f txt -o /dev/stdout; echo after; } >log; cat log").out ==
        "before\nnew\nafter\n");
}

TEST_CASE("a file that is replaced keeps its owner") {
  const Folder folder;
  // Without root, only the group can differ, and only if the user has a second one.
  const RunResult result = folder.run(R"sh(set -e; castdedup index in.cast
    if ((EUID)); then owner=$EUID:$(id -G | awk '{ print $NF }'); else owner=1234:5678; fi
    chown "$owner" in.cast in.cast.idx out.json
    castdedup mark in.cast --at 0 here; castdedup in.cast -o out.json
    [[ $(stat -c %u:%g in.cast in.cast.idx out.json | sort -u) == "$owner" ]])sh");
  CHECK(result.status == 0);
}

TEST_CASE("cut replaces a clip, but no other recording without --force") {
  const Folder folder;
  const std::string make =
      GENERATE("cp \"$FIXTURES\"/session.cast b.cast", "castdedup rec -q b.cast -- true", "jq -c . in.cast >b.cast");
  folder.check_failure(make + "; cp b.cast kept; castdedup cut in.cast -o b.cast",
                       "b.cast: this is a recording; --force replaces it");
  CHECK(
      folder.run("cmp b.cast kept && castdedup cut in.cast -o b.cast --force && castdedup cut kept -o b.cast").status ==
      0);
}

}  // namespace castdedup::testing
