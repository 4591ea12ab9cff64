#include "editor/exports.hpp"

#include "document/paths.hpp"
#include "document/read_file.hpp"
#include "document/text.hpp"

namespace arcline::editor {

namespace fs = std::filesystem;
using exchange::SavedExport;

Exports::Exports(Session& session, Files& files, const fs::path& configFolder, std::string& notice,
                 std::function<void()> wake)
    : session_(session), files_(files), notice_(notice), allowed_(configFolder, "allowed-exports.json", 1000),
      refused_({}, "", 1000), worker_(perform, std::move(wake)) {}

std::vector<SavedExport> Exports::saved() const {
    Result<exchange::SavedExports> list = exchange::readExports(session_.document().exports);
    return list ? std::move(list->entries) : std::vector<SavedExport>();
}

// Leave is for one document and one file, so a document that later names another file asks again.
std::string Exports::permit(const fs::path& file) const {
    std::error_code ignored;
    return concat(utf8(realPath(files_.path(), ignored)), "\n", utf8(realPath(file, ignored)));
}

void Exports::setSaved(std::string label, const std::vector<SavedExport>& entries) {
    if (const auto list = exchange::readExports(session_.document().exports); !list) {
        files_.failure = {"The list of exports was not changed", locate(list.error(), files_.name()).message};
    } else if (entries != list->entries) {
        session_.apply(std::move(label),
                       [&](doc::Document& document) { document.exports = exchange::writeExports(entries); });
    }
}

bool Exports::report(const std::vector<exchange::ExportOutcome>& outcomes, std::string title) {
    std::vector<std::string> written;
    std::string problems;
    bool failed = false;
    for (const exchange::ExportOutcome& outcome : outcomes) {
        if (outcome.error)
            problems += outcome.error->message + "\n";
        else
            written.push_back(utf8(outcome.file.filename()));
        failed = failed || outcome.error;
    }
    if (!written.empty()) notice_ = concat("Exported ", listOf(written, "and"), ".");
    if (failed) files_.failure = {std::move(title), problems};
    return !failed;
}

bool Exports::write(const exchange::ExportRequest& request, const fs::path& file, bool onEverySave) {
    finish(); // Or an older export of this file could land after this one.
    if (!report({exchange::exportToFile(session_.scene(), files_.path(), request, file)},
                "Nothing was exported"))
        return false;
    if (files_.path().empty()) return true;
    const std::string name = exchange::savedName(file, files_.path());
    std::vector<SavedExport> entries = saved();
    auto entry = std::ranges::find(entries, name, &SavedExport::file);
    if (onEverySave) {
        if (entry == entries.end()) entry = entries.insert(entry, {name});
        entry->request = request;
        allowed_.add(permit(file));
        setSaved("Export on every save", entries);
    } else if (entry != entries.end()) {
        forget(name);
    }
    return true;
}

void Exports::forget(const std::string& savedFile) {
    std::vector<SavedExport> entries = saved();
    std::erase_if(entries, [&](const SavedExport& entry) { return entry.file == savedFile; });
    setSaved("Stop exporting on save", entries);
}

// The scene is the one that was saved, so it is simulated here: the editor's own may have been edited since.
Exports::Outcomes Exports::perform(const Job& job, const std::atomic<bool>& stop) {
    if (!job.scene->stale) return exchange::runExports(*job.scene, job.document, job.outside, &stop);
    const Scene scene = motion::build(job.scene->document, job.scene.get(), {.stop = &stop});
    if (stop) return Error{"the export was stopped."};
    return exchange::runExports(scene, job.document, job.outside, &stop);
}

// A job that is still going is given up, since this one writes the same files from a newer save.
void Exports::start(exchange::Outside outside) {
    if (!session_.document().exports.present()) return;
    worker_.request({session_.sharedScene(), files_.path(), outside, ++jobs_});
    running_ = true;
    notice_ = concat("Saved ", files_.name(), ". Exporting…");
}

void Exports::update() {
    if (!running_ || !worker_.done()) return;
    running_ = false;
    notice_ = concat("Saved ", files_.name(), ".");
    const std::shared_ptr<const Outcomes> outcomes = worker_.output();
    const std::string title = "Saved, but not all was exported";
    if (!*outcomes) files_.failure = {title, outcomes->error().message};
    files_.resume(*outcomes && report(**outcomes, title));
}

void Exports::finish() {
    worker_.wait();
    update();
}

void Exports::beforeSaveAs(const fs::path& copy) {
    finish(); // The copy's exports do not stand in for the original's.
    const std::vector<SavedExport> entries = saved();
    const std::string stem = utf8(files_.path().stem());
    std::vector<SavedExport> kept;
    for (SavedExport entry : entries) {
        const fs::path file = pathFromUtf8(entry.file);
        const std::string name = utf8(file.filename());
        if (name.starts_with(stem + "."))
            entry.file.replace(entry.file.size() - name.size(), stem.size(), utf8(copy.stem()));
        const fs::path original = tidyPath(pathFrom(files_.path().parent_path(), file));
        if (tidyPath(pathFrom(copy.parent_path(), pathFromUtf8(entry.file))) != original)
            kept.push_back(std::move(entry));
    }
    if (kept != entries) setSaved("Rename exports", kept);
}

bool Exports::afterSave() {
    notice_ = concat("Saved ", files_.name(), ".");
    std::vector<fs::path> unknown = exchange::exportsOutside(session_.document(), files_.path());
    std::erase_if(unknown, [&](const fs::path& file) { return allowed_.has(permit(file)); });
    if (std::ranges::all_of(unknown, [&](const fs::path& file) { return refused_.has(permit(file)); })) {
        start(unknown.empty() ? exchange::Outside::Write : exchange::Outside::Skip);
        return true;
    }
    question_ = std::move(unknown);
    return false;
}

void Exports::answer(bool allow) {
    for (const fs::path& file : std::exchange(question_, {}))
        (allow ? allowed_ : refused_).add(permit(file));
    afterSave();
}

void Exports::postpone() {
    question_.clear();
    start(exchange::Outside::Skip);
}

std::string Exports::suggestedFile(exchange::Format format) const {
    for (const SavedExport& entry : saved()) {
        if (entry.request.format == format) return entry.file;
    }
    return concat(utf8(pathFromUtf8(files_.name()).stem()), exchange::infoOf(format).extension);
}

std::string Exports::code(exchange::Language language) const {
    const std::string file = suggestedFile(exchange::languages[static_cast<std::size_t>(language)].format);
    const motion::Motion* selected = session_.selectedMotion();
    const doc::Track& track = selected ? *selected->track : *session_.document().tracks.front();
    return exchange::snippet(language, track.name, utf8(pathFromUtf8(file).filename()));
}

void dropFromExports(doc::Document& document, const std::string& track) {
    Result<exchange::SavedExports> list = exchange::readExports(document.exports);
    if (!list) return;
    std::vector<SavedExport> kept;
    for (SavedExport entry : list->entries) {
        if (std::erase(entry.request.tracks, track) == 0 || !entry.request.tracks.empty())
            kept.push_back(std::move(entry));
    }
    if (kept != list->entries) document.exports = exchange::writeExports(kept);
}

} // namespace arcline::editor
