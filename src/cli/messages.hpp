// Everything but results goes to standard error, through here. File names and recorded text are made printable.
#pragma once

#include <string>
#include <string_view>

#include "cast/reader.hpp"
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

/// Throws a FileError that points to `batch`.
void refuse_folder(const std::string& path);

/// Opens a recording whose first damaged lines are logged as warnings. The rest are counted when it is closed.
CastReader open_recording(const std::string& path, ReadOptions options = {});
CastReader open_recording(Input input, ReadOptions options);

}  // namespace castdedup
