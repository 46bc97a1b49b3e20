#include <fmt/format.h>

#include <span>

#include "manual/manual.hpp"

namespace castdedup {
namespace {

std::span<const CommandHelp> named_commands(const Manual& manual) {
  return std::span(manual).subspan(1);
}

std::string bash_value_case(const OptionHelp& option) {
  std::string action = "compopt +o default";
  if (option.takes_file()) action = ":";
  if (option.takes_folder()) action = "compopt +o default -o dirnames";
  if (!option.choices.empty()) action += fmt::format("; words='{}'", fmt::join(option.choices, " "));
  return fmt::format("        {}) {} ;;\n", fmt::join(option.names, "|"), action);
}

std::string bash_case(const CommandHelp& command) {
  std::string values;
  std::vector<std::string> names;
  for (const OptionHelp& option : command.options) {
    names.insert(names.end(), option.names.begin(), option.names.end());
    if (!option.value.empty()) values += bash_value_case(option);
  }
  return fmt::format(
      "    {})\n      case $previous in\n{}        *) [[ $current == -* ]] && words='{}' ;;\n      esac ;;\n",
      command.name.empty() ? "*" : command.name, values, fmt::join(names, " "));
}

/// For a description inside single quotes, in a specification for `_arguments`.
std::string zsh_text(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '[' || byte == ']' || byte == ':' || byte == '\\') escaped += '\\';
    escaped += byte == '\'' ? R"('\'')" : std::string(1, byte);
  }
  return escaped;
}

std::string zsh_value(const OptionHelp& option) {
  if (option.value.empty()) return {};
  std::string action = " ";
  if (option.takes_file()) action = "_files";
  if (option.takes_folder()) action = "_files -/";
  if (!option.choices.empty()) action = fmt::format("({})", fmt::join(option.choices, " "));
  return fmt::format(":{}:{}", zsh_text(option.value), action);
}

std::string zsh_arguments(const CommandHelp& command, std::string_view positionals) {
  std::string text = "_arguments -S";
  for (const OptionHelp& option : command.options) {
    for (const std::string& name : option.names) {
      const bool takes_equals = !option.value.empty() && name.starts_with("--");
      text += fmt::format(" \\\n      '({}){}{}[{}]{}'", fmt::join(option.names, " "), name, takes_equals ? "=" : "",
                          zsh_text(option.description), zsh_value(option));
    }
  }
  return fmt::format("{} \\\n      '{}' ;;\n", text, positionals);
}

}  // namespace

std::string bash_completion(const Manual& manual) {
  std::string cases;
  std::vector<std::string> names;
  for (const CommandHelp& command : named_commands(manual)) {
    cases += bash_case(command);
    names.push_back(command.name);
  }
  return fmt::format(R"(# bash completion for castdedup. With no words to offer, bash completes file names.
_castdedup() {{
  local current=$2 previous=$3 words=
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  case ${{COMP_WORDS[1]}} in
{}{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  if ((COMP_CWORD == 1)) && [[ $current != -* ]]; then
    compopt -o filenames
    mapfile -t COMPREPLY < <(compgen -W '{}' -- "$current"; compgen -f -- "$current")
  fi
}}
complete -o default -F _castdedup castdedup
)",
                     cases, bash_case(manual.front()), fmt::join(names, " "));
}

std::string zsh_completion(const Manual& manual) {
  std::string commands;
  std::string cases;
  for (const CommandHelp& command : named_commands(manual)) {
    commands += fmt::format("    '{}:{}'\n", command.name, zsh_text(command.description));
    cases += fmt::format("  {}/1) shift words; (( CURRENT-- ))\n    {}", command.name,
                         zsh_arguments(command, "*:file:_files"));
  }
  return fmt::format(R"(#compdef castdedup

_castdedup_first() {{
  local -a subcommands=(
{}  )
  (( CURRENT == 2 )) && _describe command subcommands
  _files
}}

case $words[2]/$(( CURRENT > 2 )) in
{}  *)
    {}esac
)",
                     commands, cases, zsh_arguments(manual.front(), "1:recording:_castdedup_first"));
}

}  // namespace castdedup
