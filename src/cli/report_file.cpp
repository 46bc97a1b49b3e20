#include "cli/report_file.hpp"

#include "batch/file_kind.hpp"
#include "batch/report_json.hpp"
#include "batch/report_tables.hpp"
#include "cli/invocation.hpp"

namespace castdedup {

ReportFile::ReportFile(const std::string& path, std::span<const FoundInput> inputs, bool force) {
  if (path.empty()) return;
  if (path.ends_with(".json") || descriptor_named(path)) writer_ = write_report_json;
  if (path.ends_with(".csv")) writer_ = write_report_csv;
  if (path.ends_with(".md")) writer_ = write_report_markdown;
  if (!writer_) throw UsageError("--report: " + path + " must end in .json, .csv or .md");
  for (const FoundInput& input : inputs) refuse_same_file(input.path, path);
  if (!force) refuse_to_replace_recording(path);
  create_folder(std::filesystem::absolute(path).parent_path());
  output_.emplace(path);
}

void ReportFile::write(const Report& report) {
  if (!output_) return;
  writer_(output_->stream(), report);
  output_->commit();
}

}  // namespace castdedup
