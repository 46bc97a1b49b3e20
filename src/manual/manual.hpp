// The man page and the shell completions are written from the program's own definition of its command line,
// so their commands and options cannot go stale.
#pragma once

#include <string>

#include "program/description.hpp"

namespace castdedup {

std::string man_page(const Manual& manual);
std::string bash_completion(const Manual& manual);
std::string zsh_completion(const Manual& manual);

}  // namespace castdedup
