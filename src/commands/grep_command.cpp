#include "commands/grep_command.hpp"

#include <atomic>
#include <map>
#include <mutex>

#include "cli/input_search.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/work_log.hpp"
#include "io/output.hpp"
#include "quote/unwrap.hpp"
#include "render/json_reader.hpp"

namespace castdedup {
namespace {

constexpr int kNothingFound = 1;

/// Prints each file's report as soon as those before it are out.
class OrderedOutput {
 public:
  explicit OrderedOutput(bool parts_groups) : drops_first_line_(parts_groups) {}

  void add(std::size_t index, std::string report) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(index, std::move(report));
    while (auto next = waiting_.extract(printed_)) {
      ++printed_;
      print(next.mapped());
    }
  }

  void commit() { output_.commit(); }

 private:
  void print(std::string_view report) {
    if (report.empty()) return;
    // Each group starts with `--`, which the very first does not need.
    if (std::exchange(drops_first_line_, false)) report.remove_prefix(report.find('\n') + 1);
    output_.stream() << report << std::flush;
  }

  std::mutex mutex_;
  std::map<std::size_t, std::string> waiting_;
  std::size_t printed_ = 0;
  bool drops_first_line_;
  Output output_{"-"};
};

Search search_for(SearchOptions options) try {
  return Search(std::move(options));
} catch (const std::invalid_argument& error) {
  throw UsageError(std::string("the pattern is wrong: ") + error.what());
}

}  // namespace

int run_grep(const GrepArguments& arguments) {
  SearchOptions options = arguments.search;
  std::vector<std::string> paths = arguments.paths;
  if (arguments.pattern) (options.patterns.empty() ? options.patterns : paths).push_back(*arguments.pattern);
  if (paths.empty()) throw UsageError("grep needs a PATTERN and a PATH; - is standard input");
  const Search search = search_for(options);
  SearchStyle style = arguments.style;
  style.color = wants_color(arguments.color);
  style.parts_groups = options.before + options.after > 0 && style.shows == SearchStyle::Shows::Lines && !style.json;

  const std::vector<FoundInput> inputs = search_inputs(paths, arguments.read, InFolders::RecordingsAndDocuments);
  OrderedOutput output(style.parts_groups);
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    if (!inputs[index].error.empty()) output.add(index, {});
  }
  std::atomic<bool> has_found = false;
  const bool is_quiet = style.shows == SearchStyle::Shows::Nothing;
  const auto report_on = [&](const std::string& path, const Converter& converter) {
    if (is_quiet && has_found) return std::string();
    Document document = converter(Input::open(path)).document;
    require_sound(document, path);
    if (arguments.unwraps) document = unwrapped(std::move(document));
    const std::vector<FoundLine> found = search.in(document);
    if (!found.empty()) has_found = true;
    return search_report(path, document, search, found, style);
  };
  WorkLog log(WorkLog::Mention::FailuresWithoutBar);
  const Report failures = run_tasks(inputs,
                                    {.read = arguments.read,
                                     .convert = {.only_lines = !options.superseded},
                                     .workers = arguments.workers,
                                     .in_order = true},
                                    log, [&](std::size_t index, const Converter& converter) {
                                      try {
                                        output.add(index, report_on(inputs[index].path, converter));
                                      } catch (...) {
                                        output.add(index, {});
                                        throw;
                                      }
                                      return std::vector<FileReport>();
                                    });
  output.commit();
  if (!failures.files.empty() && !(is_quiet && has_found)) return kTrouble;
  return has_found ? kDone : kNothingFound;
}

}  // namespace castdedup
