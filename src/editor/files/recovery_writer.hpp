#pragma once

#include "editor/files/recovery_store.hpp"
#include "editor/session/session.hpp"

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

namespace arcline::editor {

/// Keeps one recovery copy in step with the work, on a thread and a clock of its own, so that it needs no
/// frames. Unlike a `Background` it never abandons a write for a newer one, or a long drag would leave no
/// copy.
class RecoveryWriter {
public:
    struct Work {
        std::shared_ptr<const SolvedScene> scene; ///< Null when there is nothing to keep.
        Origin origin;
        bool operator==(const Work&) const = default;
    };

    /// `wake` is called from that thread when there is a failure to take.
    RecoveryWriter(std::filesystem::path folder, std::function<void()> wake);
    RecoveryWriter(const RecoveryWriter&) = delete;
    RecoveryWriter& operator=(const RecoveryWriter&) = delete;
    /// Finishes what is due, and leaves the copy for the next editor.
    ~RecoveryWriter();

    /// Returns at once. With `slot`, that takes the place of the copy so far, so recovered work is never
    /// without one.
    void keep(Work work, std::optional<RecoverySlot> slot = std::nullopt);
    /// Waits until all that was asked for so far has been tried. From any thread.
    void flush();
    /// Gives the first failure, once. The writer goes on trying.
    Expected<void> takeFailure();

private:
    using Clock = std::chrono::steady_clock;
    void run();
    Expected<void> store(const Work& work, std::optional<RecoverySlot> adopted);

    const std::filesystem::path folder_;
    const std::function<void()> wake_;

    std::mutex mutex_;
    std::condition_variable changed_;
    Work wanted_;
    std::optional<RecoverySlot> adopted_;
    std::uint64_t asked_ = 0, hurried_ = 0, tried_ = 0; // Requests are numbered.
    Expected<void> untold_;
    bool hasFailed_ = false;
    bool quitting_ = false;

    // The thread's own.
    std::optional<RecoverySlot> slot_;
    std::optional<std::pair<doc::Document, Origin>> stored_;
    std::thread thread_; // Last, so that it starts when the rest is ready.
};

} // namespace arcline::editor
