#include "batch/report_json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/limits.hpp"
#include "castdedup/file_error.hpp"
#include "render/printable_json.hpp"

namespace castdedup {
namespace {

constexpr const char* kReportFormat = "castdedup-report";
constexpr int kReportVersion = 1;

OrderedJson stats_json(const Stats& stats) {
  OrderedJson json = {{"rawLines", stats.raw_lines},
                      {"cleanLines", stats.clean_lines},
                      {"epochs", stats.epochs},
                      {"duplicateShare", stats.duplicate_share()},
                      {"compressionRatio", stats.ratio()},
                      {"bytesIn", stats.bytes_in},
                      {"bytesOut", stats.bytes_out},
                      {"duration", stats.duration},
                      {"damagedLines", stats.damaged_lines}};
  if (stats.redactions > 0) json["redactions"] = stats.redactions;
  return json;
}

void add_overview(OrderedJson& json, const Overview& overview) {
  if (overview.timestamp) json["timestamp"] = *overview.timestamp;
  if (!overview.first_command.empty()) json["firstCommand"] = overview.first_command;
  if (overview.commands > 0) json["commands"] = overview.commands;
  if (overview.failed_commands) json["failedCommands"] = *overview.failed_commands;
  if (overview.exit_status) json["exitStatus"] = *overview.exit_status;
}

OrderedJson file_json(const FileReport& file) {
  OrderedJson json = {{"name", file.name}, {"status", name_of(file.status)}};
  if (!file.output.empty()) json["output"] = file.output;
  if (!file.title.empty()) json["title"] = file.title;
  add_overview(json, file.overview);
  json.update(file.status == Status::Failed ? OrderedJson{{"error", file.error}} : stats_json(file.stats));
  return json;
}

std::uint64_t read_figure(const OrderedJson& json, const char* key) {
  if (!json.at(key).is_number_unsigned()) throw std::invalid_argument(fmt::format("\"{}\" is not a count", key));
  return json.at(key);
}

Stats read_stats(const OrderedJson& json) {
  const double duration = json.at("duration");
  if (duration < 0 || duration > to_seconds(limits::kDuration)) {
    throw std::invalid_argument("a duration is out of range");
  }
  return {read_figure(json, "rawLines"),     read_figure(json, "cleanLines"),
          read_figure(json, "epochs"),       read_figure(json, "bytesIn"),
          read_figure(json, "bytesOut"),     duration,
          read_figure(json, "damagedLines"), json.contains("redactions") ? read_figure(json, "redactions") : 0};
}

Overview read_overview(const OrderedJson& json) {
  Overview overview{.first_command = json.value("firstCommand", "")};
  if (json.contains("timestamp")) {
    if (read_figure(json, "timestamp") > limits::kTimestamp) throw std::invalid_argument("a timestamp is out of range");
    overview.timestamp = json.at("timestamp").get<std::int64_t>();
  }
  if (json.contains("commands")) overview.commands = read_figure(json, "commands");
  if (json.contains("failedCommands")) overview.failed_commands = read_figure(json, "failedCommands");
  if (json.contains("exitStatus")) overview.exit_status = json.at("exitStatus").get<int>();
  return overview;
}

FileReport read_file_report(const OrderedJson& json) {
  const auto* const name = std::find(kStatusNames.begin(), kStatusNames.end(), json.at("status").get<std::string>());
  if (name == kStatusNames.end()) throw std::invalid_argument("a status is unknown");
  const auto status = static_cast<Status>(name - kStatusNames.begin());
  return {json.at("name"),          status,
          json.value("output", ""), json.value("title", ""),
          json.value("error", ""),  status == Status::Failed ? Stats{} : read_stats(json),
          read_overview(json)};
}

void refuse_deep_nesting(int depth) {
  if (depth > limits::kJsonDepth) {
    throw std::invalid_argument(fmt::format("JSON nesting is over the limit of {} levels", limits::kJsonDepth));
  }
}

/// Takes each file out of the tree as soon as it is parsed, to keep the tree small.
OrderedJson parse_without_files(std::string_view text, Report& report) {
  bool in_files = false;
  return OrderedJson::parse(text, [&](int depth, OrderedJson::parse_event_t event, OrderedJson& value) {
    refuse_deep_nesting(depth);
    if (depth == 1 && event == OrderedJson::parse_event_t::key) in_files = value == "files";
    if (!in_files || depth != 2 || event != OrderedJson::parse_event_t::object_end) return true;
    report.files.push_back(read_file_report(value));
    return false;
  });
}

}  // namespace

void write_report_json(std::ostream& out, const Report& report) {
  out << fmt::format(R"({{"format":"{}","version":{},"files":[)", kReportFormat, kReportVersion);
  for (const FileReport& file : report.files)
    out << (&file == report.files.data() ? "\n" : ",\n") << printable_json(file_json(file));
  OrderedJson total = {{"files", report.files.size()}};
  for (const Status status : kStatuses) total[std::string(name_of(status))] = report.count(status);
  total.update(stats_json(report.total()));
  out << "],\n\"total\":" << dump(total) << "}\n";
}

Report parse_report_json(std::string_view text, const std::string& file) {
  try {
    Report report;
    const OrderedJson json = parse_without_files(text, report);
    if (json.at("format") != kReportFormat) {
      throw std::invalid_argument(fmt::format(R"(its "format" is not "{}")", kReportFormat));
    }
    if (json.at("version") != kReportVersion) {
      throw FileError(file,
                      fmt::format("report version {:.20} needs a newer castdedup", printable_json(json["version"])));
    }
    if (json.at("files") != OrderedJson::array()) throw std::invalid_argument(R"("files" is not a list of objects)");
    return report;
  } catch (const OrderedJson::exception& error) {
    const std::string_view message = error.what();
    throw FileError(file, fmt::format("not a castdedup report: {}", message.substr(message.find(' ') + 1, 200)));
  } catch (const std::invalid_argument& error) {
    throw FileError(file, fmt::format("not a castdedup report: {}", error.what()));
  }
}

}  // namespace castdedup
