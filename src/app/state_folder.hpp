#pragma once

#include <filesystem>

namespace arcline::app {

/// Where recovery copies go: on this machine, and not among settings that roam or are synced. Empty if the
/// system names no such place.
std::filesystem::path stateFolder();

} // namespace arcline::app
