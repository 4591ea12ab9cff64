#pragma once

#include "editor/files/files.hpp"
#include "editor/files/recovery_writer.hpp"
#include "editor/host.hpp"
#include "editor/session/session.hpp"

namespace arcline::editor {

/// Keeps a copy of unsaved work in the host's state folder, and offers those that other editors left behind.
/// Without that folder it does nothing.
class Recovery {
public:
    struct Needs {
        const Host& host;
        const Session& session;
        Files& files;
        Message& notice;
    };
    explicit Recovery(const Needs& editor);

    /// Once a frame. The first call looks for work to offer.
    void update();
    /// Waits until the copy holds the work as of the last `update`. From any thread.
    void flush();

    /// Held against other editors until it is answered. The open file's own comes first, then the newest.
    const std::vector<LeftWork>& offer() const { return offer_; }
    /// Looks again. False if there is nothing.
    bool findOffer();
    /// Opens it as unsaved work, asking first as Open does. The rest of the offer is postponed.
    void recover(std::size_t index);
    void discard(std::size_t index);
    /// Leaves the copies for another time, or another editor.
    void postpone() { offer_.clear(); }

private:
    RecoveryWriter::Work unsavedWork();
    void open(LeftWork& work, bool moreAreLeft);

    Needs editor_;
    std::filesystem::path folder_;
    std::vector<LeftWork> offer_;
    bool looked_ = false;
    bool dragHasChanged_ = false;
    std::optional<RecoveryWriter> writer_;
};

} // namespace arcline::editor
