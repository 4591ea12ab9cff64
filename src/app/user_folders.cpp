#include "app/user_folders.hpp"

#include "base/paths.hpp"
#include "base/process.hpp"

namespace arcline::app {
namespace {

namespace fs = std::filesystem;

// `below` within the folder that a variable names; empty unless that is a whole path.
fs::path within(const char* variable, const char* below) {
    const fs::path folder = pathInEnvironment(variable);
    return isWholePath(folder) ? folder / below : fs::path();
}

} // namespace

fs::path configFolder() {
    for (const char* variable : {"XDG_CONFIG_HOME", "APPDATA"}) {
        if (fs::path chosen = within(variable, "arcline"); !chosen.empty()) return chosen;
    }
    return within("HOME", ".config/arcline");
}

fs::path stateFolder() {
    if (fs::path chosen = within("XDG_STATE_HOME", "arcline"); !chosen.empty()) return chosen;
#ifdef _WIN32
    return within("LOCALAPPDATA", "Arcline");
#elif defined(__APPLE__)
    return within("HOME", "Library/Application Support/Arcline");
#else
    return within("HOME", ".local/state/arcline");
#endif
}

} // namespace arcline::app
