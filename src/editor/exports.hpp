#pragma once

#include "editor/background.hpp"
#include "editor/files.hpp"
#include "exchange/saved_exports.hpp"
#include "exchange/snippet.hpp"

namespace arcline::editor {

/// Files for the game: written on request, and again at every save if the document lists them.
class Exports {
public:
    /// What was written is reported in `notice`, and what was not in the files' failure.
    Exports(Session& session, Files& files, const std::filesystem::path& configFolder, std::string& notice,
            std::function<void()> wake);

    /// Empty if the document's list cannot be read.
    std::vector<exchange::SavedExport> saved() const;
    /// With `onEverySave` the document lists it from now on, in place of any entry for that file; without, it
    /// no longer does. False if nothing was written.
    bool write(const exchange::ExportRequest& request, const std::filesystem::path& file, bool onEverySave);
    void forget(const std::string& savedFile);

    /// Keeps a copy of the document from writing over the original's exports: a file named after the document
    /// is renamed with it, and any other that both would write is taken off the list.
    void beforeSaveAs(const std::filesystem::path& copy);
    /// Starts the document's exports, off the UI thread. False if there is a question to answer first.
    bool afterSave();
    /// They have been started, and not yet reported.
    bool running() const { return running_; }
    /// Once a frame: reports them when they are done.
    void update();
    /// The same, but waits for them.
    void finish();
    /// Files outside the document's folder that it wants written, and that this user has not yet allowed.
    const std::vector<std::filesystem::path>& question() const { return question_; }
    /// Allowing is remembered for good, and refusing until the editor closes.
    void answer(bool allow);
    /// Writes only what is inside the folder, and asks again at the next save.
    void postpone();

    /// The document's name with the format's ending, or the file of a listed export in that format.
    std::string suggestedFile(exchange::Format format) const;
    /// Lines that play the selected track, or else the first. There must be a track.
    std::string code(exchange::Language language) const;

private:
    struct Job {
        std::shared_ptr<const Scene> scene;
        std::filesystem::path document;
        exchange::Outside outside;
        std::size_t number; ///< Saving again exports again, even if nothing has changed.
        bool operator==(const Job&) const = default;
    };
    using Outcomes = Result<std::vector<exchange::ExportOutcome>>;
    static Outcomes perform(const Job& job, const std::atomic<bool>& stop);
    std::string permit(const std::filesystem::path& file) const;
    void setSaved(std::string label, const std::vector<exchange::SavedExport>& entries);
    void start(exchange::Outside outside);
    bool report(const std::vector<exchange::ExportOutcome>& outcomes, std::string title);

    Session& session_;
    Files& files_;
    std::string& notice_;
    SavedList allowed_;
    SavedList refused_;
    std::vector<std::filesystem::path> question_;
    std::size_t jobs_ = 0;
    bool running_ = false;
    Background<Job, Outcomes> worker_;
};

/// Takes a removed track out of the document's exports, with any export that was only of it.
void dropFromExports(doc::Document& document, const std::string& track);

} // namespace arcline::editor
