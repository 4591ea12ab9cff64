#include "editor/files/saved_list.hpp"

#include "editor/files/config_file.hpp"

#include <algorithm>

namespace arcline::editor {

SavedList::SavedList(const std::filesystem::path& folder, const char* name, std::size_t most)
    : folder_(folder), name_(name), most_(most) {
    load();
}

void SavedList::load() {
    const Json list = readConfigFile(folder_, name_);
    if (!list.present()) return;
    items_.clear();
    for (const Json& item : list.items) {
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
    Json list = Json::array();
    for (const std::string& kept : items_)
        list.push(Json::of(kept));
    writeConfigFile(folder_, name_, list);
}

} // namespace arcline::editor
