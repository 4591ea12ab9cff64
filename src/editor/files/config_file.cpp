#include "editor/files/config_file.hpp"

#include "base/read_file.hpp"
#include "base/safe_write.hpp"

namespace arcline::editor {

Json readConfigFile(const std::filesystem::path& folder, const char* name) {
    if (folder.empty()) return {};
    const Expected<std::string> bytes = readFile(folder / name);
    const Expected<Json> json = bytes ? parseJson(*bytes) : bytes.error();
    return json ? *json : Json();
}

void writeConfigFile(const std::filesystem::path& folder, const char* name, const Json& contents) {
    if (folder.empty()) return;
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    static_cast<void>(writeFileSafely(folder / name, printJson(contents)));
}

} // namespace arcline::editor
