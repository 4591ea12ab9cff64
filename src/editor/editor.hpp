#pragma once

#include "checks/checks.hpp"
#include "editor/dialog.hpp"
#include "editor/files/exports.hpp"
#include "editor/folders/folders.hpp"
#include "editor/host.hpp"
#include "editor/session/background.hpp"
#include "editor/session/simulation.hpp"
#include "editor/timeline/timeline.hpp"
#include "editor/viewport/overlays.hpp"
#include "editor/viewport/viewport.hpp"
#include "motion/feed/feed.hpp"

namespace arcline::editor {

using Findings = std::vector<checks::Finding>;

class CurveEditor;
class Imports;
class Level;
class OutsideChanges;
class Pins;
class Pilot;
class Playtest;
class Recovery;
class Reshaping;
class Workspace;

/// The whole editor, without a window: panels draw it and actions change it.
struct Editor {
    explicit Editor(Host host = {});
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    ~Editor();

    /// Opens an example for a first look: playing, with its last track selected and a hint.
    void welcome(std::string example);
    /// Once a frame, before any input.
    void advance(double seconds);
    /// Abandons whatever drag is going on. False if none was.
    bool cancelGesture();
    /// Lets go of the mouse before the document changes under it: ends drags, and presses that are not yet
    /// drags.
    void dropPress();
    /// Selects a finding's track and moves the playhead to it.
    void goTo(const checks::Finding& finding);

    /// Of the last scene whose check finished, so they may name tracks that are gone. Never null.
    std::shared_ptr<const Findings> findings() const;
    /// Starts the simulation and the checks of the scene as it is now.
    void startBackgroundWork();
    /// The selected camera, else the first that is not hidden; or null.
    const motion::Motion* watchedCamera() const;
    /// A feed's scores by FeedMethod, kept for as long as the feed is unchanged.
    const std::array<std::optional<motion::FeedScore>, 2>& feedScores(Id feed);
    /// Puts the lines that play the selected track on the clipboard. They load a variant's file: that one's,
    /// or the shown one's.
    void copyCode(exchange::Language language, const std::optional<std::string>& variant = {});

    Host host;
    Message notice; ///< What was just done, for the status line.
    Session session;
    Playback playback;
    Simulation simulation{session, host.wake};
    Viewport viewport{session};
    Folders folders{session};
    Timeline timeline{session, playback, folders};
    Files files;
    Exports exports{session, files, host.configFolder, notice, host.wake};
    Background<std::shared_ptr<const SolvedScene>, Findings> checks;
    Overlays overlays;
    Dialog dialog = Dialog::None;
    bool lookingThrough = false;
    bool maximised = false;    ///< The view has the room of the side panes and the timeline.
    bool gameView = false;     ///< The window shows only what a player would see.
    bool needsFraming = false; ///< A document has opened, and waits for the viewport to know its size.
    bool welcoming = false;    ///< The first hint is shown, until the first edit.

    // Each of these is given the parts above that it uses. Never null.
    const std::unique_ptr<CurveEditor> curves;
    const std::unique_ptr<Workspace> workspace;
    const std::unique_ptr<Level> level;
    const std::unique_ptr<Imports> imports;
    const std::unique_ptr<Reshaping> reshaping;
    const std::unique_ptr<Pins> pins;
    const std::unique_ptr<Playtest> playtest;
    const std::unique_ptr<Pilot> pilot;
    const std::unique_ptr<OutsideChanges> outside;
    const std::unique_ptr<Recovery> recovery;

private:
    std::shared_ptr<const motion::Motion> scored_;
    std::array<std::optional<motion::FeedScore>, 2> scores_;
};

} // namespace arcline::editor
