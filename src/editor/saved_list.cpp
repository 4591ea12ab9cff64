#include "editor/saved_list.hpp"

#include "document/json.hpp"
#include "document/read_file.hpp"
#include "exchange/safe_write.hpp"

#include <algorithm>

namespace arcline::editor {

SavedList::SavedList(const std::filesystem::path& folder, const char* name, std::size_t most)
    : file_(folder.empty() ? folder : folder / name), most_(most) {
    load();
}

void SavedList::load() {
    if (file_.empty()) return;
    const Result<std::string> bytes = readFile(file_);
    const Result<Json> list = bytes ? parseJson(*bytes) : bytes.error();
    if (!list) return;
    items_.clear();
    for (const Json& item : list->items) {
        if (item.is(Json::Kind::String) && items_.size() < most_) items_.push_back(item.text);
    }
}

bool SavedList::has(const std::string& item) const {
    return std::ranges::find(items_, item) != items_.end();
}

void SavedList::add(const std::string& item) {
    load(); // Another window may have added to it.
    std::erase(items_, item);
    items_.insert(items_.begin(), item);
    items_.resize(std::min(items_.size(), most_));
    if (file_.empty()) return;
    Json list = Json::array();
    for (const std::string& kept : items_)
        list.push(Json::of(kept));
    std::error_code ignored;
    std::filesystem::create_directories(file_.parent_path(), ignored);
    // Losing this list is not worth interrupting anyone for.
    static_cast<void>(exchange::writeFileSafely(file_, printJson(list)));
}

} // namespace arcline::editor
