#include "base/file_stamp.hpp"
#include "base/public_error.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"

#include <arcline/clip_watcher.hpp>

namespace arcline {

struct ClipWatcher::State {
    std::filesystem::path file;
    std::optional<FileStamp> stamp;
    std::string
        told; // The bytes or the error. A file system's clock can be too coarse to tell two writes apart.

    // False if it is what was last told.
    bool note(const Expected<std::string>& bytes) {
        const std::string& now = bytes ? *bytes : bytes.error().message.english();
        if (now == told) return false;
        told = now;
        return true;
    }
};

ClipWatcher::ClipWatcher(std::filesystem::path file) : state_(std::make_unique<State>()) {
    state_->file = std::move(file);
    state_->stamp = stampOf(state_->file);
    state_->note(readFile(state_->file));
}

ClipWatcher::ClipWatcher(ClipWatcher&&) noexcept = default;
ClipWatcher& ClipWatcher::operator=(ClipWatcher&&) noexcept = default;
ClipWatcher::~ClipWatcher() = default;

std::optional<Result<Clip>> ClipWatcher::poll() {
    const std::optional<FileStamp> stamp = stampOf(state_->file);
    if (!stamp || (stamp == state_->stamp && !stamp->unsure)) return std::nullopt;
    const Expected<std::string> bytes = readFile(state_->file);
    // On Windows a file that is being replaced cannot be opened for a moment, so that is tried again.
    if (bytes) state_->stamp = stamp;
    if (!state_->note(bytes)) return std::nullopt;
    return bytes ? parseClip(*bytes, utf8(state_->file)) : Result<Clip>(publicError(bytes.error()));
}

} // namespace arcline
