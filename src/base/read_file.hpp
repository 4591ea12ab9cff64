#pragma once

#include "base/expected.hpp"

#include <filesystem>
#include <string>

namespace arcline {

/// A whole file's bytes. The error names the file and the cause.
Expected<std::string> readFile(const std::filesystem::path& file);

/// Puts the file and the line in front of an error's cause: "level.json, line 3: ...".
Failure locate(const Failure& error, std::string_view file);

} // namespace arcline
