#include "editor/files/files.hpp"

#include "base/paths.hpp"
#include "base/read_file.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "document/io/saveable.hpp"
#include "document/io/writer.hpp"
#include "editor/files/fingerprint.hpp"
#include "editor/session/reused_ids.hpp"
#include "motion/launch/scenery_hits.hpp"

#include <utility>

namespace arcline::editor {

namespace fs = std::filesystem;

Files::Files(Session& session, const fs::path& configFolder, std::function<void()> opened)
    : session_(session), recent_(configFolder, "recent.json", 10), opened_(std::move(opened)) {}

void Files::afterAsking(std::function<void()> action) {
    pending_ = std::move(action);
    prompt_ = session_.modified() ? Prompt::SaveChanges : Prompt::None;
    if (prompt_ == Prompt::None) goOn();
}

void Files::goOn() {
    if (pending_ && working())
        prompt_ = Prompt::Waiting;
    else if (const std::function<void()> action = std::exchange(pending_, nullptr))
        action();
}

void Files::resume(bool succeeded) {
    if (prompt_ == Prompt::Waiting) answer(succeeded ? Answer::Discard : Answer::Cancel);
}

void Files::newDocument() {
    afterAsking([this] { adopt(motion::Opened{motion::build({}), {}}, {}, "untitled"); });
}

void Files::browse() {
    afterAsking([this] { prompt_ = Prompt::ChooseToOpen; });
}

void Files::open(const fs::path& file) {
    afterAsking([this, file] { load(file); });
}

void Files::openText(std::string text, std::string name) {
    afterAsking([this, text = std::move(text), name = std::move(name)] {
        adopt(motion::openText(text, name, {.simulate = false}), {}, name);
    });
}

void Files::quit() {
    afterAsking([this] { quitting_ = true; });
}

void Files::load(const fs::path& file) {
    const Expected<std::string> bytes = readFile(file);
    adopt(bytes ? motion::openText(*bytes, utf8(file), {.simulate = false}) : bytes.error(), wholePath(file),
          utf8(file.filename()), bytes ? fingerprintOf(*bytes) : "");
}

void Files::restore(motion::Opened work, const fs::path& file, std::string name, std::string fingerprint) {
    const Expected<std::string> bytes = file.empty() ? Failure{} : readFile(file);
    Expected<motion::Opened> present =
        bytes ? motion::openText(*bytes, utf8(file), {.simulate = false}) : bytes.error();
    adopt(std::move(work), file, std::move(name));
    if (present)
        known_ = {fingerprintOf(*bytes), withIdsOf(session_.document(), present->scene.document),
                  fingerprintOf(*bytes) != fingerprint};
    else
        known_ = {std::move(fingerprint)};
    if (known_.document == session_.document())
        known_.passedOver = false;
    else
        session_.markUnsaved();
}

void Files::reload(motion::Opened opened, std::string fingerprint) {
    const std::size_t step = session_.step();
    const bool lacked = lacksOutsideChanges();
    supersede(opened.scene.document);
    if (lacked || (session_.step() != step && fingerprint != known_.fingerprint))
        session_.markOthersChanges();
    session_.markSaved();
    known_ = {std::move(fingerprint), session_.document()};
    warnings_ = std::move(opened.warnings);
}

void Files::supersede(const doc::Document& document) {
    const doc::Document matched = withIdsOf(session_.document(), document);
    Transaction step(session_, "Reload");
    // What stops an edit, such as a locked track, does not stop the file from being what it is.
    if (!step.update([&](doc::Document& edited) { edited = matched; })) {
        session_.showSimulated(std::make_shared<const SolvedScene>(
            motion::build(matched, &session_.scene(), {.simulate = false})));
        session_.select(session_.selection());
        session_.refuse({});
    }
    step.commit();
}

void Files::adopt(Expected<motion::Opened> opened, const fs::path& file, std::string name,
                  std::string fingerprint) {
    if (!opened) {
        failure = Alert{"The file cannot be opened", opened.error().message};
        return;
    }
    session_.reset(std::move(opened->scene));
    known_ = {std::move(fingerprint), session_.document()};
    warnings_ = std::move(opened->warnings);
    path_ = file;
    name_ = std::move(name);
    if (!path_.empty()) recent_.add(utf8(path_));
    opened_();
}

void Files::save() {
    if (path_.empty())
        saveAs();
    else
        write(path_);
}

void Files::saveAs() {
    prompt_ = Prompt::ChooseToSave;
    nameToSaveAs_ = path_.empty()          ? name_ + ".json"
                    : holdsUnseenChanges() ? concat(utf8(path_.stem()), "-mine", utf8(path_.extension()))
                                           : name_;
}

// Times prove nothing: a checkout touches files that it does not change, and some tools keep the time.
bool Files::holdsUnseenChanges() const {
    if (std::error_code ignored; !fs::is_regular_file(path_, ignored)) return false;
    const Expected<std::string> bytes = readFile(path_);
    if (!bytes) return true;
    return (lacksOutsideChanges() || fingerprintOf(*bytes) != known_.fingerprint) &&
           *bytes != doc::write(motion::documentToSave(session_.scene(), path_));
}

void Files::write(const fs::path& file, bool overwriting) {
    const doc::Document before = session_.document();
    const bool ownFile = file == path_ || isSameFile(file, path_);
    if (!path_.empty() && !ownFile) savingAs(wholePath(file));
    const std::string text = doc::write(motion::documentToSave(session_.scene(), file));
    // As late as can be, to leave another program the least time to get in between.
    if (ownFile && !overwriting && holdsUnseenChanges()) {
        prompt_ = Prompt::Overwrite;
        return;
    }
    Expected<void> written = doc::checkOpenable(text, utf8(file));
    // A change of branch can take the folder along with the file. If it cannot be made, the write says why.
    if (std::error_code ignored; written && ownFile) fs::create_directories(path_.parent_path(), ignored);
    if (written) written = writeFileSafely(file, text);
    if (!written) {
        failure = Alert{"The document was not saved", written.error().message};
        if (session_.document() != before) session_.undo(); // It is still the old file's document.
        pending_ = nullptr;
        return;
    }
    session_.markSaved();
    session_.forgetOthersChanges();
    known_ = {fingerprintOf(text), session_.document()};
    path_ = wholePath(file);
    name_ = utf8(path_.filename());
    removeLeftovers(path_.parent_path());
    recent_.add(utf8(path_));
    if (!saved()) pending_ = nullptr;
    goOn();
}

void Files::answer(Answer answer) {
    prompt_ = Prompt::None;
    if (answer == Answer::Save) {
        save();
    } else if (answer == Answer::Discard) {
        discarding();
        goOn();
    } else {
        pending_ = nullptr;
    }
}

void Files::answer(Clash answer) {
    prompt_ = Prompt::None;
    if (answer == Clash::SaveAs)
        saveAs();
    else if (answer == Clash::Overwrite)
        write(path_, true);
    else
        pending_ = nullptr;
}

void Files::choose(const std::optional<fs::path>& file) {
    const Prompt asked = std::exchange(prompt_, Prompt::None);
    if (!file)
        pending_ = nullptr;
    else if (asked == Prompt::ChooseToOpen)
        load(*file);
    else
        write(*file);
}

fs::path Files::folder() const {
    std::error_code ignored;
    fs::path folder =
        (path_.empty() && !recent().empty() ? pathFromUtf8(recent().front()) : path_).parent_path();
    while (!fs::is_directory(folder, ignored) && folder.has_relative_path())
        folder = folder.parent_path();
    return fs::is_directory(folder, ignored) ? folder : fs::current_path(ignored);
}

std::string Files::windowTitle() const {
    return concat(name_, session_.modified() ? "*" : "", " - Arcline");
}

} // namespace arcline::editor
