// What a file is, judged by its first bytes and not its name: version 1 recordings are often called `.json` too.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cast/input_format.hpp"
#include "io/input.hpp"

namespace castdedup {

enum class InputKind { Recording, Document, Report };

/// What is neither of the others counts as a recording, whose reader then says what is wrong with it.
InputKind kind_of(std::string_view start);
/// Of an unread input, which stays unread.
InputKind kind_of(Input& input, InputFormat format);

/// Nothing if its first bytes do not tell, or cannot be read.
std::optional<InputKind> evident_kind_of_file(const std::string& path);

/// Throws FileError if writing to `path` would replace a recording. One that is too damaged to be known by its bytes
/// is known by its name.
void refuse_to_replace_recording(const std::string& path);

/// Returns the path. Throws FileError if it is the input, or without `force` any other recording.
const std::string& safe_to_write(const std::string& path, const std::string& input, bool force);

}  // namespace castdedup
