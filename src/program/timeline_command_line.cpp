#include <CLI/CLI.hpp>

#include <memory>

#include "cli/messages.hpp"
#include "commands/cut_command.hpp"
#include "commands/diff_command.hpp"
#include "commands/frame_command.hpp"
#include "commands/index_command.hpp"
#include "commands/mark_command.hpp"
#include "commands/play_command.hpp"
#include "commands/rec_command.hpp"
#include "interactive/playback.hpp"
#include "program/command_line.hpp"
#include "program/options.hpp"

namespace castdedup {
namespace {

constexpr std::size_t kMostMemoryMiB = 65'536;

void add_duration(CLI::App& command, const std::string& name, std::optional<Time>& time,
                  const std::string& description) {
  add_parsed(command, name, time, parse_duration, "a duration such as 90, 30s, 5m or 1h30m", description)
      ->type_name("DURATION");
}

void add_recording(CLI::App& command, const std::string& name, std::string& path, const std::string& description) {
  command.add_option(name, path, description)->type_name("")->required();
}

void add_play(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] = add_command(app, chosen, "play", "Play a recording: pause, rewind, search", run_play);
  add_quiet_option(command);
  add_recording(command, "FILE", arguments.input, "The recording, or - for standard input");
  add_when(command, "--at", arguments.at, "Where to start");
  command.add_option("--speed", arguments.speed, "From 0.25 to 4 (default: 1)")
      ->type_name("N")
      ->check(CLI::Range(Playback::kSlowest, Playback::kFastest).description(""));
  add_duration(command, "--idle-limit", arguments.idle_limit,
               "The longest pause, or 0 for no limit (default: the recording's own, else 2s)");
  command.add_flag("--paused", arguments.paused, "Start paused");
  auto* loop = command.add_flag("--loop", arguments.loops, "Start again at the end");
  command
      .add_flag("--follow", arguments.follows, "Start at the end of a file that is still being written, and keep up")
      ->excludes(loop);
  add_read_options(command, arguments.read);
  command.footer("In the player, ? lists the keys.\n\nExamples:\n  castdedup play session.cast --at marker:Build");
}

void add_frame(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] = add_command(app, chosen, "frame", "Print the screen at one moment", run_frame);
  add_quiet_option(command);
  add_recording(command, "FILE", arguments.input, "The recording, or - for standard input");
  add_when(command, "--at", arguments.at, "The moment")->required();
  add_format_option(command, arguments.format);
  add_document_output(command, arguments.output, arguments.force);
  add_redact_options(command, arguments.secrets);
  add_read_options(command, arguments.read);
  command.footer("Examples:\n  castdedup frame session.cast --at 1:30 -f txt");
}

void add_cut(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] = add_command(app, chosen, "cut", "Write a part of a recording as a recording", run_cut);
  add_quiet_option(command);
  add_recording(command, "FILE", arguments.input, "The recording, or - for standard input");
  add_when(command, "--from", arguments.from, "Where the clip starts");
  add_when(command, "--to", arguments.to, "Where it ends");
  command.add_option("-o,--output", arguments.output, "The clip, or - for standard output")
      ->type_name("OUT")
      ->required();
  command.add_flag("--force", arguments.force, "Write over OUT even if it is a recording other than a clip");
  add_redact_options(command, arguments.secrets);
  add_read_options(command, arguments.read);
  command.footer(
      "Examples:\n  castdedup cut session.cast --from 1:30 --to marker:Done -o clip.cast\n  castdedup cut session.cast "
      "--redact -o safe.cast");
}

void add_mark(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] = add_command(app, chosen, "mark", "Add an annotation to a recording", run_mark);
  add_quiet_option(command);
  add_recording(command, "FILE", arguments.input, "The recording to change");
  command.add_option("TEXT", arguments.text, "What the annotation says")->type_name("")->required();
  add_when(command, "--at", arguments.at, "The moment")->required();
  command.add_option("--kind", arguments.kind, "The kind of annotation (default: marker)")
      ->type_name("KIND")
      ->check(one_of(kAnnotationKinds));
  add_read_options(command, arguments.read);
  command.footer("Examples:\n  castdedup mark session.cast --at 1:30 --kind bug 'wrong total'");
}

void add_index(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] = add_command(app, chosen, "index", "Write FILE.idx, which makes seeking fast", run_index);
  add_quiet_option(command);
  add_recording(command, "FILE", arguments.input, "The recording");
  add_read_options(command, arguments.read);
  command.footer("Examples:\n  castdedup index session.cast");
}

/// Leaves out the keys that a terminal sends as Backspace, Tab, Enter or Esc.
std::optional<std::string> parse_prefix(const std::string& text) {
  constexpr std::string_view kKeys = "abcdefgklnopqrstuvwxy\\]^_";
  return text.size() == 1 && kKeys.find(text) != std::string_view::npos ? std::optional(text) : std::nullopt;
}

void add_rec(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] =
      add_command(app, chosen, "rec", "Record a shell or a command, with instant replay", run_rec);
  add_quiet_option(command);
  add_recording(command, "OUT", arguments.output, "The recording to write, or - for standard output");
  add_words(command, "COMMAND", arguments.command, "What to run; all that follows belongs to it (default: $SHELL)");
  add_duration(command, "--keep", arguments.keep, "Hold only the last stretch, such as 5m, and save it at exit");
  command.add_option("--memory", arguments.memory_mib, "Memory for --keep and for rewinding, in MiB (default: 16)")
      ->type_name("N")
      ->check(CLI::Range(std::size_t{1}, kMostMemoryMiB).description(""));
  add_size_option(command, arguments.size, "Record at this size instead of the window's");
  command.add_option("--title", arguments.title, "A title for the header")->type_name("TEXT");
  add_parsed(command, "--prefix", arguments.prefix, parse_prefix,
             "a small letter but h, i, j, m or z, or one of \\ ] ^ _",
             "The key that opens the menu when pressed with Ctrl (default: ])")
      ->type_name("KEY");
  command.add_flag("--keys", arguments.records_keys, "Also record what is typed, passwords included");
  command.add_flag("--v2", arguments.v2, "Write asciicast v2, for asciinema 2");
  command.add_flag("--force", arguments.force, "Replace OUT if it exists");
  command.footer("Examples:\n  castdedup rec tests.cast -- make test\n  castdedup rec last.cast --keep 5m");
}

void add_diff(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] =
      add_command(app, chosen, "diff", "Compare what two recordings showed", run_diff, kTrouble);
  add_quiet_option(command);
  add_recording(command, "OLD", arguments.old_input, "A recording or a JSON document, or - for standard input");
  add_recording(command, "NEW", arguments.new_input, "The recording to compare it with");
  command.add_option("-U,--unified", arguments.options.context, "Unchanged lines around a change (default: 3)")
      ->type_name("N")
      ->check(CLI::NonNegativeNumber.description(""));
  add_color_option(command, arguments.color);
  const auto add_mask = [&masks = arguments.options.masks](const std::string& source) {
    try {
      masks.push_back(Pattern::checked(source));
    } catch (const std::invalid_argument& error) {
      throw CLI::ValidationError("--mask", error.what());
    }
  };
  add_repeated(command, "--mask", add_mask, "Take what this RE2 pattern matches as equal; may be repeated")
      ->type_name("REGEX");
  command.add_flag("--timestamps", arguments.options.timestamps, "Start each line with its time");
  add_read_options(command, arguments.read);
  command.footer(
      "Exits 0 if they are the same, 1 if they differ and 2 on trouble.\n\nExamples:\n  castdedup diff good.cast "
      "today.cast");
}

}  // namespace

void add_timeline_commands(CLI::App& app, Invocation& chosen) {
  for (const auto add : {add_play, add_frame, add_cut, add_mark, add_index, add_rec, add_diff}) add(app, chosen);
}

}  // namespace castdedup
