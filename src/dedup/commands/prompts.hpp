// What prompts look like. No look alone makes a command, except in a recording that shows no input at all.
#pragma once

#include <string_view>

namespace castdedup::dedup {

/// Whether it ends as the prompts of shells, REPLs and debuggers do: `$ `, `>>> `, `❯ `, `(gdb) `.
bool is_usual_prompt(std::string_view text);
/// A prompt may also lead with its sign, and name a folder after it.
bool leads_with_arrow(std::string_view text);
/// Whether it could be one, or a question, or the side of an input box.
bool may_be_prompt(std::string_view text);
/// Whether it asks for the rest of an unfinished command.
bool is_continuation_prompt(std::string_view text);
/// The shortest start of a line that is a usual prompt, or nothing.
std::string_view leading_prompt(std::string_view line);

/// What was entered, from the text between a prompt and the end of its row. If that `reaches_margin`, any prompt at its
/// right is cut off.
std::string_view bare_input(std::string_view text, bool reaches_margin = false);

}  // namespace castdedup::dedup
