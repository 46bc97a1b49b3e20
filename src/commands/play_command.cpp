#include "commands/play_command.hpp"

#include <unistd.h>

#include <filesystem>

#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "cli/timeline_source.hpp"
#include "interactive/player.hpp"
#include "interactive/recorder.hpp"
#include "interactive/take_over.hpp"
#include "replay/index_file.hpp"
#include "replay/mark.hpp"

namespace castdedup {
namespace {

PlayerOptions player_options(const PlayArguments& arguments, const TimelineSource& source, const Header& header) {
  const Time idle_limit = arguments.idle_limit.value_or(header.idle_time_limit.value_or(Playback::kDefaultIdleLimit));
  PlayerOptions options{{arguments.paused, arguments.loops, arguments.speed, idle_limit, arguments.follows}};
  const bool piped = source.path() != arguments.input;
  options.take_over_path = free_numbered_path(piped ? "session.cast" : std::filesystem::path(source.path()).filename());
  // A marker would replace the file that the recorder writes to.
  if (piped || arguments.follows || arguments.read.format != InputFormat::Cast) return options;
  options.annotate = [&source](const Spot& spot, const std::string& label) {
    // Warnings would spoil the screen, and damaged lines were reported before the player opened.
    const ReadOptions quiet{.size = source.options().size};
    add_marker(source.path(), spot, label, quiet);
    return open_timeline(source.path(), quiet);
  };
  return options;
}

}  // namespace

int run_play(const PlayArguments& arguments) {
  if (::isatty(STDOUT_FILENO) != 1) throw UsageError("play needs a terminal; castdedup frame prints one screen");
  if (arguments.follows && is_pipe(arguments.input)) throw UsageError("play --follow needs a file, not a pipe");
  ReadOptions read = arguments.read;
  read.is_live = arguments.follows;
  const TimelineSource source(arguments.input, read);
  Timeline timeline = source.open();
  timeline.markers();  // reads all of the file while warnings can still be seen
  // Later warnings would spoil the screen.
  if (arguments.follows)
    timeline = open_timeline(
        source.path(), {.size = read.size, .is_live = true, .format = read.format, .timing_file = read.timing_file});
  timeline.seek(arguments.follows && !arguments.at ? kEnd : locate(arguments.at.value_or(kFromTheStart), timeline));
  Player player(timeline, player_options(arguments, source, timeline.header()));

  int status = kDone;
  std::string warning;
  {
    // When the recording is piped in, the keys come from the terminal that shows it.
    Console console(::isatty(STDIN_FILENO) == 1 ? STDIN_FILENO : STDOUT_FILENO, STDOUT_FILENO);
    show_page(console, player, [&](std::optional<Time> timeout) { return console.wait(timeout); });
    if (!player.take_over()) return console.ending_signal() == 0 ? kDone : status_for_signal(console.ending_signal());
    console.reset_screen();
    status = take_over(console, timeline, *player.take_over(), &warning);
  }
  log_summary("Recorded into " + *player.take_over());
  if (!warning.empty()) log_warning(warning);
  return status;
}

}  // namespace castdedup
