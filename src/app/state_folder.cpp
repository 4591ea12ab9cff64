#include "app/state_folder.hpp"

#include <cstdlib>
#include <string>

namespace arcline::app {
namespace {

namespace fs = std::filesystem;

// `below` within the folder that a variable names; empty unless that is a whole path.
fs::path within(const std::string& variable, const char* below) {
#ifdef _WIN32
    const wchar_t* value = _wgetenv(std::wstring(variable.begin(), variable.end()).c_str());
#else
    const char* value = std::getenv(variable.c_str());
#endif
    return value && fs::path(value).is_absolute() ? fs::path(value) / below : fs::path();
}

} // namespace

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
