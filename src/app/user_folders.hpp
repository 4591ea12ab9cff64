// Where the editor keeps its own files: never the working directory. Empty if the system names no such place.
#pragma once

#include <filesystem>

namespace arcline::app {

/// For settings.
std::filesystem::path configFolder();

/// For recovery copies: on this machine, and not among settings that roam or are synced.
std::filesystem::path stateFolder();

} // namespace arcline::app
