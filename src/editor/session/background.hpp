#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace arcline::editor {

/// Works out the newest request on a thread of its own, so that no drag ever waits for it.
template <class Request, class Output>
class Background {
public:
    /// Should give up soon after its second argument is set.
    using Work = std::function<Output(const Request&, const std::atomic<bool>&)>;

    /// `wake` is called from that thread when there is a new output.
    Background(Work work, std::function<void()> wake)
        : work_(std::move(work)), wake_(std::move(wake)), thread_([this] { run(); }) {}
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() {
        {
            const std::lock_guard lock(mutex_);
            quitting_ = true;
            outdated_ = true;
        }
        changed_.notify_all();
        thread_.join();
    }

    /// Returns at once. Work on an older request is abandoned.
    void request(const Request& request) {
        const std::lock_guard lock(mutex_);
        if (requested_ == request) return;
        requested_ = request;
        done_ = false;
        outdated_ = true;
        changed_.notify_all();
    }

    /// Of the last request that was finished; null before the first.
    std::shared_ptr<const Output> output() const {
        const std::lock_guard lock(mutex_);
        return output_;
    }
    /// The output is that of the last request.
    bool done() const {
        const std::lock_guard lock(mutex_);
        return done_;
    }
    void wait() const {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return done_; });
    }

private:
    void run() {
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [&] { return quitting_ || !done_; });
            if (quitting_) return;
            const Request request = *requested_;
            outdated_ = false;
            lock.unlock();
            auto output = std::make_shared<const Output>(work_(request, outdated_));
            lock.lock();
            if (outdated_) continue;
            output_ = std::move(output);
            done_ = true;
            changed_.notify_all();
            wake_();
        }
    }

    Work work_;
    std::function<void()> wake_;
    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    std::optional<Request> requested_;
    std::shared_ptr<const Output> output_;
    std::atomic<bool> outdated_ = false;
    bool done_ = true;
    bool quitting_ = false;
    std::thread thread_; // Last, so that it starts when the rest is ready.
};

} // namespace arcline::editor
