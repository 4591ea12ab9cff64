#include "editor/live_checks.hpp"

namespace arcline::editor {

LiveChecks::LiveChecks(std::function<void()> wake) : wake_(std::move(wake)), thread_([this] { run(); }) {}

LiveChecks::~LiveChecks() {
    {
        const std::lock_guard lock(mutex_);
        quitting_ = true;
        outdated_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void LiveChecks::request(const std::shared_ptr<const Scene>& scene) {
    const std::lock_guard lock(mutex_);
    if (scene == requested_) return;
    requested_ = scene;
    outdated_ = true;
    changed_.notify_all();
}

std::shared_ptr<const Findings> LiveChecks::findings() const {
    const std::lock_guard lock(mutex_);
    return findings_;
}

void LiveChecks::wait() const {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return checked_ == requested_; });
}

void LiveChecks::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return quitting_ || checked_ != requested_; });
        if (quitting_) return;
        const std::shared_ptr<const Scene> scene = requested_;
        outdated_ = false;
        lock.unlock();
        auto findings = std::make_shared<const Findings>(checks::check(*scene, &outdated_));
        lock.lock();
        if (outdated_) continue;
        findings_ = std::move(findings);
        checked_ = scene;
        changed_.notify_all();
        wake_();
    }
}

} // namespace arcline::editor
