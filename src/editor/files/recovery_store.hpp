// Recovery copies on disk. Each is NAME.recovery: one line of JSON that says whose it is, then the document.
// Only the holder of NAME.lock reads, writes or removes it, so a copy whose lock is free has lost its editor.
#pragma once

#include "base/disk.hpp"

#include "base/expected.hpp"

#include <ctime>
#include <vector>

namespace arcline::editor {

/// Whose work a copy holds.
struct Origin {
    std::filesystem::path file; ///< Empty for an untitled document.
    std::string name;
    std::string fingerprint; ///< Of the version of the file that the work started from.
    bool operator==(const Origin&) const = default;
};

/// One copy's place, which no other editor touches for as long as this lives. The copy outlives it.
class RecoverySlot {
public:
    /// A place that was never used, in a folder that is made if need be.
    static Expected<RecoverySlot> make(const std::filesystem::path& folder);
    /// Nothing if a running editor has it.
    static std::optional<RecoverySlot> take(const std::filesystem::path& copy);

    const std::filesystem::path& path() const { return copy_; }
    Expected<void> write(const Origin& origin, std::string_view document) const;
    Expected<std::string> readDocument() const;
    void erase() const;

private:
    RecoverySlot(std::filesystem::path copy, std::unique_ptr<disk::Lock> lock)
        : copy_(std::move(copy)), lock_(std::move(lock)) {}

    std::filesystem::path copy_;
    std::unique_ptr<disk::Lock> lock_;
};

/// A copy whose editor is gone.
struct LeftWork {
    enum class FileState { None, Same, Changed, Missing };
    RecoverySlot slot;
    Origin origin{};
    std::time_t written = 0;
    FileState file = FileState::None; ///< Its file now, against the one that the work started from.
};

/// Newest first. Removes copies that hold no more than their file does.
std::vector<LeftWork> findLeftWork(const std::filesystem::path& folder);

} // namespace arcline::editor
