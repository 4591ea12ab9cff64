#include "editor/files/outside_changes.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/io/writer.hpp"
#include "editor/files/fingerprint.hpp"

#include <utility>

namespace arcline::editor {

namespace fs = std::filesystem;

void OutsideChanges::update() {
    const Files& files = editor_.files;
    if (files.path() != watched_) {
        watched_ = files.path();
        watcher_.watch(watched_.empty() ? std::vector<fs::path>() : std::vector{watched_});
        news_ = News::None;
        due_ = true; // It may have changed between being read and being watched.
    }
    due_ = !watcher_.takeChanged().empty() || due_;
    if (due_ && !userIsTyping && !editor_.session.busy() && editor_.dialog == Dialog::None &&
        files.prompt() == Files::Prompt::None)
        look();
}

Expected<OutsideChanges::Reading> OutsideChanges::read(const Expected<std::string>& bytes) const {
    if (!bytes) return bytes.error();
    Expected<motion::Opened> opened =
        motion::openText(*bytes, utf8(editor_.files.path()), {.simulate = false});
    if (!opened) return opened.error();
    return Reading{fingerprintOf(*bytes), std::move(*opened)};
}

void OutsideChanges::look() {
    Files& files = editor_.files;
    Session& session = editor_.session;
    due_ = false;
    news_ = News::None;
    std::error_code ignored;
    if (files.path().empty() || fs::is_other(files.path(), ignored)) return; // A pipe cannot be read twice.

    // A file that goes away makes the document count as modified, which is not the same as having been
    // edited.
    const FileVersion& known = files.known();
    const bool edited = session.modified() && known.document != session.document();
    const Expected<std::string> bytes = readFile(files.path());
    if (bytes && fingerprintOf(*bytes) == known.fingerprint) {
        if (!edited) session.markSaved();
        return;
    }
    Expected<Reading> reading = read(bytes);
    if (!reading) {
        news_ = fs::exists(files.path(), ignored) ? News::Unreadable : News::Missing;
        cause_ = reading.error().message;
        session.markUnsaved(); // Its only whole copy may be the one in memory.
        return;
    }
    const doc::Document& theirs = reading->opened.scene.document;
    if (!edited) {
        take(std::move(*reading));
    } else if (known.document && doc::write(theirs) == doc::write(*known.document)) {
        files.acknowledge(
            {reading->fingerprint, known.document, known.passedOver}); // Only its layout changed.
    } else {
        news_ = News::Changed;
        theirs_ = {reading->fingerprint, theirs, true};
    }
}

void OutsideChanges::take(Reading reading) {
    editor_.dropPress();
    const std::size_t step = editor_.session.step();
    editor_.files.reload(std::move(reading.opened), std::move(reading.fingerprint));
    if (editor_.session.step() != step)
        editor_.notice =
            Message("Reloaded {0} from disk. Undo brings back what was here.", editor_.files.name());
}

void OutsideChanges::reload() {
    Expected<Reading> reading = read(readFile(editor_.files.path()));
    dismiss();
    if (reading)
        take(std::move(*reading));
    else
        editor_.files.failure = {"The file cannot be reloaded", reading.error().message};
}

void OutsideChanges::dismiss() {
    if (std::exchange(news_, News::None) != News::Changed) return;
    editor_.files.acknowledge(std::exchange(theirs_, {}));
    editor_.session.markUnsaved();
}

} // namespace arcline::editor
