#include "editor/recent_files.hpp"

#include "document/json.hpp"
#include "document/read_file.hpp"
#include "document/text.hpp"
#include "exchange/safe_write.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

constexpr std::size_t mostFiles = 10;
constexpr const char* listName = "recent.json";

} // namespace

RecentFiles::RecentFiles(std::filesystem::path folder) : folder_(std::move(folder)) {
    load();
}

void RecentFiles::load() {
    if (folder_.empty()) return;
    const Result<std::string> bytes = readFile(folder_ / listName);
    const Result<Json> list = bytes ? parseJson(*bytes) : bytes.error();
    if (!list) return;
    files_.clear();
    for (const Json& item : list->items) {
        if (item.is(Json::Kind::String) && files_.size() < mostFiles)
            files_.push_back(pathFromUtf8(item.text));
    }
}

void RecentFiles::add(const std::filesystem::path& file) {
    load(); // Another window may have added to it.
    std::erase(files_, file);
    files_.insert(files_.begin(), file);
    files_.resize(std::min(files_.size(), mostFiles));
    if (folder_.empty()) return;
    Json list = Json::array();
    for (const std::filesystem::path& recent : files_)
        list.push(Json::of(utf8(recent)));
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    // Losing this list is not worth interrupting anyone for.
    static_cast<void>(exchange::writeFileSafely(folder_ / listName, printJson(list)));
}

} // namespace arcline::editor
