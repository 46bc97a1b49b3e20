#include "batch/workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <numeric>

#include "batch/damage_log.hpp"
#include "batch/file_kind.hpp"
#include "batch/stored.hpp"
#include "secrets/redaction.hpp"

namespace castdedup {
namespace {

// Progress takes the lock that all workers share, so it is told seldom.
constexpr std::uint64_t kProgressStep = std::uint64_t{256} << 10U;

class Workers {
 public:
  Workers(std::span<const FoundInput> inputs, const WorkOptions& options, WorkObserver& observer, const Task& task)
      : inputs_(inputs),
        options_(options),
        observer_(observer),
        task_(task),
        order_(inputs.size()),
        results_(inputs.size()) {
    for (const FoundInput& input : inputs) {
      std::error_code unknown;
      const std::uint64_t size = std::filesystem::file_size(input.path, unknown);
      sizes_.push_back(unknown ? 0 : size);
    }
    progress_ = {.files = inputs.size(), .bytes = std::reduce(sizes_.begin(), sizes_.end())};
    std::iota(order_.begin(), order_.end(), 0);
    if (options.in_order) return;
    std::stable_sort(order_.begin(), order_.end(), [&](std::size_t a, std::size_t b) { return sizes_[a] > sizes_[b]; });
  }

  Report run() {
    std::vector<std::future<void>> others;
    for (std::size_t count = 1; count < std::min<std::size_t>(options_.workers, inputs_.size()); ++count) {
      others.push_back(std::async(std::launch::async, [this] { work(); }));
    }
    work();
    for (std::future<void>& other : others) other.get();
    Report report;
    for (auto& files : results_) std::move(files.begin(), files.end(), std::back_inserter(report.files));
    return report;
  }

 private:
  void work() {
    for (std::size_t turn = next_turn_++; turn < order_.size(); turn = next_turn_++) {
      const std::size_t index = order_[turn];
      std::uint64_t bytes_told = 0;
      results_[index] = attempt(index, [&](Input input) { return convert_input(std::move(input), bytes_told); });
      const std::scoped_lock lock(mutex_);
      ++progress_.files_done;
      progress_.bytes_done += sizes_[index] - std::min(bytes_told, sizes_[index]);
      for (const FileReport& file : results_[index]) observer_.finished(file, progress_);
    }
  }

  std::vector<FileReport> attempt(std::size_t index, const Converter& converter) const {
    const FoundInput& input = inputs_[index];
    std::string error = input.error;
    try {
      if (error.empty()) return task_(index, converter);
    } catch (const FileError& failure) {
      error = failure.what();
    } catch (const std::bad_alloc&) {
      error = input.path + ": out of memory";
    } catch (const std::exception& failure) {
      error = input.path + ": " + failure.what();
    }
    return {{.name = input.path, .status = Status::Failed, .error = error}};
  }

  Converted convert_input(Input input, std::uint64_t& bytes_told) {
    if (kind_of(input, options_.read.format) != InputKind::Recording)
      return {read_stored(input, options_.read, options_.convert, options_.redact.has_value())};
    const std::string name = input.name();
    DamageLog damage([this](std::string_view message) {
      const std::scoped_lock lock(mutex_);
      observer_.warned(message);
    });
    ReadOptions read = options_.read;
    if (options_.redact)
      read.censor = plan_redaction([&] { return CastReader(Input::open(name), read); }, *options_.redact);
    read.warn = [&](const FileError& error) { damage.add(error); };
    ConvertOptions options = options_.convert;
    options.progress = [&](std::uint64_t bytes) {
      if (bytes < bytes_told + kProgressStep) return;
      const std::scoped_lock lock(mutex_);
      progress_.bytes_done += bytes - std::exchange(bytes_told, bytes);
      observer_.advanced(progress_);
    };
    if (options_.explain) {
      options.explain = [&](const std::string& message) {
        const std::scoped_lock lock(mutex_);
        observer_.explained(name + ": " + message);
      };
    }
    CastReader reader(std::move(input), std::move(read));
    return {convert(reader, options), damage.count()};
  }

  std::span<const FoundInput> inputs_;
  const WorkOptions& options_;
  WorkObserver& observer_;
  const Task& task_;
  std::vector<std::uint64_t> sizes_;
  std::vector<std::size_t> order_;
  std::vector<std::vector<FileReport>> results_;
  std::atomic<std::size_t> next_turn_ = 0;
  /// Guards the observer and the progress.
  std::mutex mutex_;
  Progress progress_;
};

}  // namespace

Report run_tasks(std::span<const FoundInput> inputs, const WorkOptions& options, WorkObserver& observer,
                 const Task& task) {
  return Workers(inputs, options, observer, task).run();
}

Report read_each(std::span<const FoundInput> inputs, const WorkOptions& options, WorkObserver& observer,
                 const std::function<void(std::size_t, CastReader&)>& task) {
  std::vector<std::vector<std::string>> warnings(inputs.size());
  Report report = run_tasks(inputs, options, observer, [&](std::size_t index, const Converter& /*converter*/) {
    DamageLog damage([&](std::string_view message) { warnings[index].emplace_back(message); });
    ReadOptions read = options.read;
    read.warn = [&](const FileError& error) { damage.add(error); };
    CastReader reader(Input::open(inputs[index].path), std::move(read));
    task(index, reader);
    return std::vector<FileReport>();
  });
  for (const auto& messages : warnings) {
    for (const std::string& message : messages) observer.warned(message);
  }
  return report;
}

}  // namespace castdedup
