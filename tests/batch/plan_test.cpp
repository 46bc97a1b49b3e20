#include "batch/plan.hpp"

#include <catch2/catch.hpp>

#include "support/files.hpp"

using namespace castdedup;
using namespace castdedup::testing;

namespace {

using Names = std::vector<std::string>;

/// The outputs for `paths` in a folder that holds `files`.
Names outputs(const Names& files, Names paths, Format format = Format::Json, const std::string& folder = "out") {
  const Scratch scratch;
  for (const std::string& file : files) write_file(scratch / file, "");
  for (std::string& path : paths) path = scratch / path;
  Names names;
  for (const Job& job : plan_outputs(find_inputs(paths), scratch / folder, format)) {
    names.push_back(job.input.error.empty() ? job.output.native() : "failed");
  }
  return names;
}

}  // namespace

TEST_CASE("a folder's recordings are mirrored at any depth, and its other files left out") {
  CHECK(outputs({"in/a.cast", "in/x/y/b.v2.cast.gz", "in/x/c.cast.zst", "in/notes.txt", "in/d.gz"}, {"in/"}) ==
        Names{"a.json", "x/c.json", "x/y/b.v2.json"});
}

TEST_CASE("several paths are mirrored from the folder that they share") {
  CHECK(outputs({"in/p/a.cast", "in/q/a.cast", "in/old.rec"}, {"in/p", "in/q/a.cast", "in/old.rec"}) ==
        Names{"old.json", "p/a.json", "q/a.json"});
}

TEST_CASE("a file that is named twice is converted once") {
  CHECK(outputs({"in/a.cast"}, {"in", "in/./a.cast", "in/../in"}) == Names{"a.json"});
}

TEST_CASE("a missing path fails without moving the other outputs") {
  CHECK(outputs({"in/a.cast"}, {"in", "typo"}) == Names{"failed", "a.json"});
}

TEST_CASE("two inputs never get one output") {
  CHECK(outputs({"a.cast", "a.cast.gz", "a.cast.gz.cast", "a.cast.zst"}, {"."}) ==
        Names{"a.json", "a.cast.gz.json", "a.cast.gz.cast.json", "a.cast.zst.json"});
  CHECK(outputs({"a.cast", "a.json/b.cast", "a.cast.json/c.cast"}, {"."}) ==
        Names{"a.cast~2.json", "a.cast.json/c.json", "a.json/b.json"});
}

TEST_CASE("no output takes the place of the index page or of an input") {
  CHECK(outputs({"index.cast"}, {"."}, Format::Html) == Names{"index.cast.html"});
  CHECK(outputs({"a.cast", "a.json"}, {"a.cast", "a.json"}, Format::Json, ".") == Names{"a.cast.json", "a.json.json"});
}
