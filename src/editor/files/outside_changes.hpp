#pragma once

#include "editor/dialog.hpp"
#include "editor/files/file_watcher.hpp"
#include "editor/files/files.hpp"
#include "editor/host.hpp"
#include "editor/session/session.hpp"

namespace arcline::editor {

/// Follows the document's file when another program changes it. Nothing here ever drops the user's work.
class OutsideChanges {
public:
    /// What there is to tell or ask. It goes away by itself if the file is put right.
    enum class News { None, Changed, Unreadable, Missing };

    struct Needs {
        const Host& host;
        Session& session;
        Files& files;
        const Dialog& dialog;
        Message& notice;
        std::function<void()> dropPress;
    };
    explicit OutsideChanges(const Needs& editor) : editor_(editor), watcher_(editor.host.wake) {}

    /// Once a frame. A change waits for the end of any drag, dialog or typing.
    void update();
    /// A question now would take the keys that are meant for a field.
    bool userIsTyping = false;
    /// Compares the file with the document now, as `update` does once the file has changed.
    void look();

    News news() const { return news_; }
    /// Why the file is unreadable, with its line.
    const Message& cause() const { return cause_; }
    /// Takes the file's version as one undo step, whatever has been edited.
    void reload();
    /// Keeps the document as it is. Saving it over the other version will ask.
    void dismiss();

private:
    struct Reading {
        std::string fingerprint;
        motion::Opened opened;
    };
    Expected<Reading> read(const Expected<std::string>& bytes) const;
    void take(Reading reading);

    Needs editor_;
    std::filesystem::path watched_;
    bool due_ = false;
    News news_ = News::None;
    Message cause_;
    FileVersion theirs_;
    FileWatcher watcher_;
};

} // namespace arcline::editor
