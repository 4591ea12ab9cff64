#pragma once

#include "editor/files/export_job.hpp"
#include "editor/files/files.hpp"
#include "editor/session/background.hpp"
#include "export/snippet.hpp"

namespace arcline::editor {

/// Files for the game: written on request, and again at every save if the document lists them.
class Exports {
public:
    /// What was written is reported in `notice`, and what was not in the files' failure.
    Exports(Session& session, Files& files, const std::filesystem::path& configFolder, Message& notice,
            std::function<void()> wake);
    Exports(const Exports&) = delete;
    Exports& operator=(const Exports&) = delete;
    ~Exports() { cancel(); }

    /// Empty if the document's list cannot be read.
    std::vector<exchange::SavedExport> saved() const;
    /// Starts writing one file, off the UI thread. Once it is written, the document lists it if
    /// `onEverySave`, in place of any entry for that file; if not, it no longer does.
    void write(ChosenExport chosen);
    /// That file, until the work on it has been reported.
    const std::optional<ChosenExport>& writing() const { return chosen_; }
    const exchange::Progress& progress() const { return progress_; }
    /// Gives that work up, and leaves the file as it was, unless it is too late.
    void cancel() { cancelled_ = true; }
    /// Whether the last `write` ended with the file written.
    bool wrote() const { return wrote_; }
    void forget(const std::string& savedFile);

    /// Keeps a copy of the document from writing over the original's exports.
    void beforeSaveAs(const std::filesystem::path& copy);
    /// Starts the document's exports, off the UI thread. False if there is a question to answer first.
    bool afterSave();
    /// While live, the document's exports are written after each gesture, without saving it. It ends when
    /// another document opens.
    bool live() const { return !liveFile_.empty() && liveFile_ == files_.path(); }
    /// Why it cannot go live; empty if it can.
    const char* whyNotLive() const;
    void setLive(bool on);
    /// If edits that are not saved have been exported, writes the saved document's exports again, and waits.
    void putBackSaved();
    /// Some export has been asked for, and not yet reported.
    bool running() const { return running_ || chosen_; }
    /// Once a frame: reports them when they are done.
    void update();
    /// The same, but waits for them.
    void finish();
    /// Files outside the document's folder that it wants written, and that this user has not yet allowed.
    const std::vector<std::filesystem::path>& question() const { return question_; }
    /// Allowing is remembered for good, and refusing until the editor closes.
    void answer(bool allow);
    /// Writes only what needs no answer, and asks again at the next save.
    void postpone();
    /// Files that the last export left alone, because they are someone's own work.
    const std::vector<std::filesystem::path>& foreign() const { return foreign_; }
    /// A yes holds for this once.
    void answerForeign(bool replace);

    /// The document's name with the format's ending, or the file of a listed export in that format.
    std::string suggestedFile(exchange::Format format, const std::string& variant = {}) const;
    /// Lines that play the selected track, or else the first. There must be a track.
    std::string code(exchange::Language language, const std::optional<std::string>& variant = {}) const;

private:
    std::string permit(const std::filesystem::path& file) const;
    void setSaved(Message label, const std::vector<exchange::SavedExport>& entries);
    void list(const ChosenExport& chosen);
    std::vector<std::filesystem::path> allowedOutside(const doc::Document& document) const;
    void startListed();
    void followEdits();
    void concludeLive(const ExportReport& report);
    void renameInHistory(const std::filesystem::path& original);
    void start(ExportJob job);
    void conclude(const ExportReport& report);

    Session& session_;
    Files& files_;
    Message& notice_;
    SavedList allowed_;
    SavedList refused_;
    std::vector<std::filesystem::path> question_;
    std::vector<std::filesystem::path> foreign_;
    std::filesystem::path copy_;       // Of the last Save As,
    std::filesystem::path original_;   // Of that copy, until it is saved.
    std::vector<std::string> dropped_; // and what it took off the list, until that has been told.
    std::optional<ChosenExport> chosen_;
    ExportJob job_; // The last that was started.
    std::filesystem::path liveFile_;
    std::optional<doc::Document> exportedLive_; // Until the next save.
    bool running_ = false;
    bool wrote_ = false;
    std::atomic<bool> cancelled_ = false;
    exchange::Progress progress_;
    Background<ExportJob, ExportReport> worker_;
};

/// Takes a removed track out of the document's exports, with any export that was only of it.
void dropFromExports(doc::Document& document, const std::string& track);

} // namespace arcline::editor
