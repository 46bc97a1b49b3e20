#include "program/command_line.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <filesystem>
#include <limits>
#include <map>
#include <memory>

#include "cli/messages.hpp"
#include "commands/batch_command.hpp"
#include "commands/commands_command.hpp"
#include "commands/convert_command.hpp"
#include "commands/scan_command.hpp"
#include "commands/stats_command.hpp"
#include "commands/verify_command.hpp"
#include "io/output.hpp"
#include "program/options.hpp"
#include "program/words.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

void add_conversion_options(CLI::App& command, Conversion& conversion) {
  static const std::map<std::string, Fullscreen> fullscreen_names = {
      {"transcript", Fullscreen::Transcript}, {"snapshot", Fullscreen::Snapshot}, {"skip", Fullscreen::Skip}};
  add_format_option(command, conversion.format);
  command.add_flag_callback(
      "--no-dedup", [&] { conversion.convert.dedup = false; }, "Keep every page whole");
  command.add_flag("--timestamps", conversion.render.timestamps, "Start each line of text with its time");
  command
      .add_option_function<std::string>(
          "--fullscreen", [&](const std::string& name) { conversion.convert.fullscreen = fullscreen_names.at(name); },
          "What to keep of fullscreen programs (default: transcript)")
      ->type_name("MODE")
      ->check(CLI::IsMember(fullscreen_names));
  auto* shows =
      command.add_flag("--superseded", conversion.render.superseded,
                       "Show menus, status lines and earlier forms of lines, marked (default for json and html)");
  command
      .add_flag_callback(
          "--no-superseded", [&] { conversion.convert.superseded = false; },
          "Leave them out (default for txt, ansi and md)")
      ->excludes(shows);
  add_unwrap_option(command, conversion.unwraps);
  add_redact_options(command, conversion.secrets);
  add_read_options(command, conversion.read);
  add_message_options(command);
}

void add_many_file_options(CLI::App& command, unsigned& workers, std::string& report) {
  add_jobs_option(command, workers);
  command.add_option("--report", report, "Write each file's figures to this .json, .csv or .md file")
      ->type_name("FILE");
}

void add_paths(CLI::App& command, std::vector<std::string>& paths, const std::string& description) {
  add_words(command, "PATH", paths, description);
  command.get_option("PATH")->required();
}

/// An option before a command's name would be taken for the main job's, and ignored.
void refuse_options_before_command(const CLI::App& app) {
  if (app.get_subcommands().empty()) return;
  for (const CLI::Option* option : app.parse_order()) {
    if (option->check_lname("quiet") || option->check_lname("verbose")) continue;
    throw CLI::ValidationError(option->get_name(), "must come after " + app.get_subcommands().front()->get_name());
  }
}

/// What to tell a user whose FILE is no file and may be a mistyped command; otherwise empty.
std::string hint_for_file(const CLI::App& app) {
  const auto& files = app.get_option("FILE")->results();
  if (std::error_code missing; files.empty() || std::filesystem::exists(files.front(), missing)) return {};
  const std::string command = command_like(app, files.front());
  return command.empty() ? "" : files.front() + ": no such file or command; did you mean " + command + "?";
}

std::string failure_message(const CLI::App* app, const CLI::Error& error) {
  const auto commands = app->get_subcommands();
  const std::string command = commands.empty() ? "" : commands.front()->get_name() + " ";
  std::string message = commands.empty() ? hint_for_file(*app) : "";
  const auto& files = app->get_option("FILE")->results();
  const auto extras = app->remaining();
  if (message.empty() && commands.empty() && !files.empty() && !extras.empty() && !extras.front().starts_with('-')) {
    std::error_code missing;
    message = std::filesystem::exists(files.front(), missing)
                  ? "one FILE is converted at a time; castdedup batch takes several"
                  : files.front() + ": no such file or command; see castdedup help";
  }
  if (message.empty()) message = std::string(error.what()) + "; see castdedup " + command + "--help";
  return "castdedup: " + printable(message) + "\n";
}

void add_convert(CLI::App& app, Invocation& chosen) {
  auto arguments = std::make_shared<ConvertArguments>();
  app.add_option("FILE", arguments->input, "The recording or its JSON document, or - for standard input")
      ->type_name("");
  add_document_output(app, arguments->output, arguments->force);
  app.add_flag("--follow", arguments->follows, "Print each line of a growing file or a pipe once it has settled");
  add_when(app, "--from", arguments->selection.from, "Only the lines from this moment");
  add_when(app, "--to", arguments->selection.to, "Only the lines up to this moment");
  app.add_option("--section", arguments->selection.section, "Only the lines of this section, counted from 1")
      ->type_name("N")
      ->check(CLI::Range(1U, std::numeric_limits<unsigned>::max()).description(""));
  add_conversion_options(app, arguments->conversion);
  chosen = {[arguments, document = std::make_shared<Document>()] { return run_convert(*arguments, *document); }};
  // The options point into the arguments, which must outlive parsing even when another command is chosen.
  app.callback([arguments, &app] {
    refuse_options_before_command(app);
    if (const std::string hint = hint_for_file(app); !hint.empty()) throw std::runtime_error(hint);
  });
}

void add_help(CLI::App& app, Invocation& chosen) {
  auto topic = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("help", "Print the help of the program, or of one command");
  command.add_option("COMMAND", *topic, "The command to explain")->type_name("");
  command.footer("Examples:\n  castdedup help play");
  command.callback([topic, &app, &chosen] {
    const CLI::App* const asked = topic->empty() ? &app : command_named(app, *topic);
    if (!asked) {
      const std::string like = command_like(app, *topic);
      throw UsageError(*topic + ": no such command; " +
                       (like.empty() ? "see castdedup help" : "did you mean " + like + "?"));
    }
    const std::string name = topic->empty() ? app.get_name() : app.get_name() + " " + *topic;
    chosen = {[text = asked->get_formatter()->make_help(asked, name, CLI::AppFormatMode::Normal)] {
      Output output("-");
      output.stream() << text;
      output.commit();
      return kDone;
    }};
  });
}

void add_batch(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] =
      add_command(app, chosen, "batch", "Convert files and folder trees, skipping what is up to date", run_batch);
  add_paths(command, arguments.paths, "Recordings or JSON documents, and folders to search");
  command.add_option("-o,--output", arguments.folder, "The folder that mirrors the inputs")
      ->type_name("DIR")
      ->required();
  add_conversion_options(command, arguments.conversion);
  command.get_option("--format")->description("Output format (default: json); html adds an index page");
  add_many_file_options(command, arguments.workers, arguments.report);
  const auto set_shard = [&arguments = arguments](const std::string& text) {
    const auto shard = parse_shard(text);
    if (!shard) throw CLI::ValidationError("--shard", "expected I/N with I from 1 to N, such as 2/3");
    arguments.shard = *shard;
  };
  command.add_option_function<std::string>("--shard", set_shard, "Convert only part I of N, counted from 1")
      ->type_name("I/N");
  command.add_flag("--force", arguments.force,
                   "Also convert what is up to date, and write over a recording or another recording's output");
  command.footer(
      "Examples:\n"
      "  castdedup batch casts -o site -f html\n"
      "  castdedup batch casts -o docs --shard 2/3 --report shard-2.json");
}

void add_stats(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] =
      add_command(app, chosen, "stats", "Show how much of each recording is duplicate, and the total", run_stats);
  add_paths(command, arguments.paths, "Recordings, folders of them, JSON documents or JSON reports");
  command.add_flag("--json", arguments.json, "Print a JSON report instead of a table");
  add_many_file_options(command, arguments.workers, arguments.report);
  command.add_flag("--force", arguments.force, "Write the report even over a recording");
  add_read_options(command, arguments.read);
  add_message_options(command);
  command.footer(
      "Examples:\n"
      "  castdedup stats casts\n"
      "  castdedup stats shard-*.json --report summary.md");
}

void add_commands(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] =
      add_command(app, chosen, "commands", "List what was run, when, and how it ended", run_commands);
  add_paths(command, arguments.paths, "Recordings, JSON documents, or folders of them");
  command.add_flag("--failed", arguments.only_failed, "Only commands whose exit code is known, and not 0");
  command.add_flag("--json", arguments.json, "Print a JSON object for each command instead of a table");
  add_jobs_option(command, arguments.workers);
  add_read_options(command, arguments.read);
  add_message_options(command);
  command.footer(
      "Examples:\n"
      "  castdedup commands session.cast\n"
      "  castdedup commands casts --failed --json");
}

void add_scan(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] =
      add_command(app, chosen, "scan", "Find secrets in recordings, without printing them", run_scan, kTrouble);
  add_paths(command, arguments.paths, "Recordings, or folders of them");
  add_rule_options(command, arguments.secrets);
  command.add_flag("--json", arguments.json, "Print a JSON object for each finding");
  add_jobs_option(command, arguments.workers);
  add_read_options(command, arguments.read);
  add_message_options(command);
  command.footer(
      "Examples:\n"
      "  castdedup scan casts\n"
      "  castdedup scan session.cast --secret 'corp-[0-9]+' --json");
}

void add_verify(CLI::App& app, Invocation& chosen) {
  auto [command, arguments] = add_command(
      app, chosen, "verify", "Check that a document has lost no line of its recording", run_verify, kTrouble);
  command.add_option("FILE", arguments.input, "The recording")->type_name("")->required();
  command.add_option("DOCUMENT", arguments.document, "Its JSON document; by default, a fresh one")->type_name("");
  add_read_options(command, arguments.read);
  add_message_options(command);
  command.footer(
      "Examples:\n"
      "  castdedup verify session.cast\n"
      "  castdedup verify session.cast clean.json");
}

void declare_main_job(CLI::App& app, Invocation& chosen) {
  app.name("castdedup");
  app.description("Replays an asciinema recording and writes what was shown: once, in order, with nothing lost.");
  app.set_version_flag("--version", "castdedup " CASTDEDUP_VERSION);
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.group("Commands");
  app.failure_message(failure_message);
  add_convert(app, chosen);
}

void declare_others(CLI::App& app, Invocation& chosen) {
  add_verify(app, chosen);
  add_batch(app, chosen);
  add_stats(app, chosen);
  add_commands(app, chosen);
  add_grep(app, chosen);
  add_scan(app, chosen);
  add_timeline_commands(app, chosen);
  add_help(app, chosen);
  // Last, as commands would inherit it.
  app.footer(
      "Examples:\n"
      "  castdedup session.cast -o session.html\n"
      "  castdedup session.cast -f ansi | less -R");
}

}  // namespace

void declare_commands(CLI::App& app, Invocation& chosen) {
  declare_main_job(app, chosen);
  declare_others(app, chosen);
}

Invocation parse_command_line(int argc, char** argv) {
  CLI::App app;
  Invocation chosen;
  const std::vector<std::string> given(argv + std::min(argc, 1), argv + argc);
  declare_main_job(app, chosen);
  // To declare the others takes a tenth of the time of a short conversion.
  const bool is_main_job = is_one_path(app, given);
  if (!is_main_job) declare_others(app, chosen);
  try {
    const std::vector<std::string> words = unambiguous_words(app, given);
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    if (is_main_job) declare_others(app, chosen);
    const int status = app.exit(error) == 0 ? kDone : kWrongUsage;
    return {[status] { return status; }};
  }
  return chosen;
}

}  // namespace castdedup
