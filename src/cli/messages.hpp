// Everything but results goes to standard error, through here. File names and recorded text are made printable.
#pragma once

#include <string>
#include <string_view>

#include "render/wording.hpp"

namespace castdedup {

enum class Verbosity { Quiet, Normal, Verbose };

void set_up_messages();
void set_verbosity(Verbosity verbosity);
Verbosity verbosity();

void log_error(std::string_view message);
void log_warning(std::string_view message);
void log_summary(std::string_view message);
void log_explanation(std::string_view message);

/// Whether standard output is a terminal whose user has not declined colour with NO_COLOR. `always` and `never`
/// decide otherwise.
bool wants_color(std::string_view mode = "auto");

}  // namespace castdedup
