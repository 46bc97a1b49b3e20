#include <catch2/catch.hpp>

#include <sstream>

#include "batch/file_kind.hpp"
#include "batch/report_json.hpp"
#include "batch/report_tables.hpp"

using namespace castdedup;

namespace {

Report three_files() {
  return {{{"big.cast", Status::Converted, "big.json", "", "", {60000, 4000, 108, 3 << 20, 2048, 3600.1}},
           {"=a|<b>\n.cast", Status::Skipped, "a.json", "+title", "", {10, 10, 0, 100, 200, 0.2, 1}},
           {"bad.cast", Status::Failed, "", "", "bad.cast:1: [not](a), recording"}}};
}

template <typename Write, typename... Options>
std::string written(Write write, const Report& report, Options... options) {
  std::ostringstream out;
  write(out, report, options...);
  return out.str();
}

}  // namespace

TEST_CASE("the stats table is aligned, with a bar for each file and a total") {
  CHECK(written(write_report_text, three_files(), false) ==
        "   Raw  Clean  Epochs  Ratio       In      Out  Duration  Duplicates              File\n"
        "60,000  4,000     108  15.0x  3.0 MiB  2.0 KiB   1:00:00       93.3%  █████████░  big.cast\n"
        "    10     10       0   1.0x    100 B    200 B      0:00        0.0%  ░░░░░░░░░░  =a|<b>�.cast\n"
        "60,010  4,010     108  15.0x  3.0 MiB  2.2 KiB   1:00:00       93.3%  █████████░  total of 2 files; 1 more "
        "failed\n");
}

TEST_CASE("a CSV report has a row for each file, and no formula") {
  CHECK(written(write_report_csv, three_files()) ==
        "name,status,output,title,rawLines,cleanLines,epochs,duplicateShare,compressionRatio,bytesIn,bytesOut,duration,"
        "damagedLines,error\n"
        "big.cast,converted,big.json,,60000,4000,108,0.9333,15.0000,3145728,2048,3600.1,0,\n"
        "'=a|<b>�.cast,skipped,a.json,'+title,10,10,0,0.0000,1.0000,100,200,0.2,1,\n"
        "bad.cast,failed,,,,,,,,,,,,\"bad.cast:1: [not](a), recording\"\n");
}

TEST_CASE("a Markdown report leads with the outcome, and names stay text") {
  const std::string text = written(write_report_markdown, three_files());
  CHECK_THAT(text, Catch::StartsWith("## castdedup: 1 converted, 1 skipped as up to date, 1 failed\n"));
  CHECK_THAT(text, Catch::Contains("| **Total** | 60,010 | 4,010 | 108 | 15.0x |"));
  CHECK_THAT(text, Catch::Contains("bad.cast:1: \\[not\\](a), recording\n"));
  CHECK_THAT(text, Catch::Contains("| =a\\|\\<b\\>�.cast | 10 |"));
}

TEST_CASE("a Markdown report of a large archive fits a job summary") {
  const std::string text = written(write_report_markdown, {std::vector(20000, three_files().files[0])});
  CHECK(text.size() < 1 << 20);
  CHECK_THAT(text, Catch::Contains("And 19,000 more."));
}

TEST_CASE("a JSON report reads back as it was written") {
  const std::string text = written(write_report_json, three_files());
  CHECK_THAT(text, Catch::Contains(
                       R"("total":{"files":3,"converted":1,"skipped":1,"measured":0,"failed":1,"rawLines":60010,)"));
  CHECK_THAT(text, Catch::Contains(R"("duration":3600.3,)"));
  CHECK(written(write_report_json, parse_report_json(text, "r.json")) == text);
}

TEST_CASE("a damaged or newer report is refused") {
  const auto refusal = [](const std::string& text, const std::string& cause) {
    CHECK_THROWS_WITH(parse_report_json(text, "r.json"), Catch::StartsWith("r.json: ") && Catch::Contains(cause));
  };
  std::string text = written(write_report_json, three_files());
  refusal(text.substr(0, 100), "not a castdedup report");
  refusal(text.replace(text.find("60000"), 5, "-1"), "\"rawLines\" is not a count");
  refusal(R"({"format":"castdedup-report","version":2,"files":[]})", "needs a newer castdedup");
  refusal(R"({"format":"castdedup-report","version":1,"files":[1]})", "not a list of objects");
  refusal(std::string(100, '['), "nesting");
}

TEST_CASE("recordings, documents and reports are told apart by their first bytes") {
  CHECK(kind_of(R"({"version": 2, "width": 80, "height": 24, "files": 1})"
                "\n[0") == InputKind::Recording);
  CHECK(kind_of(R"({"format":"castdedup","version":1,"sour)") == InputKind::Document);
  CHECK(kind_of(R"({"cols": 80, "epochs": [{"eventI)") == InputKind::Document);
  CHECK(kind_of(R"({"format":"castdedup-report","version":1,"files":[{"na)") == InputKind::Report);
  CHECK(kind_of("<html>") == InputKind::Recording);
}
