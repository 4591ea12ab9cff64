#pragma once

#include "editor/dialog.hpp"
#include "editor/files/files.hpp"
#include "editor/files/import_trial.hpp"
#include "editor/host.hpp"
#include "editor/scenery/level.hpp"
#include "editor/session/background.hpp"
#include "editor/session/playback.hpp"
#include "editor/session/session.hpp"
#include "editor/timeline/timeline.hpp"
#include "editor/viewport/viewport.hpp"
#include "editor/workspace.hpp"

#include <deque>

namespace arcline::editor {

/// Takes files from outside, one at a time: documents open, meshes and images become scenery, and the rest go
/// through the Import dialog.
class Imports {
public:
    struct Needs {
        const Host& host;
        Session& session;
        Files& files;
        Viewport& viewport;
        Timeline& timeline;
        Playback& playback;
        Level& level;
        Workspace& workspace;
        Dialog& dialog;
        Message& notice;
        bool& needsFraming;
        const bool& welcoming;
    };
    explicit Imports(const Needs& editor);
    /// Once a frame.
    void update();

    /// Opens a document, or imports any other file into a new one. Also answers the prompt of Open.
    void open(const std::filesystem::path& file);
    /// Of several files that are dropped together, a document is opened first, and the others go into it.
    void receive(const std::filesystem::path& file);
    /// Imports all that is waiting with no questions asked. An error becomes the files' failure.
    void finish();

    /// What the dialog shows; empty while it has yet to be chosen.
    const std::filesystem::path& file() const { return request_.file; }
    /// Of the last file that was shown; empty before the first.
    const std::filesystem::path& lastFolder() const { return lastFolder_; }
    std::size_t waiting() const { return waiting_.size(); }
    const importer::Options& options() const { return request_.options; }
    void setOptions(importer::Options options);
    /// Gives a table's column a role, or none, and leaves the other columns as they are shown.
    void setRole(std::size_t column, std::optional<importer::Role> role);
    /// As the user last left it, even while the trial lags behind.
    bool isTicked(const importer::Offer& offer) const;
    void tick(std::span<const importer::Offer> offers, bool ticked);
    /// Chooses between updating the tracks that came from the file, and adding new ones.
    void setUpdating(bool update);
    /// Of reading the file, from 0 to 1.
    double progress() const { return request_.progress ? request_.progress->load() : 0; }
    /// The latest for this file, or null. It is that of the present options once it is `ready`.
    const ImportTrial* trial() const { return trial_.get(); }
    bool ready() const { return ready_; }
    void wait();

    /// Adds or updates the tracks as one undo step, selects them and shows them.
    void accept();
    /// For an OBJ or glTF file with faces, which take the unit and the up axis too. One undo step.
    void acceptAsScenery(bool withPaths);
    void cancel();

private:
    void takeNext();
    void start(const std::filesystem::path& file);
    void collect();
    void retry();
    void recallSettings(std::string_view source);
    void commit(const std::optional<doc::Scenery>& mesh);
    void leaveWelcome();
    void show(const ImportTrial& trial, bool planeChanged);

    Needs editor_;
    std::deque<std::filesystem::path> waiting_;
    std::filesystem::path lastFolder_;
    ImportTrial::Request request_{};
    std::shared_ptr<const ImportTrial> trial_;
    bool ready_ = false;
    Background<ImportTrial::Request, ImportTrial> work_;
};

/// Of the files that can be imported or added as scenery, with their dots.
std::vector<std::string> importableExtensions();

} // namespace arcline::editor
