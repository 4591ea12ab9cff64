#include "editor/files/file_watcher.hpp"

#include <algorithm>
#include <utility>

namespace arcline::editor {

namespace fs = std::filesystem;

FileWatcher::FileWatcher(std::function<void()> wake, std::chrono::milliseconds interval)
    : wake_(std::move(wake)), interval_(interval), thread_([this] { run(); }) {}

FileWatcher::~FileWatcher() {
    {
        const std::lock_guard lock(mutex_);
        quitting_ = true;
    }
    signal_.notify_all();
    thread_.join();
}

void FileWatcher::watch(const std::vector<fs::path>& files) {
    const std::set<fs::path> wanted(files.begin(), files.end());
    const std::lock_guard lock(mutex_);
    if (std::ranges::equal(files_, wanted, {}, [](const auto& entry) { return entry.first; })) return;
    std::erase_if(files_, [&](const auto& entry) { return !wanted.contains(entry.first); });
    std::erase_if(changed_, [&](const fs::path& file) { return !wanted.contains(file); });
    for (const fs::path& file : wanted) {
        if (files_.contains(file)) continue;
        const Stamp stamp = stampOf(file);
        files_[file] = {stamp, stamp};
    }
    ++revision_;
    signal_.notify_all();
}

void FileWatcher::accept(const fs::path& file) {
    const Stamp stamp = stampOf(file);
    const std::lock_guard lock(mutex_);
    if (const auto found = files_.find(file); found != files_.end()) found->second = {stamp, stamp};
    changed_.erase(file);
    ++revision_;
}

std::set<fs::path> FileWatcher::takeChanged() {
    const std::lock_guard lock(mutex_);
    return std::exchange(changed_, {});
}

void FileWatcher::run() {
    while (true) {
        {
            std::unique_lock lock(mutex_);
            signal_.wait(lock, [&] { return quitting_ || !files_.empty(); });
            if (signal_.wait_for(lock, interval_, [&] { return quitting_; })) return;
        }
        if (poll()) wake_();
    }
}

// The disk is asked without the lock, since a network drive may take seconds to answer.
bool FileWatcher::poll() {
    std::unique_lock lock(mutex_);
    std::map<fs::path, Watched> files = files_;
    const std::uint64_t revision = revision_;
    lock.unlock();
    std::vector<fs::path> settled;
    for (auto& [file, watched] : files) {
        const Stamp stamp = stampOf(file);
        if (std::exchange(watched.seen, stamp) == stamp && std::exchange(watched.reported, stamp) != stamp)
            settled.push_back(file);
    }
    lock.lock();
    if (revision != revision_) return false;
    files_ = std::move(files);
    changed_.insert(settled.begin(), settled.end());
    return !settled.empty();
}

} // namespace arcline::editor
