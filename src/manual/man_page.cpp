#include <fmt/format.h>

#include "manual/manual.hpp"

namespace castdedup {
namespace {

constexpr std::string_view kDescription = R"(.PP
Programs that redraw the screen leave many copies of their text in a recording, and a clear or the alternate screen
hides the rest.
.B castdedup
tells a redraw from new text, and keeps each line once, in its final form.
.PP
It reads asciicast versions 1, 2 and 3, plain or compressed with gzip or zstd.
A file named \- is standard input or output.
Results go to standard output and all else to standard error.
An output file appears whole or not at all.
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
.TP
.B 0
Done, perhaps with warnings.
.TP
.B 1
An input failed.
.TP
.B 2
Wrong usage.
.PP
.BR diff ", " scan " and " verify
give 1 for a finding,
.B grep
gives 1 for none, and all four give 2 for any trouble.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set and not empty, a terminal gets plain text unless a format is asked for.
.SH SEE ALSO
.BR asciinema (1),
.BR less (1),
and the pages installed in
.IR share/doc/castdedup .
)";

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '.' && (escaped.empty() || escaped.ends_with('\n'))) escaped += "\\&";
    switch (byte) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      default: escaped += byte;
    }
  }
  return escaped;
}

std::string value_of(const OptionHelp& option) {
  if (!option.choices.empty()) return fmt::format(" {}", fmt::join(option.choices, "|"));
  return option.value.empty() ? "" : fmt::format(" \\fI{}\\fR", roff(option.value));
}

std::string synopsis(const CommandHelp& command) {
  std::string text =
      fmt::format(R"(\fBcastdedup{}{}\fR [\fIOPTIONS\fR])", command.name.empty() ? "" : " ", command.name);
  for (const OptionHelp& positional : command.positionals) {
    const std::string name = fmt::format("\\fI{}\\fR{}", positional.names.front(), positional.repeats ? "..." : "");
    text += positional.required || command.name.empty() ? " " + name : " [" + name + "]";
  }
  for (const OptionHelp& option : command.options) {
    if (option.required) text += fmt::format(" \\fB{}\\fR{}", roff(option.names.front()), value_of(option));
  }
  return text + '\n';
}

std::string details(const CommandHelp& command) {
  std::string text;
  for (const OptionHelp& positional : command.positionals) {
    text += fmt::format(".TP\n\\fI{}\\fR\n{}\n", positional.names.front(), roff(positional.description));
  }
  for (const OptionHelp& option : command.options) {
    if (!command.name.empty() && option.names.back() == "--help") continue;
    text += fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff(fmt::format("{}", fmt::join(option.names, ", "))),
                        value_of(option), roff(option.description));
  }
  return text + fmt::format(".PP\n.nf\n{}\n.fi\n", roff(command.footer));
}

}  // namespace

std::string man_page(const Manual& manual) {
  std::string page = ".TH CASTDEDUP 1 \"\" \"castdedup " CASTDEDUP_VERSION
                     "\" \"User Commands\"\n.nh\n.ad l\n"
                     ".SH NAME\ncastdedup \\- turn terminal recordings into clean documents\n.SH SYNOPSIS\n";
  for (const CommandHelp& command : manual) page += synopsis(command) + ".br\n";
  page += fmt::format(".SH DESCRIPTION\n{}\n{}.SH OPTIONS\n{}.SH COMMANDS\n", roff(manual.front().description),
                      kDescription, details(manual.front()));
  for (const CommandHelp& command : manual) {
    if (command.name.empty()) continue;
    page += fmt::format(".SS {}\n{}\n{}", command.name, roff(command.description), details(command));
  }
  return page.append(kClosing);
}

}  // namespace castdedup
