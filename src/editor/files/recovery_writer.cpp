#include "editor/files/recovery_writer.hpp"

#include "document/io/writer.hpp"
#include "document/model/artwork.hpp"

#include <exception>
#include <utility>

namespace arcline::editor {
namespace {

// From the start of one write to the next. What is left of the promised 2 s is for the write itself.
constexpr std::chrono::milliseconds writeInterval(400);
constexpr std::chrono::seconds retryInterval(1);

} // namespace

RecoveryWriter::RecoveryWriter(std::filesystem::path folder, std::function<void()> wake)
    : folder_(std::move(folder)), wake_(std::move(wake)), thread_([this] { run(); }) {}

RecoveryWriter::~RecoveryWriter() {
    flush();
    {
        const std::lock_guard lock(mutex_);
        quitting_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void RecoveryWriter::keep(Work work, std::optional<RecoverySlot> slot) {
    const std::lock_guard lock(mutex_);
    if (work == wanted_ && !slot) return;
    wanted_ = std::move(work);
    ++asked_;
    // A copy that outlasts a save, or a discard, would be offered as lost work.
    if (!wanted_.scene || slot) hurried_ = asked_;
    if (slot) adopted_ = std::move(slot);
    changed_.notify_all();
}

void RecoveryWriter::flush() {
    std::unique_lock lock(mutex_);
    const std::uint64_t request = hurried_ = ++asked_;
    changed_.notify_all();
    changed_.wait(lock, [&] { return tried_ >= request; });
}

Expected<void> RecoveryWriter::takeFailure() {
    const std::lock_guard lock(mutex_);
    return std::exchange(untold_, {});
}

void RecoveryWriter::run() {
    std::unique_lock lock(mutex_);
    Clock::time_point next;
    bool failing = false;
    while (true) {
        changed_.wait(lock, [&] { return quitting_ || failing || tried_ < asked_; });
        changed_.wait_until(lock, next, [&] { return quitting_ || tried_ < hurried_; });
        if (quitting_) return;
        const Clock::time_point began = Clock::now();
        const std::uint64_t request = asked_;
        Work work = wanted_;
        std::optional<RecoverySlot> adopted = std::exchange(adopted_, std::nullopt);
        lock.unlock();
        Expected<void> written;
        try {
            written = store(std::exchange(work, {}), std::move(adopted));
        } catch (const std::exception& failure) {
            written = Failure{Message::verbatim(failure.what())};
        }
        lock.lock();
        failing = !written;
        next = failing ? began + retryInterval : began + writeInterval;
        if (failing && !std::exchange(hasFailed_, true)) {
            untold_ = std::move(written);
            wake_();
        }
        tried_ = request;
        changed_.notify_all();
    }
}

Expected<void> RecoveryWriter::store(const Work& work, std::optional<RecoverySlot> adopted) {
    const auto changeSlot = [&](std::optional<RecoverySlot> slot) {
        if (slot_) slot_->erase();
        slot_ = std::move(slot);
        stored_.reset();
    };
    if (adopted) changeSlot(std::move(adopted));
    if (!work.scene) {
        changeSlot(std::nullopt);
        return {};
    }
    const doc::Document& document = work.scene->document;
    if (stored_ && stored_->second == work.origin && stored_->first == document) return {};
    if (!slot_) {
        Expected<RecoverySlot> slot = RecoverySlot::make(folder_);
        if (!slot) return slot.error();
        slot_ = std::move(*slot);
    }
    doc::Document copy = document;
    doc::rebaseArtwork(copy, work.origin.file);
    Expected<void> written = slot_->write(work.origin, doc::write(copy));
    if (written) stored_.emplace(document, work.origin);
    // Someone has cleared the folder away, lock and all.
    if (std::error_code ignored; !written && !std::filesystem::exists(folder_, ignored))
        changeSlot(std::nullopt);
    return written;
}

} // namespace arcline::editor
