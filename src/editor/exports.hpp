#pragma once

#include "editor/files.hpp"
#include "exchange/saved_exports.hpp"
#include "exchange/snippet.hpp"

namespace arcline::editor {

/// Files for the game: written on request, and again at every save if the document lists them.
class Exports {
public:
    /// What was written is reported in `notice`, and what was not in the files' failure.
    Exports(Session& session, Files& files, const std::filesystem::path& configFolder, std::string& notice);

    /// Empty if the document's list cannot be read.
    std::vector<exchange::SavedExport> saved() const;
    /// With `onEverySave` the document lists it from now on, in place of any entry for that file; without, it
    /// no longer does. False if nothing was written.
    bool write(const exchange::ExportRequest& request, const std::filesystem::path& file, bool onEverySave);
    void forget(const std::string& savedFile);

    /// Keeps a copy of the document from writing over the original's exports: a file named after the document
    /// is renamed with it, and any other that both would write is taken off the list.
    void beforeSaveAs(const std::filesystem::path& copy);
    /// Runs the document's exports. False if that left something for the user to read or answer.
    bool afterSave();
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
    std::string permit(const std::filesystem::path& file) const;
    void setSaved(std::string label, const std::vector<exchange::SavedExport>& entries);
    bool run(exchange::Outside outside);
    bool report(const std::vector<exchange::ExportOutcome>& outcomes, std::string title);

    Session& session_;
    Files& files_;
    std::string& notice_;
    SavedList allowed_;
    SavedList refused_;
    std::vector<std::filesystem::path> question_;
};

/// Takes a removed track out of the document's exports, with any export that was only of it.
void dropFromExports(doc::Document& document, const std::string& track);

} // namespace arcline::editor
