#pragma once

#include "artwork/library.hpp"
#include "editor/files/file_watcher.hpp"
#include "editor/session/background.hpp"

namespace arcline::editor {

/// Keeps a set of files loaded, off the UI thread, and loads each again when it or a companion changes on
/// disk.
class SceneryLoader {
public:
    /// `wake` is called from another thread when there is news.
    explicit SceneryLoader(const std::function<void()>& wake);

    void want(const std::vector<std::filesystem::path>& files);
    /// Once a frame. Gives what has been loaded so far; null before anything was wanted.
    std::shared_ptr<const scenery::Library> update();
    void reloadAll();
    void wait() const { worker_.wait(); }

    /// From 0 to 1; none while nothing is loading.
    std::optional<double> progress() const;

private:
    /// A file is loaded again when its number changes.
    using Versions = std::map<std::filesystem::path, std::uint64_t>;
    scenery::Library::Entries load(const Versions& wanted, const std::atomic<bool>& stop);
    void watch();

    Versions wanted_;
    std::uint64_t lastVersion_ = 0;
    std::shared_ptr<const scenery::Library::Entries> taken_;
    std::shared_ptr<const scenery::Library> library_;
    FileWatcher watcher_;

    std::atomic<int> filesDone_ = 0, filesToDo_ = 1;
    std::atomic<double> shareOfFile_ = 0;
    // The worker's own.
    scenery::Library::Entries loaded_;
    Versions loadedVersions_;
    Background<Versions, scenery::Library::Entries> worker_;
};

} // namespace arcline::editor
