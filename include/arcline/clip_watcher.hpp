#pragma once

#include <arcline/clip.hpp>

#include <memory>

namespace arcline {

/// Notices a clip's file changing, for tuning while the game runs. It has no thread: the game polls it.
class ClipWatcher {
public:
    /// The file counts as unchanged from now on. It need not exist.
    explicit ClipWatcher(std::filesystem::path file);
    ClipWatcher(ClipWatcher&&) noexcept;
    ClipWatcher& operator=(ClipWatcher&&) noexcept;
    ~ClipWatcher();

    /// Once for each change: the new clip, or why it cannot be read, as when it is half written. Otherwise
    /// none, for the cost of one look at the file's time and size. A file that is missing has not changed.
    std::optional<Result<Clip>> poll();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace arcline
