#include "editor/files/exports.hpp"

#include "base/paths.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"

namespace arcline::editor {

namespace fs = std::filesystem;
using exchange::SavedExport;

Exports::Exports(Session& session, Files& files, const fs::path& configFolder, Message& notice,
                 std::function<void()> wake)
    : session_(session), files_(files), notice_(notice), allowed_(configFolder, "allowed-exports.json", 1000),
      refused_({}, "", 1000), worker_(
                                  [this](const ExportJob& job, const std::atomic<bool>& outdated) {
                                      return perform(job, job.chosen ? cancelled_ : outdated, progress_);
                                  },
                                  std::move(wake)) {}

std::vector<SavedExport> Exports::saved() const {
    Expected<exchange::SavedExports> list = exchange::readExports(session_.document().exports);
    return list ? std::move(list->entries) : std::vector<SavedExport>();
}

// Leave is for one document and one file, so a document that later names another file asks again.
std::string Exports::permit(const fs::path& file) const {
    std::error_code ignored;
    return concat(utf8(realPath(files_.path(), ignored)), "\n", utf8(realPath(file, ignored)));
}

void Exports::setSaved(Message label, const std::vector<SavedExport>& entries) {
    if (const auto list = exchange::readExports(session_.document().exports); !list) {
        files_.failure = {"The list of exports was not changed", locate(list.error(), files_.name()).message};
    } else if (entries != list->entries) {
        session_.apply(std::move(label),
                       [&](doc::Document& document) { document.exports = exchange::writeExports(entries); });
    }
}

void Exports::write(ChosenExport chosen) {
    chosen_ = std::move(chosen);
    wrote_ = false;
    cancelled_ = false;
    update();
}

void Exports::list(const ChosenExport& chosen) {
    if (files_.path().empty()) return;
    std::vector<SavedExport> entries = saved();
    const std::size_t before = entries.size();
    for (const ChosenExport& each : eachFileOf(chosen, job_.scene->document)) {
        const std::string name = exchange::savedName(each.file, files_.path());
        auto entry = std::ranges::find(entries, name, &SavedExport::file);
        if (chosen.onEverySave) {
            if (entry == entries.end()) entry = entries.insert(entry, {name});
            entry->request = each.request;
            allowed_.add(permit(each.file));
        } else if (entry != entries.end()) {
            entries.erase(entry);
        }
    }
    if (chosen.onEverySave || entries.size() < before)
        setSaved(chosen.onEverySave ? "Export on every save" : "Stop exporting on save", entries);
}

void Exports::forget(const std::string& savedFile) {
    std::vector<SavedExport> entries = saved();
    std::erase_if(entries, [&](const SavedExport& entry) { return entry.file == savedFile; });
    setSaved("Stop exporting on save", entries);
}

void Exports::start(ExportJob job) {
    job.number = job_.number + 1;
    job_ = std::move(job);
    foreign_.clear();
    progress_.share = 0;
    progress_.keys = 0;
    worker_.request(job_);
    running_ = true;
}

std::vector<fs::path> Exports::allowedOutside(const doc::Document& document) const {
    std::vector<fs::path> outside = exchange::exportsOutside(document, files_.path());
    std::erase_if(outside, [&](const fs::path& file) { return !allowed_.has(permit(file)); });
    return outside;
}

// A save's job that is still going is given up, since this one writes the same files from a newer save.
void Exports::startListed() {
    exportedLive_.reset();
    if (!session_.document().exports.present()) return;
    if (chosen_) finish();
    start({.scene = session_.sharedScene(),
           .document = files_.path(),
           .allowed = allowedOutside(session_.document())});
    notice_ = Message("Saved {0}. Exporting…", files_.name());
}

const char* Exports::whyNotLive() const {
    if (files_.path().empty()) return "The document has no file yet";
    return session_.document().exports.items.empty() ? "First export it once, with Keep up to date" : "";
}

void Exports::setLive(bool on) {
    liveFile_ = on ? files_.path() : fs::path();
    notice_ = on ? "Live: each change now reaches the game's files, without saving." : "";
    if (on &&
        allowedOutside(session_.document()) != exchange::exportsOutside(session_.document(), files_.path()))
        notice_ = "Live leaves out the files that you have not allowed. Save once to be asked.";
}

// One at a time, or a slow export that every gesture overtook would never end.
void Exports::followEdits() {
    if (!live() || running() || session_.busy() || files_.prompt() != Files::Prompt::None) return;
    if (exportedLive_ ? *exportedLive_ == session_.document() : !session_.modified()) return;
    exportedLive_ = session_.document();
    start({.scene = session_.sharedScene(),
           .document = files_.path(),
           .allowed = allowedOutside(session_.document()),
           .live = true});
}

void Exports::concludeLive(const ExportReport& report) {
    if (!report.problems.empty())
        session_.refuse(report.problems.front().asClause());
    else if (!report.foreign.empty())
        session_.refuse(
            Message("{0} is not an untouched export, so Live leaves it alone. Save to be asked about it",
                    utf8(report.foreign.front().filename())));
    else if (!report.written.empty())
        notice_ = Message("Live: wrote {0}.", allOf(report.written));
    files_.resume(true);
}

void Exports::putBackSaved() {
    liveFile_.clear();
    if (!std::exchange(exportedLive_, std::nullopt)) return;
    worker_.wait();
    const std::optional<doc::Document>& saved = files_.known().document;
    if (!saved) return;
    const std::atomic<bool> never = false;
    const ExportReport report =
        perform({.scene = std::make_shared<const SolvedScene>(motion::build(*saved, &session_.scene())),
                 .document = files_.path(),
                 .allowed = allowedOutside(*saved)},
                never, progress_);
    if (!report.problems.empty())
        files_.failure = {"The saved document's exports were not all put back",
                          Message::joined(report.problems, "\n")};
}

void Exports::conclude(const ExportReport& report) {
    if (job_.live) return concludeLive(report);
    const std::size_t step = session_.step();
    if (job_.chosen) {
        chosen_.reset();
        wrote_ = !report.written.empty();
        if (wrote_) list(*job_.chosen);
    }
    notice_ = !report.written.empty() ? Message("Exported {0}.", allOf(report.written))
              : job_.chosen           ? "Nothing was exported"
                                      : Message("Saved {0}.", files_.name());
    if (!report.problems.empty())
        files_.failure = {!job_.chosen ? "Saved, but not all was exported"
                          : wrote_     ? "Not all was exported"
                                       : "Nothing was exported",
                          Message::joined(report.problems, "\n")};
    foreign_ = report.foreign;
    // Listing the file is a change that quitting would lose.
    files_.resume(report.problems.empty() && foreign_.empty() && !report.stopped && session_.step() == step);
}

void Exports::update() {
    if (running_ && worker_.done()) {
        running_ = false;
        conclude(*worker_.output());
    }
    // A chosen file waits for a save's exports, or an older version of it could land after it.
    if (chosen_ && !running_) start({session_.sharedScene(), files_.path(), chosen_});
    followEdits();
}

void Exports::finish() {
    while (running()) {
        worker_.wait();
        update();
    }
}

void Exports::beforeSaveAs(const fs::path& copy) {
    finish(); // The copy's exports do not stand in for the original's.
    const std::vector<SavedExport> entries = saved();
    const exchange::CopiedExports copied = exchange::exportsForCopy(entries, files_.path(), copy);
    if (copied.kept != entries) setSaved("Rename exports", copied.kept);
    dropped_ = copied.dropped;
    copy_ = copy;
    original_ = files_.path();
}

// Or an undo would make the copy write the original's files again.
void Exports::renameInHistory(const fs::path& original) {
    Json before;
    Json after;
    session_.changeExportsInHistory([&](Json& exports) {
        if (exports != before) {
            const auto list = exchange::readExports(before = exports);
            after =
                list ? exchange::writeExports(exchange::exportsForCopy(list->entries, original, copy_).kept)
                     : exports;
        }
        exports = after;
    });
}

bool Exports::afterSave() {
    if (const fs::path original = std::exchange(original_, {}); !original.empty() && files_.path() == copy_)
        renameInHistory(original);
    notice_ = Message("Saved {0}.", files_.name());
    if (const std::vector<std::string> dropped = std::exchange(dropped_, {});
        !dropped.empty() && files_.path() == copy_)
        files_.failure = {"Saved, with fewer exports",
                          Message("The original document writes these files, so the copy does not: {0}. "
                                  "Export it under other names.",
                                  allOf(dropped))};
    std::vector<fs::path> unknown = exchange::exportsOutside(session_.document(), files_.path());
    std::erase_if(unknown, [&](const fs::path& file) { return allowed_.has(permit(file)); });
    if (std::ranges::all_of(unknown, [&](const fs::path& file) { return refused_.has(permit(file)); })) {
        startListed();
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
    startListed();
}

void Exports::answerForeign(bool replace) {
    ExportJob again = job_;
    again.replaceable = std::exchange(foreign_, {});
    if (!replace) return;
    chosen_ = again.chosen;
    cancelled_ = false;
    start(std::move(again));
}

std::string Exports::suggestedFile(exchange::Format format, const std::string& variant) const {
    for (const SavedExport& entry : saved()) {
        if (entry.request.format == format && entry.request.tuning.variant == variant) return entry.file;
    }
    const std::string_view ending = exchange::infoOf(format).extension;
    return variantFileName(concat(utf8(pathFromUtf8(files_.name()).stem()), ending), format, variant);
}

std::string Exports::code(exchange::Language language, const std::optional<std::string>& variant) const {
    const std::string file = suggestedFile(exchange::languages[static_cast<std::size_t>(language)].format,
                                           variant.value_or(session_.document().tuning.variant));
    const motion::Motion* selected = session_.selectedMotion();
    const doc::Track& track = selected ? *selected->track : *session_.document().tracks.front();
    // No server gives out what is among a web game's sources.
    const bool imported =
        language == exchange::Language::Three && pathFromUtf8(file).parent_path().filename() == "src";
    return exchange::snippet(language, track.name,
                             concat(imported ? "./" : "", utf8(pathFromUtf8(file).filename())),
                             session_.document().plane.has_value());
}

void dropFromExports(doc::Document& document, const std::string& track) {
    Expected<exchange::SavedExports> list = exchange::readExports(document.exports);
    if (!list) return;
    std::vector<SavedExport> kept;
    for (SavedExport entry : list->entries) {
        if (std::erase(entry.request.tracks, track) == 0 || !entry.request.tracks.empty() ||
            !entry.request.groups.empty())
            kept.push_back(std::move(entry));
    }
    if (kept != list->entries) document.exports = exchange::writeExports(kept);
}

} // namespace arcline::editor
