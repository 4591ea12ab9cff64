#pragma once

#include "checks/checks.hpp"
#include "editor/session.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace arcline::editor {

using Findings = std::vector<checks::Finding>;

/// Checks the newest scene on a thread of its own, so that no drag ever waits for a check.
class LiveChecks {
public:
    /// `wake` is called from that thread when there are new findings.
    explicit LiveChecks(std::function<void()> wake);
    LiveChecks(const LiveChecks&) = delete;
    LiveChecks& operator=(const LiveChecks&) = delete;
    ~LiveChecks();

    /// Returns at once. A check of an older scene is abandoned.
    void request(const std::shared_ptr<const Scene>& scene);
    /// Of the last scene whose check finished, so they may name tracks that are gone. Never null.
    std::shared_ptr<const Findings> findings() const;
    /// Blocks until the findings are those of the last scene requested.
    void wait() const;

private:
    void run();

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    std::shared_ptr<const Scene> requested_;
    std::shared_ptr<const Scene> checked_;
    std::shared_ptr<const Findings> findings_ = std::make_shared<const Findings>();
    std::atomic<bool> outdated_ = false;
    bool quitting_ = false;
    std::thread thread_; // Last, so that it starts when the rest is ready.
};

} // namespace arcline::editor
