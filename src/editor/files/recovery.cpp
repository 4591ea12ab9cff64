#include "editor/files/recovery.hpp"

#include "base/text.hpp"
#include "document/model/artwork.hpp"

#include <algorithm>

namespace arcline::editor {

Recovery::Recovery(const Needs& editor) : editor_(editor) {
    if (editor.host.stateFolder.empty()) return;
    folder_ = editor.host.stateFolder / "recovery";
    writer_.emplace(folder_, editor.host.wake);
}

RecoveryWriter::Work Recovery::unsavedWork() {
    const Session& session = editor_.session;
    const Files& files = editor_.files;
    // A drag counts as modified only once it has ended.
    dragHasChanged_ = session.busy() &&
                      (dragHasChanged_ || session.modified() || files.known().document != session.document());
    if (files.quitting() || !(session.modified() || dragHasChanged_)) return {};
    return {session.sharedScene(),
            {files.path(), files.name(),
             files.lacksOutsideChanges() ? std::string() : files.known().fingerprint}};
}

void Recovery::update() {
    if (!writer_) return;
    if (!looked_) findOffer();
    writer_->keep(unsavedWork());
    if (editor_.session.busy() || editor_.files.failure) return;
    if (const auto kept = writer_->takeFailure(); !kept)
        editor_.files.failure = {"No recovery copy can be kept",
                                 Message("Saving still works, but a crash would lose what is not saved. "
                                         "Arcline keeps trying, and will not say this again.\n\n{0}",
                                         kept.error().message)};
}

void Recovery::flush() {
    if (writer_) writer_->flush();
}

bool Recovery::findOffer() {
    looked_ = true;
    offer_.clear();
    if (!writer_) return false;
    offer_ = findLeftWork(folder_);
    std::ranges::stable_partition(offer_, [&](const LeftWork& work) {
        return !work.origin.file.empty() && work.origin.file == editor_.files.path();
    });
    return !offer_.empty();
}

void Recovery::recover(std::size_t index) {
    const auto work = std::make_shared<LeftWork>(std::move(offer_.at(index)));
    const bool moreAreLeft = offer_.size() > 1;
    postpone();
    editor_.files.afterAsking([this, work, moreAreLeft] { open(*work, moreAreLeft); });
}

void Recovery::open(LeftWork& work, bool moreAreLeft) {
    const Origin& origin = work.origin;
    // It is read as its file would be, so that the paths in it mean what they did.
    const Expected<std::string> text = work.slot.readDocument();
    Expected<motion::Opened> opened =
        text ? motion::openText(*text, origin.file.empty() ? origin.name : utf8(origin.file),
                                {.simulate = false})
             : text.error();
    if (!opened) {
        editor_.files.failure = {
            "The work cannot be recovered",
            Message("{0}\n\nThe copy is kept as {1}", opened.error().message, utf8(work.slot.path()))};
        return;
    }
    if (origin.file.empty()) { // Its files had to be named by absolute paths, which a save should not keep.
        doc::Document document = opened->scene.document;
        doc::editArtwork(document, [](doc::Artwork& artwork) {
            if (!artwork.file.empty()) doc::setFile(artwork, doc::pathOf(artwork));
        });
        opened->scene = motion::build(document, &opened->scene, {.simulate = false});
    }
    editor_.files.restore(std::move(*opened), origin.file, origin.name, origin.fingerprint);
    writer_->keep(unsavedWork(), std::move(work.slot));
    editor_.notice = moreAreLeft ? "Recovered. More is waiting under File > Recover Unsaved Work."
                                 : "Recovered. Save to keep it.";
}

void Recovery::discard(std::size_t index) {
    offer_.at(index).slot.erase();
    offer_.erase(offer_.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace arcline::editor
