// How the scene is shown, and cameras that are put by hand.
#include "editor/actions/lists.hpp"
#include "editor/cameras/camera_keys.hpp"
#include "editor/cameras/pilot.hpp"
#include "editor/numbers.hpp"
#include "editor/playtest/playtest.hpp"
#include "editor/workspace.hpp"

namespace arcline::editor {
namespace {

template <bool Overlays::*flag>
Action showAction(std::string_view id, std::string_view label, std::string_view help) {
    return {id,
            label,
            "",
            help,
            [](Editor& e) { e.overlays.*flag = !(e.overlays.*flag); },
            nullptr,
            [](const Editor& e) { return e.overlays.*flag; }};
}

void putCamera(Editor& e, const Message& label, const Sight& sight) {
    const std::shared_ptr<const SolvedScene> scene = e.session.sharedScene();
    const motion::Motion& camera = *e.watchedCamera();
    e.playback.playing = false;
    if (!e.session.apply(label, [&](doc::Document& document) {
            keyCamera(document, *scene, camera, sight, e.playback.time);
        }))
        return;
    e.session.select(Selection::of(camera.track->id));
    if (!camera.track->traits().rig)
        e.notice = Message("The camera is here at {0}.", withUnit(e.playback.time, doc::Unit::Seconds));
}

void addCameraHere(Editor& e) {
    Id added = Id::None;
    e.playback.playing = false;
    if (!e.session.apply("Add camera", [&](doc::Document& document) {
            added = addCameraAt(document, sightOf(e.viewport.camera), e.playback.time);
        }))
        return;
    e.session.select(Selection::of(added));
    e.lookingThrough = true;
}

Reason needsKeyableCamera(const Editor& e) {
    return e.watchedCamera() ? whyNotKeyable(e.session.scene(), *e.watchedCamera()) : "Add a camera first";
}

Reason needsCameraPicture(const Editor& e) {
    return e.lookingThrough || !e.watchedCamera() ? needsKeyableCamera(e) : "Look through the camera first";
}

Reason needsWorkingView(const Editor& e) {
    return e.lookingThrough ? "Leave the camera's picture first" : "";
}

} // namespace

// clang-format off
Actions pictureActions() {
    return {
        {"view.game", "Game View", "6", "Fill the window with what a player would see: the camera's picture, or the screen frame.",
            [](Editor& e) { e.gameView = !e.gameView; },
            [](const Editor& e) -> Reason { return e.playtest->running() ? "Stop the playtest first" : ""; },
            [](const Editor& e) { return e.gameView; }},
        {"view.maximise", "Maximise the View", "Shift+Space", "Give the view the room of the panels, or give it back.",
            [](Editor& e) { e.maximised = e.gameView || !e.maximised; e.gameView = false; },
            nullptr, [](const Editor& e) { return e.maximised; }},
        {"file.record", "Record a GIF or Video…", "Ctrl+Shift+R", "Write the loop range in game view as a GIF, an MP4 or PNG frames.",
            [](Editor& e) { e.playtest->stop(); e.dialog = Dialog::Record; }, needsAnyTrack},
        {"pane.fitTimeline", "Fit the Timeline to Its Rows", "", "The timeline takes only the height that it needs. Dragging its edge ends that.",
            [](Editor& e) { e.workspace->layout.fitsTimeline = !e.workspace->layout.fitsTimeline; },
            nullptr, [](const Editor& e) { return e.workspace->layout.fitsTimeline; }},

        {"add.cameraHere", "Camera from This View", "", "A camera that sees what you see now. Fly it on from inside its picture.",
            addCameraHere, needsWorkingView},
        {"view.keyCamera", "Put Camera Here", "C", "Give the camera a point at the playhead, where you have flown it to.",
            [](Editor& e) { putCamera(e, "Put camera here", e.pilot->sight(*e.watchedCamera())); }, needsCameraPicture},
        {"view.alignCamera", "Align Camera to View", "Ctrl+Shift+F", "Put the camera where your own eye is, at the playhead.",
            [](Editor& e) { putCamera(e, "Align camera to view", sightOf(e.viewport.camera)); },
            [](const Editor& e) -> Reason { return e.lookingThrough ? needsWorkingView(e) : needsKeyableCamera(e); }},

        showAction<&Overlays::paths>("show.paths", "Paths", "The lines and points of the tracks that are not selected."),
        showAction<&Overlays::grid>("show.grid", "Grid", "The ground's lines and axes."),
        showAction<&Overlays::labels>("show.labels", "Labels", "Names, times and figures in the view."),
        showAction<&Overlays::cameraInset>("show.inset", "Camera Inset", "A camera's picture in the corner."),
        showAction<&Overlays::dots>("show.dots", "Dots", "Dots at even times: far apart is fast."),
        showAction<&Overlays::speedColours>("show.speed", "Colour by Speed", "Blue is slow and yellow is fast."),
        showAction<&Overlays::arrivalTimes>("show.arrivals", "Arrival Times", "When the selected path reaches each point."),
        showAction<&Overlays::upVectors>("show.up", "Up Vectors", "Which way the object's top points along the way."),
        showAction<&Overlays::ghosts>("show.ghosts", "Onion Skins", "Ghosts of the object just before and after the playhead."),
        showAction<&Overlays::dropLines>("show.drops", "Drop Lines", "Lines down to the ground, to show height."),
        showAction<&Overlays::trails>("show.trails", "Trails", "Where each object has just been. Far apart is fast."),
        showAction<&Overlays::shadows>("show.shadows", "Shadows", "The scenery's, and one straight under each object."),
        showAction<&Overlays::vision>("show.vision", "Cones of Vision", "What the tracks that have one can see."),
        showAction<&Overlays::thirds>("show.thirds", "Thirds", "Lines that cut a camera's picture, or the screen frame, in three."),
        showAction<&Overlays::safeAreas>("show.safeAreas", "Safe Areas", "93% of the picture for action, and 90% for titles."),
        showAction<&Overlays::antialiasing>("show.antialiasing", "Smooth Edges", "Antialiasing. Turn it off if the view is slow."),
    };
}
// clang-format on

} // namespace arcline::editor
