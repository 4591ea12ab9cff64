#include "editor/actions/commands.hpp"
#include "editor/actions/lists.hpp"
#include "editor/channels/curve_editor.hpp"
#include "editor/edits/ties.hpp"
#include "editor/files/empty_documents.hpp"
#include "editor/files/outside_changes.hpp"
#include "editor/files/recovery.hpp"
#include "editor/scenery/level.hpp"
#include "editor/tools/append_tool.hpp"
#include "editor/tools/draw_tool.hpp"
#include "editor/tools/freehand_tool.hpp"
#include "editor/tools/move_tool.hpp"
#include "editor/tools/pen_tool.hpp"
#include "editor/tools/record_tool.hpp"
#include "editor/tools/roll_tool.hpp"
#include "editor/tools/rotate_tool.hpp"
#include "editor/tools/scale_tool.hpp"
#include "editor/tools/shot_tool.hpp"
#include "editor/tools/target_tool.hpp"
#include "editor/viewport/selecting.hpp"

namespace arcline::editor {
namespace {

template <class Body>
bool isSelected(const Editor& e) {
    return e.session.selectedMotion() && e.session.selectedMotion()->track->as<Body>();
}
Reason needsCamera(const Editor& e) {
    return isSelected<doc::Camera>(e) ? "" : "Select a camera first";
}
Reason needsSource(const Editor& e) {
    return isSelected<doc::Camera>(e) ? "A camera cannot have instances" : needsTrack(e);
}

Reason needsRiderAndCarrier(const Editor& e) {
    const std::vector<Id>& items = e.session.selection().items;
    const motion::Motion* rider = items.size() == 2 ? e.session.scene().find(items.front()) : nullptr;
    if (!rider || !e.session.selectedMotion())
        return "Select the rider, then Shift+click the track that carries it";
    return rider->track->as<doc::Camera>() ? "A camera cannot have instances" : "";
}

Reason needsSolvedTrack(const Editor& e) {
    return !e.session.selectedMotion()                   ? needsTrack(e)
           : e.session.selectedMotion()->status.solved() ? ""
                                                         : "The track has no solution";
}

Reason needsSegment(const Editor& e) {
    const Handle& handle = e.session.selection().handle;
    if (!handle.isOnPoint()) return "Select a path's point first";
    return e.session.selectedMotion()->track->as<doc::Path>()->segmentCount() == 0
               ? "The path has only one point"
               : "";
}

Reason needsLaunches(const Editor& e) {
    const auto count = std::ranges::count_if(e.session.selection().items, [&](Id item) {
        return e.session.scene().find(item) && e.session.scene().find(item)->flightPath();
    });
    return count < 2 ? "Select two or more launches first, with Shift+click" : "";
}

template <Preset preset>
void add(Editor& e) {
    addPreset(e, preset);
}

template <doc::Shape shape>
void add(Editor& e) {
    addObstacle(e, makeObstacle(shape, e.viewport.camera));
}

template <class Kind>
void takeUp(Editor& e) {
    if constexpr (std::is_default_constructible_v<Kind>)
        e.viewport.use<Kind>();
    else
        e.viewport.use<Kind>(e.session);
}

template <class Kind>
bool isInHand(const Editor& e) {
    return e.viewport.uses<Kind>();
}

template <class Kind>
Action toolAction(std::string_view id, std::string_view label, std::string_view key, std::string_view help,
                  Reason (*blocked)(const Editor&) = nullptr) {
    return {id, label, key, help, takeUp<Kind>, blocked, isInHand<Kind>};
}

template <View view>
Action viewAction(std::string_view id, std::string_view label, std::string_view key, std::string_view help) {
    return {id,
            label,
            key,
            help,
            [](Editor& e) {
                e.viewport.camera.view = view;
                e.lookingThrough = false;
            },
            [](const Editor& e) -> Reason {
                return e.session.document().plane ? "A 2D document has only its own view" : "";
            },
            [](const Editor& e) { return e.viewport.camera.view == view && !e.lookingThrough; }};
}

Reason needsOneLaunch(const Editor& e) {
    const auto isLaunch = [&](Id item) {
        const motion::Motion* motion = e.session.scene().find(item);
        return motion && motion->track->as<doc::Launch>();
    };
    return std::ranges::count_if(e.session.selection().items, isLaunch) == 1 ? "" : "Select one launch first";
}

template <exchange::Language language>
Action codeAction(std::string_view id) {
    return {id,
            exchange::languages[static_cast<std::size_t>(language)].label,
            "",
            "Copy the lines that play the selected track.",
            [](Editor& e) { e.copyCode(language); },
            needsTrack};
}

} // namespace

// clang-format off
Actions basicActions() {
    return {
        {"file.new", "New…", "Ctrl+N", "Start an empty document.", [](Editor& e) { e.dialog = Dialog::New; }},
        {"file.new3d", "New 3D Document", "", "A blank scene in metres, with Y up.", [](Editor& e) { e.files.newDocument(); }},
        {"file.new2d", "New 2D Document", "", "A blank scene in pixels, with a 1920 × 1080 screen frame.",
            [](Editor& e) { e.files.openText(std::string(empty2D), "untitled"); }},
        {"file.open", "Open…", "Ctrl+O", "Open a document. You can also drop one on the window.",
            [](Editor& e) { e.files.browse(); }},
        {"file.save", "Save", "Ctrl+S", "Save the document.", [](Editor& e) { e.files.save(); }},
        {"file.saveAs", "Save As…", "Ctrl+Shift+S", "Save under another name.", [](Editor& e) { e.files.saveAs(); }},
        {"file.reload", "Reload from Disk", "", "Take the file's version as one undo step.",
            [](Editor& e) { e.outside->reload(); },
            [](const Editor& e) -> Reason { return e.files.path().empty() ? "The document has no file yet" : ""; }},
        {"file.recover", "Recover Unsaved Work…", "", "List the work that was not saved before a crash.",
            [](Editor& e) { if (!e.recovery->findOffer()) e.notice = "There is no unsaved work to recover."; }},
        {"file.setUp", "Set Up for a Game…", "", "Take the settings of a Unity, Godot or web project, export into it, and copy the player in.",
            [](Editor& e) { e.dialog = Dialog::GameSetup; }},
        {"file.export", "Export…", "Ctrl+E", "Write a file for the game.", [](Editor& e) { e.dialog = Dialog::Export; }, needsAnyTrack},
        {"file.exportPoints", "Export Points…", "", "Write each track's dots as plain lists of points.",
            [](Editor& e) { e.dialog = Dialog::ExportPoints; }, needsAnyTrack},
        {"file.live", "Live", "", "Write the document's exports after every change, without saving it, so that a running game follows.",
            [](Editor& e) { e.exports.setLive(!e.exports.live()); },
            [](const Editor& e) -> Reason { return e.exports.live() ? "" : e.exports.whyNotLive(); },
            [](const Editor& e) { return e.exports.live(); }},
        {"file.quit", "Quit", "Ctrl+Q", "Close the editor.", [](Editor& e) { e.files.quit(); }},

        {"edit.undo", "Undo", "Ctrl+Z", "Take back the last change.", [](Editor& e) { e.session.undo(); },
            [](const Editor& e) -> Reason { return e.session.undoLabel().empty() ? "Nothing to undo" : ""; }},
        {"edit.redo", "Redo", "Ctrl+Y, Ctrl+Shift+Z", "Make the undone change again.", [](Editor& e) { e.session.redo(); },
            [](const Editor& e) -> Reason { return e.session.redoLabel().empty() ? "Nothing to redo" : ""; }},
        {"edit.selectAll", "Select All", "Ctrl+A", "Select every track; or with a point selected, every point.",
            [](Editor& e) { selectAll(e.session); }, needsAnyTrack},
        {"edit.rename", "Rename", "F2", "Rename the selected item.",
            [](Editor& e) { e.dialog = Dialog::Rename; }, needsSelection},
        {"edit.duplicate", "Duplicate", "Ctrl+D", "Copy the selected points, marker or fix, or else the selected items.",
            duplicateSelection, needsSelection},
        {"edit.hide", "Hide or Show", "H", "Hide the selection in the editor. The game still gets it.", toggleHidden, needsSelection},
        {"edit.delete", "Delete", "Delete, Backspace", "Delete the selected point or marker, or else the selected items.",
            [](Editor& e) { e.level->selected() ? e.level->remove(e.level->selected()->id) : deleteSelection(e); },
            [](const Editor& e) -> Reason { return e.level->selected() ? "" : needsSelection(e); }},
        {"edit.insertPoint", "Insert Point", "I", "Add a point halfway to the next one.", insertAfterSelection, needsSegment},
        {"edit.convertToPath", "Convert to Path", "", "Add an editable path that follows the agent's trail.", convertToPath,
            [](const Editor& e) -> Reason { return isSelected<doc::Agent>(e) ? needsSolvedTrack(e) : "Select an agent first"; }},
        {"edit.untie", "Untie", "", "Free the selection from the anchors and tracks that it is tied to.", untieSelection,
            [](const Editor& e) -> Reason { return selectedTies(e.session).empty() ? "Select something that is tied first" : ""; }},
        {"edit.landTogether", "Land Together…", "", "Make the selected launches land at one time.",
            [](Editor& e) { e.dialog = Dialog::LandTogether; }, needsLaunches},

        codeAction<exchange::Language::Cpp>("code.cpp"),
        codeAction<exchange::Language::Unity>("code.unity"),
        codeAction<exchange::Language::Godot3>("code.godot3"),
        codeAction<exchange::Language::Godot4>("code.godot4"),
        codeAction<exchange::Language::GodotAddon>("code.godotAddon"),
        codeAction<exchange::Language::Three>("code.three"),

        {"add.path", "Path", "", "A smooth curve through waypoints, at constant speed.", add<Preset::Path>},
        {"add.itween", "iTween Path", "", "Plays exactly as iTween does.", add<Preset::ITween>},
        {"add.quadratic", "Quadratic Bezier", "", "A curve pulled by one control point.", add<Preset::Quadratic>},
        {"add.cubic", "Cubic Bezier", "", "A curve shaped by handles on each point.", add<Preset::Cubic>},
        {"add.launch", "Launch", "", "An arc from a start to a target.", add<Preset::Launch>},
        {"add.parabola", "Parabola", "", "A launch by upward velocity and time. Gravity follows from them.", add<Preset::Parabola>},
        {"add.throw", "Throw or Drop", "", "An arc from a velocity, landing where it falls.", add<Preset::Throw>},
        {"add.missile", "Missile", "", "Chases a target. It leaves the selected track, and goes for a second one.", addMissile},
        {"add.emitter", "Emitter", "", "Fires shots in a pattern, from the selected track.", addEmitter},
        {"add.instance", "Instance", "", "Replay the selected track mirrored, turned, moved or reversed.", addInstance, needsSource},
        {"add.sequence", "Sequence", "Ctrl+G", "Play the selected tracks in turn, as one object.", sequenceSelection, needsTrack},
        {"add.rider", "Rider", "", "One track rides on another, like a turret on a tank or a moon round a planet.", addRider, needsRiderAndCarrier},
        {"add.anchor", "Anchor", "", "A named place that stands still: a target, a muzzle, a HUD counter. Drop an end or a point on it to tie them.",
            add<Preset::Anchor>},
        {"add.camera", "Follow Camera", "", "Keeps the selected tracks in view, or all of them.", addCamera, needsAnyTrack},
        {"add.agent", "Agent", "", "Steers itself by a stack of behaviours.", add<Preset::Agent>},
        {"add.feed", "Feed", "", "Smooths positions that arrive now and then.", add<Preset::Feed>},
        {"add.marker", "Marker at Playhead", "M", "A named instant that fires an event in the game.",
            [](Editor& e) { addMarker(e.session, e.session.selection().primary(), e.playback.time); }, needsSolvedTrack},
        {"add.sphere", "Sphere Obstacle", "", "Tracks that hit it are listed as problems.", add<doc::Shape::Sphere>},
        {"add.cylinder", "Cylinder Obstacle", "", "Tracks that hit it are listed as problems.", add<doc::Shape::Cylinder>},
        {"add.box", "Box Obstacle", "", "Tracks that hit it are listed as problems.", add<doc::Shape::Box>},
        {"add.wall", "Wall", "", "A thin box obstacle, for shots to clear.", [](Editor& e) { addObstacle(e, makeWall(e.viewport.camera)); }},
        {"edit.bank", "Bank Off a Wall", "", "The selected launch bounces off a wall and ends on its target, or on a selected anchor.",
            bankSelection, needsOneLaunch},

        toolAction<MoveTool>("tool.move", "Move", "W, Enter", "Select things and drag their handles."),
        toolAction<RotateTool>("tool.rotate", "Rotate", "E", "Turn the selection by its rings."),
        toolAction<ScaleTool>("tool.scale", "Scale", "T", "Grow or shrink the selection."),
        toolAction<RollTool>("tool.roll", "Roll", "Shift+E", "Turn a point's ring to roll the object there."),
        toolAction<DrawTool>("tool.draw", "Draw Path", "D", "Click to place the points of a new path."),
        toolAction<PenTool>("tool.pen", "Pen", "P", "Click for a corner, drag for a curve. It goes on from a selected last point."),
        toolAction<FreehandTool>("tool.freehand", "Freehand", "B", "Draw a stroke, and get a path with few points."),
        toolAction<AppendTool>("tool.append", "Append Points", "A", "Click to add points to the end of the selected path.", needsPath),

        {"tool.record", "Record Fixes", "Shift+R", "Play, and make each click a fix of the selected feed, or of a new one.",
            toggleRecording, nullptr, isInHand<RecordTool>},
        toolAction<ShotTool>("tool.shot", "Draw the Shot", "", "Draw the way of one shot, and the selected emitter's pattern follows.",
            [](const Editor& e) -> Reason { return ShotTool::suits(e.session) ? "" : "Select an emitter first"; }),
        {"tool.pick", "Pick Targets", "", "Click tracks in the view or the list to add or remove them.",
            [](Editor& e) { isInHand<TargetTool>(e) ? e.viewport.putToolDown() : takeUp<TargetTool>(e); },
            needsCamera, isInHand<TargetTool>},

        viewAction<View::Perspective>("view.perspective", "Perspective", "1", "The 3D view."),
        viewAction<View::Top>("view.top", "Top", "2", "Flat, from above."),
        viewAction<View::Front>("view.front", "Front", "3", "Flat, with X to the right."),
        viewAction<View::Side>("view.side", "Side", "4", "Flat, from +X."),
        {"view.through", "Look Through", "5", "Fill the view with the camera's picture.",
            [](Editor& e) { e.lookingThrough = !e.lookingThrough; },
            [](const Editor& e) -> Reason { return e.watchedCamera() ? "" : "Add a camera first"; },
            [](const Editor& e) { return e.lookingThrough; }},
        {"view.frame", "Frame Selection", "F", "Fill the view with the selection.", 
            [](Editor& e) { e.session.selection().handle.kind == Handle::Kind::Key ? e.curves->frameSelection() : e.level->frameView(false); }},
        {"view.frameAll", "Frame All", "Shift+F", "Fill the view and the timeline with everything.",
            [](Editor& e) { e.level->frameView(true); e.timeline.fit(); e.curves->fit(); }},

        {"play.toggle", "Play or Pause", "Space", "Play or pause the preview.", [](Editor& e) { e.playback.toggle(e.session.scene()); }},
        {"play.start", "Go to Start", "Home", "Move the playhead to the start.",
            [](Editor& e) { e.playback.time = e.playback.range.value_or(spanOf(e.session.scene())).from; }},
        {"play.end", "Go to End", "End", "Move the playhead to the end.",
            [](Editor& e) { e.playback.playing = false; e.playback.time = e.playback.range.value_or(spanOf(e.session.scene())).to; }},
        {"play.back", "Previous Frame", "Comma", "Step one frame back.", [](Editor& e) { e.playback.step(-1, e.session.document().fps); }},
        {"play.forward", "Next Frame", "Period", "Step one frame on.", [](Editor& e) { e.playback.step(1, e.session.document().fps); }},
        {"play.loop", "Loop", "L", "Start the preview again when it ends.",
            [](Editor& e) { e.playback.looping = !e.playback.looping; }, nullptr, [](const Editor& e) { return e.playback.looping; }},
        {"play.clearRange", "Clear Loop Range", "", "Play the whole scene again.", [](Editor& e) { e.playback.range.reset(); },
            [](const Editor& e) -> Reason { return e.playback.range ? "" : "Shift+drag in the ruler to set a loop range"; }},
        {"play.frames", "Ruler in Frames", "", "Count the timeline in frames instead of seconds.",
            [](Editor& e) { e.timeline.inFrames = !e.timeline.inFrames; }, nullptr, [](const Editor& e) { return e.timeline.inFrames; }},

        {"help.controls", "Mouse and Keys", "F1", "How to get around.", [](Editor& e) { e.dialog = Dialog::Controls; }},
    };
}
// clang-format on

} // namespace arcline::editor
