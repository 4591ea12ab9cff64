#include "editor/scenery/scenery_loader.hpp"

#include <algorithm>

namespace arcline::editor {

namespace fs = std::filesystem;
using scenery::Library;

SceneryLoader::SceneryLoader(const std::function<void()>& wake)
    : watcher_(wake),
      worker_([this](const Versions& wanted, const std::atomic<bool>& stop) { return load(wanted, stop); },
              wake) {}

void SceneryLoader::want(const std::vector<fs::path>& files) {
    Versions wanted;
    for (const fs::path& file : files)
        wanted[file] = wanted_.contains(file) ? wanted_[file] : ++lastVersion_;
    if (wanted == wanted_) return;
    wanted_ = std::move(wanted);
    watch(); // First, so that no change falls between reading a file and watching it.
    worker_.request(wanted_);
}

void SceneryLoader::reloadAll() {
    for (auto& [file, version] : wanted_)
        version = ++lastVersion_;
    worker_.request(wanted_);
}

std::shared_ptr<const Library> SceneryLoader::update() {
    if (const auto entries = worker_.output(); entries != taken_) {
        taken_ = entries;
        library_ = std::make_shared<const Library>(*entries);
        watch();
    }
    const std::set<fs::path> changed = watcher_.takeChanged();
    if (changed.empty()) return library_;
    const auto hasChanged = [&](const fs::path& file) { return changed.contains(file); };
    for (auto& [file, version] : wanted_) {
        if (hasChanged(file) || (taken_ && taken_->contains(file) &&
                                 std::ranges::any_of(taken_->at(file).companions, hasChanged)))
            version = ++lastVersion_;
    }
    worker_.request(wanted_);
    return library_;
}

void SceneryLoader::watch() {
    std::vector<fs::path> files;
    for (const auto& [file, version] : wanted_) {
        files.push_back(file);
        if (taken_ && taken_->contains(file))
            std::ranges::copy(taken_->at(file).companions, std::back_inserter(files));
    }
    watcher_.watch(files);
}

Library::Entries SceneryLoader::load(const Versions& wanted, const std::atomic<bool>& stop) {
    std::erase_if(loadedVersions_, [&](const auto& old) {
        return !wanted.contains(old.first) || wanted.at(old.first) != old.second;
    });
    std::erase_if(loaded_, [&](const auto& old) { return !loadedVersions_.contains(old.first); });
    filesDone_ = 0;
    filesToDo_ = static_cast<int>(std::max<std::size_t>(wanted.size() - loaded_.size(), 1));
    for (const auto& [file, version] : wanted) {
        if (loaded_.contains(file)) continue;
        Library::Entry entry = Library::Entry::of({file, &stop, &shareOfFile_});
        shareOfFile_ = 0;
        if (stop) break;
        loaded_[file] = std::move(entry);
        loadedVersions_[file] = version;
        ++filesDone_;
    }
    return loaded_;
}

std::optional<double> SceneryLoader::progress() const {
    if (worker_.done()) return std::nullopt;
    return std::min((filesDone_ + shareOfFile_) / filesToDo_, 1.0);
}

} // namespace arcline::editor
