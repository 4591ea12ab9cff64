// JSON files in the user's configuration folder. With an empty folder nothing is read or written.
#pragma once

#include "base/json.hpp"

#include <filesystem>

namespace arcline::editor {

/// Absent if the file is missing or broken.
Json readConfigFile(const std::filesystem::path& folder, const char* name);
/// A failure is ignored: losing a setting is not worth interrupting anyone for.
void writeConfigFile(const std::filesystem::path& folder, const char* name, const Json& contents);

} // namespace arcline::editor
