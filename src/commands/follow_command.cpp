#include "commands/follow_command.hpp"

#include <fcntl.h>

#include <algorithm>
#include <chrono>
#include <csignal>

#include "batch/file_kind.hpp"
#include "castdedup/file_error.hpp"
#include "cli/document_file.hpp"
#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/open_recording.hpp"
#include "dedup/follower.hpp"

namespace castdedup {
namespace {

volatile std::sig_atomic_t is_interrupted = 0;

/// A second signal is not caught.
void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { is_interrupted = 1; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int signal : {SIGINT, SIGTERM}) ::sigaction(signal, &action, nullptr);
}

Format format_to_follow(const ConvertArguments& arguments) {
  const auto asked = arguments.conversion.format;
  const Format format = choose_format(asked, arguments.output);
  if (format == Format::Text || format == Format::Ansi) return format;
  if (asked || std::filesystem::path(arguments.output).has_extension())
    throw UsageError("--follow writes only txt or ansi");
  return Format::Text;
}

/// Others read the file while it grows, so it is written in place.
Descriptor open_to_follow(const ConvertArguments& arguments) {
  const std::string& path = arguments.output;
  if (is_stream(path)) return Descriptor();
  if (compression_for(path) != Compression::None) throw UsageError("--follow does not compress");
  safe_to_write(path, arguments.input, arguments.force);
  Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) throw FileError::from_errno(path, "write");
  return file;
}

class Following {
 public:
  explicit Following(const ConvertArguments& arguments) : arguments_(arguments), format_(format_to_follow(arguments)) {}

  void run() {
    ReadOptions read = arguments_.conversion.read;
    read.is_live = true;
    CastReader reader = open_recording(Input::follow(arguments_.input, [this] { return wait(); }), read);
    file_ = open_to_follow(arguments_);
    output_.emplace(file_ ? "/dev/fd/" + std::to_string(file_.get()) : arguments_.output);
    ConvertOptions options = arguments_.conversion.convert;
    if (verbosity() == Verbosity::Verbose) options.explain = log_explanation;
    follower_.emplace(reader.header().size, std::move(options));
    catch_interrupts();
    try {
      play(reader);
    } catch (const FileError&) {
      if (output_->stream()) print(follower_->finish());
      throw;
    }
    print(follower_->finish());
  }

 private:
  using Clock = std::chrono::steady_clock;

  void play(CastReader& reader) {
    for (auto event = reader.next(); event && event->kind != EventKind::Exit; event = reader.next()) {
      follower_->play(*event);
      // A look is better taken in a pause, but a flood has none.
      if (Clock::now() < next_look_ + Follower::kLookEvery / 2) continue;
      if (is_interrupted != 0) return;
      look();
    }
  }

  bool wait() {
    if (is_interrupted == 0 && follower_ && Clock::now() >= next_look_) look();
    return is_interrupted == 0;
  }

  void look() {
    const Clock::time_point start = Clock::now();
    Lines lines = follower_->look();
    // Looking takes at most half of the time, however long the document gets.
    const Clock::duration took = Clock::now() - start;
    print(std::move(lines));
    next_look_ = Clock::now() + std::max<Clock::duration>(Follower::kLookEvery, took);
  }

  void print(Lines lines) {
    render(output_->stream(), {.lines = std::move(lines)}, format_, arguments_.conversion.render);
    output_->stream().flush();
  }

  const ConvertArguments& arguments_;
  Format format_;
  Descriptor file_;
  std::optional<Output> output_;
  std::optional<Follower> follower_;
  Clock::time_point next_look_ = Clock::now();
};

}  // namespace

int run_follow(const ConvertArguments& arguments) {
  if (arguments.conversion.secrets.redacts)
    throw UsageError("--follow cannot redact: a secret is known only once it is whole");
  if (arguments.conversion.render.superseded)
    throw UsageError("--follow cannot show superseded text, which is known only at the end");
  if (arguments.conversion.unwraps || arguments.selection.selects())
    throw UsageError("--follow cannot unwrap or take an excerpt");
  Following(arguments).run();
  return kDone;
}

}  // namespace castdedup
