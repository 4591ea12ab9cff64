#pragma once

#include "base/file_stamp.hpp"

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <vector>

namespace arcline::editor {

/// Notices files being changed, replaced, made or removed. It polls on a thread of its own, which works on
/// every system and drive, and costs no frame while nothing changes.
class FileWatcher {
public:
    /// `wake` is called from that thread when there is a change to take.
    explicit FileWatcher(std::function<void()> wake,
                         std::chrono::milliseconds interval = std::chrono::milliseconds(300));
    FileWatcher(const FileWatcher&) = delete;
    FileWatcher& operator=(const FileWatcher&) = delete;
    ~FileWatcher();

    /// Replaces the list. A file that is new to it counts as unchanged from now on; it need not exist.
    void watch(const std::vector<std::filesystem::path>& files);
    /// Counts a file as unchanged from now on, as after writing it ourselves.
    void accept(const std::filesystem::path& file);
    /// Each change once, and only after the file has held still for an interval, so that it is whole.
    std::set<std::filesystem::path> takeChanged();

private:
    using Stamp = std::optional<FileStamp>;
    struct Watched {
        Stamp reported;
        Stamp seen;
    };
    void run();
    bool poll();

    std::function<void()> wake_;
    std::chrono::milliseconds interval_;
    std::mutex mutex_;
    std::condition_variable signal_;
    std::map<std::filesystem::path, Watched> files_;
    std::set<std::filesystem::path> changed_;
    std::uint64_t revision_ = 0; // Of `files_`, so that a poll that it overtook is dropped.
    bool quitting_ = false;
    std::thread thread_; // Last, so that it starts when the rest is ready.
};

} // namespace arcline::editor
