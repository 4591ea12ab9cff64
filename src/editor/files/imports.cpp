#include "editor/files/imports.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "import/choices.hpp"
#include "import/merge/record.hpp"

#include <algorithm>
#include <utility>

namespace arcline::editor {
namespace {

namespace fs = std::filesystem;

// An OBJ or glTF file may hold paths too, which only reading it shows.
bool isScenery(const fs::path& file) {
    return scenery::isSceneryFile(file) && !importer::formatOfName(utf8(file.filename()));
}

// A damaged document must count too, so that it gets the reader's error and is not searched for points.
bool isDocument(const fs::path& file) {
    const std::optional<importer::Format> format = importer::formatOfName(utf8(file.filename()));
    if (isScenery(file) || format.value_or(importer::Format::Json) != importer::Format::Json) return false;
    Expected<std::string> text = readFile(file);
    if (!text) return true;
    std::erase(*text, '\0'); // Enough to find ASCII in UTF-16.
    const auto has = [&](std::string_view part) { return text->find(part) != std::string::npos; };
    if (has("\"tilewidth\"") || has("\"layerInstances\"")) return has("\"arcline\"");
    return has("\"arcline") || (has("\"tracks\"") && has("\"type\"")) ||
           text->find_first_of("0123456789") == std::string::npos || (format && !has("[") && !has("\"x\""));
}

} // namespace

std::vector<std::string> importableExtensions() {
    std::vector<std::string> extensions;
    for (const importer::FormatInfo& format : importer::formats())
        extensions.insert(extensions.end(), format.extensions.begin(), format.extensions.end());
    for (const std::string_view extension : scenery::extensions) {
        if (!importer::formatOfName(extension)) extensions.emplace_back(extension);
    }
    std::erase(extensions, "");
    return extensions;
}

Imports::Imports(const Needs& editor) : editor_(editor), work_(ImportTrial::run, editor.host.wake) {}

void Imports::open(const fs::path& file) {
    Files& files = editor_.files;
    const bool chosen = files.prompt() == Files::Prompt::ChooseToOpen;
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || isDocument(file))
        return chosen ? files.choose(file) : files.open(file);
    if (chosen) {
        files.choose(std::nullopt);
        editor_.session.markSaved(); // Open has asked about any changes already.
    }
    files.newDocument();
    receive(file);
}

void Imports::receive(const fs::path& file) {
    waiting_.insert(isDocument(file) ? waiting_.begin() : waiting_.end(), file);
    editor_.host.wake();
}

void Imports::update() {
    if (file().empty()) takeNext();
    if (file().empty()) return;
    if (editor_.dialog == Dialog::None) editor_.dialog = Dialog::Import; // Another drop has closed it.
    collect();
}

void Imports::takeNext() {
    const auto free = [&] {
        return editor_.dialog == Dialog::None && !editor_.session.busy() && !editor_.files.failure &&
               editor_.files.prompt() == Files::Prompt::None;
    };
    while (!waiting_.empty() && file().empty() && free()) {
        const fs::path next = std::move(waiting_.front());
        waiting_.pop_front();
        if (isDocument(next)) {
            editor_.files.open(next);
            continue;
        }
        leaveWelcome();
        if (isScenery(next))
            editor_.level.add(next);
        else
            start(next);
    }
}

// Nobody means to add their level to the example that greets them.
void Imports::leaveWelcome() {
    if (editor_.welcoming && !editor_.session.modified()) editor_.files.newDocument();
}

void Imports::start(const fs::path& file) {
    request_ = {file,
                {.lastEncoding = importer::encodingNamed(editor_.workspace.preferences.importEncoding)},
                editor_.session.sharedScene(),
                request_.serial + 1};
    lastFolder_ = file.parent_path();
    request_.progress = std::make_shared<std::atomic<double>>(0);
    recallSettings(importer::sourceNameOf(ImportTrial::optionsFor(file, {})));
    editor_.playback.playing = false;
    editor_.dialog = Dialog::Import;
}

void Imports::recallSettings(std::string_view source) {
    importer::recallSettings(editor_.session.document(), source, request_.options);
}

void Imports::collect() {
    // The document may be reloaded from outside while the dialog is open.
    if (request_.into->document != editor_.session.document()) {
        request_.into = editor_.session.sharedScene();
        request_.imported.reset();
    }
    work_.request(request_);
    ready_ = work_.done();
    if (!ready_) return;
    trial_ = work_.output();
    if (trial_->report.hasFaces && !trial_->report.hasLines) acceptAsScenery(false);
}

void Imports::wait() {
    update();
    work_.wait();
    if (!file().empty()) collect();
}

void Imports::finish() {
    for (takeNext(); !file().empty(); takeNext()) {
        wait();
        if (file().empty()) continue;
        if (trial_->scene && trial_->report.hasFaces && trial_->report.format == importer::Format::Gltf) {
            acceptAsScenery(true);
        } else if (trial_->scene) {
            accept();
        } else {
            editor_.files.failure = {"The file cannot be imported", trial_->error};
            cancel();
        }
    }
}

void Imports::setOptions(importer::Options options) {
    request_.options = std::move(options);
    request_.imported.reset();
    ready_ = false;
    work_.request(request_);
}

void Imports::retry() {
    if (ready_) request_.imported = trial_->imported;
    ready_ = false;
    work_.request(request_);
}

bool Imports::isTicked(const importer::Offer& offer) const {
    const auto wish = request_.wishes.ticks.find(offer.item);
    return wish == request_.wishes.ticks.end() || offer.state == importer::Offer::State::Locked
               ? offer.ticked
               : wish->second;
}

void Imports::tick(std::span<const importer::Offer> offers, bool ticked) {
    for (const importer::Offer& offer : offers)
        request_.wishes.ticks[offer.item] = ticked;
    retry();
}

void Imports::setUpdating(bool update) {
    request_.wishes.update = update;
    const auto source =
        importer::earlierSourceOf(editor_.session.document(), ImportTrial::optionsFor(file(), {}));
    if (update && source) recallSettings(*source);
    setOptions(options());
}

void Imports::setRole(std::size_t column, std::optional<importer::Role> role) {
    if (!trial_ || !trial_->report.table) return;
    importer::Options chosen = options();
    for (std::size_t index = 0; index < importer::roleCount; ++index) {
        std::string& given = chosen.columns[index];
        const std::optional<std::size_t> shown = trial_->report.table->columns[index];
        if (given.empty()) given = shown ? concat(*shown + 1) : "none";
        if (given == concat(column + 1)) given = "none";
    }
    if (role) chosen.columns.of(*role) = concat(column + 1);
    setOptions(std::move(chosen));
}

void Imports::accept() {
    commit(std::nullopt);
}

void Imports::commit(const std::optional<doc::Scenery>& mesh) {
    if (!file().empty()) collect();
    if (!ready_ || !trial_->scene || editor_.session.busy()) return;
    const std::shared_ptr<const ImportTrial> trial = trial_;
    const std::string name = utf8(file().filename());
    if (const auto chosen = options().encoding; chosen && chosen != importer::Encoding::Utf8)
        editor_.workspace.preferences.importEncoding = doc::choiceOf(*chosen).key;
    cancel();
    Session& session = editor_.session;
    const bool planeChanged = trial->scene->document.plane != session.document().plane;
    Transaction transaction(session, "Import");
    session.showSimulated(trial->scene); // So that the build finds every track solved already.
    const bool applied = transaction.update([&](doc::Document& document) {
        document = trial->scene->document;
        const auto isMesh = [&](const doc::Scenery& row) { return doc::pathOf(row) == doc::pathOf(*mesh); };
        if (mesh && !(trial->updates && std::ranges::any_of(document.scenery, isMesh)))
            document.scenery.push_back(*mesh);
    });
    if (!applied) return;
    session.select({trial->added});
    transaction.commit();
    editor_.notice = Message("Imported {0}: {1}", name, trial->outcome);
    show(*trial, planeChanged);
}

void Imports::show(const ImportTrial& trial, bool planeChanged) {
    const doc::Document& document = editor_.session.document();
    if (planeChanged)
        editor_.viewport.camera.view = !document.plane                    ? View::Perspective
                                       : document.plane == doc::Plane::XY ? View::Front
                                                                          : View::Top;
    editor_.timeline.fit();
    if (trial.added.size() == document.tracks.size())
        editor_.needsFraming = true;
    else
        editor_.viewport.frame(false);
}

void Imports::acceptAsScenery(bool withPaths) {
    doc::Scenery mesh;
    mesh.id = doc::newId();
    doc::setFile(mesh, file());
    mesh.scale = {Vec3(options().scale)};
    if (options().up == importer::UpAxis::Z) mesh.rotation = {-90, 0, 0};
    if (withPaths) return commit(mesh);
    cancel();
    editor_.level.add(mesh);
}

void Imports::cancel() {
    request_ = {.file = {}, .options = {}, .into = {}, .serial = request_.serial};
    work_.request(request_); // Stops the work, and lets go of its result.
    trial_.reset();
    ready_ = false;
    if (editor_.dialog == Dialog::Import) editor_.dialog = Dialog::None;
}

} // namespace arcline::editor
