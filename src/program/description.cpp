#include "program/description.hpp"

#include <CLI/CLI.hpp>

#include "program/command_line.hpp"

namespace castdedup {
namespace {

OptionHelp describe(const CLI::Option& option) {
  OptionHelp help{.description = option.get_description(),
                  .required = option.get_required(),
                  .repeats = option.get_items_expected_max() > 1};
  for (const std::string& name : option.get_snames()) help.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) help.names.push_back("--" + name);
  if (help.names.empty()) help.names.push_back(option.get_name());
  if (option.get_items_expected_max() == 0) return help;
  // CLI11 tells of a set of choices only in the type's name: `FORMAT:{json,txt}`.
  const std::string type = option.get_type_name();
  help.value = type.substr(0, type.find(":{"));
  if (const std::size_t brace = type.find('{'); brace != std::string::npos) {
    help.choices = CLI::detail::split(type.substr(brace + 1, type.find('}') - brace - 1), ',');
  }
  return help;
}

CommandHelp describe(const CLI::App& command) {
  CommandHelp help{.name = command.get_parent() ? command.get_name() : "",
                   .description = command.get_description(),
                   .footer = command.get_footer()};
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_group().empty()) continue;
    (option->nonpositional() ? help.options : help.positionals).push_back(describe(*option));
  }
  return help;
}

}  // namespace

Manual describe_program() {
  CLI::App app;
  Invocation unused;
  declare_commands(app, unused);
  Manual manual = {describe(app)};
  for (const CLI::App* command : app.get_subcommands({})) manual.push_back(describe(*command));
  return manual;
}

}  // namespace castdedup
