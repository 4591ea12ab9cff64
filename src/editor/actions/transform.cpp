#include "editor/actions/lists.hpp"
#include "editor/edits/arrange.hpp"
#include "editor/edits/screen.hpp"
#include "editor/viewport/selecting.hpp"
#include "motion/path/path.hpp"

namespace arcline::editor {
namespace {

// Cheap enough for every frame: how many things an arrangement would find, at most.
std::size_t countArrangeable(const Editor& e) {
    const Selection& selection = e.session.selection();
    if (selection.handle) return selection.others.size() + 1;
    const motion::Motion* only = selection.items.size() == 1 ? e.session.selectedMotion() : nullptr;
    if (!only) return selection.items.size();
    return only->course() ? only->course()->path().points.size() : 1;
}

Reason needsMovable(const Editor& e) {
    if (const doc::Scenery* row = e.session.document().findScenery(e.session.selection().scenery);
        row && !e.lookingThrough)
        return row->hidden ? "This scenery is hidden or not loaded" : "";
    if (e.session.selection().items.empty()) return needsSelection(e);
    if (e.lookingThrough) return "Leave the camera's picture first";
    const motion::Motion* motion = e.session.selectedMotion();
    if (motion && motion->track->locked) return "The track is locked";
    const bool isCamera = motion && motion->track->traits().rig;
    return isCamera && e.session.selection().items.size() == 1 ? "A camera goes where its targets are" : "";
}

Reason needsTurnable(const Editor& e) {
    const TransformSet& chosen = e.viewport.transformSet();
    return chosen.onlyTurns && !chosen.empty() && !e.lookingThrough ? "" : needsMovable(e);
}

template <int axis>
Reason needsAxis(const Editor& e) {
    const std::optional<doc::Plane> plane = e.session.document().plane;
    return plane && axis == thirdAxis(*plane) ? "This 2D document has no such axis" : "";
}

template <std::size_t least, int axis = 0>
Reason needsSeveral(const Editor& e) {
    if (countArrangeable(e) < least)
        return least == 2 ? "Select two or more points or items first"
                          : "Select three or more points or items first";
    return needsAxis<axis>(e).empty() ? needsMovable(e) : needsAxis<axis>(e);
}

Reason needsDepth(const Editor& e) {
    return e.session.document().plane ? "A 2D document is flat already" : needsMovable(e);
}

template <bool ToolSettings::*flag>
Action aidAction(std::string_view id, std::string_view label, std::string_view key, std::string_view help) {
    return {id,
            label,
            key,
            help,
            [](Editor& e) { e.viewport.toolSettings.*flag = !(e.viewport.toolSettings.*flag); },
            nullptr,
            [](const Editor& e) { return e.viewport.toolSettings.*flag; }};
}

template <Pivot pivot>
Action pivotAction(std::string_view id, std::string_view label, std::string_view help) {
    return {id,
            label,
            "",
            help,
            [](Editor& e) { e.viewport.toolSettings.pivot = pivot; },
            nullptr,
            [](const Editor& e) { return e.viewport.toolSettings.pivot == pivot; }};
}

template <int right, int away, int up>
Action nudgeAction(std::string_view id, std::string_view label, std::string_view key) {
    return {id,
            label,
            key,
            "Move the selection by a tenth of a grid cell, or by a whole one while snapping.",
            [](Editor& e) { e.viewport.nudge(Vec3(right, away, up)); },
            up == 0 ? needsMovable : needsDepth};
}

// A radius left over from a scene of another size would reach everything, or nothing.
void toggleSoft(Editor& e) {
    ToolSettings& toolSettings = e.viewport.toolSettings;
    toolSettings.soft = !toolSettings.soft;
    const double pixel = e.viewport.camera.distance / e.viewport.camera.focalLength();
    if (toolSettings.softRadius < 40 * pixel || toolSettings.softRadius > 600 * pixel)
        toolSettings.softRadius = roundStep(120 * pixel);
}

} // namespace

// clang-format off
Actions transformActions() {
    return {
        {"select.points", "Select Its Points", "Ctrl+L", "Select every point of the selected tracks.",
            [](Editor& e) { selectAllPoints(e.session); }, needsTrack},
        {"select.invert", "Invert Selection", "Ctrl+I", "Select the other points of these tracks, or the other tracks.",
            [](Editor& e) { invertSelection(e.session); }, needsAnyTrack},
        {"select.none", "Select Nothing", "Alt+A", "Clear the selection.", [](Editor& e) { e.session.select({}); },
            [](const Editor& e) -> Reason { return e.session.selection().scenery == Id::None ? needsSelection(e) : ""; }},

        {"transform.move", "Move by Mouse or Number", "G", "Then X, Y or Z for an axis, digits for a distance, and Enter.",
            [](Editor& e) { e.viewport.beginTransform(beginMove); }, needsMovable},
        {"transform.rotate", "Rotate by Mouse or Number", "R", "Then X, Y or Z for an axis, digits for an angle, and Enter.",
            [](Editor& e) { e.viewport.beginTransform(beginTurn); }, needsTurnable},
        {"transform.scale", "Scale by Mouse or Number", "S", "Then X, Y or Z for an axis, digits for a factor, and Enter.",
            [](Editor& e) { e.viewport.beginTransform(beginScale); }, needsMovable},
        divided(pivotAction<Pivot::Centre>("transform.aboutCentre", "About the Centre", "Rotate and scale about the middle of the selection.")),
        pivotAction<Pivot::Active>("transform.aboutPoint", "About the Last Selected", "Rotate and scale about the point or item that was selected last."),
        pivotAction<Pivot::Origin>("transform.aboutOrigin", "About the Origin", "Rotate and scale about 0, 0, 0."),
        divided(aidAction<&ToolSettings::snap>("transform.snap", "Snapping", "Shift+Tab", "To the grid, other points and angle steps. Holding Ctrl turns it the other way.")),
        {"transform.soft", "Soft Selection", "O", "Points near the selected ones come along, less the farther they are.",
            toggleSoft, nullptr, [](const Editor& e) { return e.viewport.toolSettings.soft; }},
        divided({"transform.alignX", "Align X", "", "Give all the X of the last selected.", [](Editor& e) { align(e.session, 0); }, needsSeveral<2, 0>}),
        {"transform.alignY", "Align Y", "", "Give all the Y of the last selected.", [](Editor& e) { align(e.session, 1); }, needsSeveral<2, 1>},
        {"transform.alignZ", "Align Z", "", "Give all the Z of the last selected.", [](Editor& e) { align(e.session, 2); }, needsSeveral<2, 2>},
        divided({"transform.spreadX", "Distribute Along X", "", "Equal gaps between the two outermost.", [](Editor& e) { distribute(e.session, 0); }, needsSeveral<3, 0>}),
        {"transform.spreadY", "Distribute Along Y", "", "Equal gaps between the two outermost.", [](Editor& e) { distribute(e.session, 1); }, needsSeveral<3, 1>},
        {"transform.spreadZ", "Distribute Along Z", "", "Equal gaps between the two outermost.", [](Editor& e) { distribute(e.session, 2); }, needsSeveral<3, 2>},
        {"transform.spreadLine", "Distribute on a Line", "", "Equal gaps on the straight line between the two outermost.",
            [](Editor& e) { distributeOnLine(e.session); }, needsSeveral<3>},
        divided({"transform.flatten", "Flatten", "", "Onto the plane that fits best.", [](Editor& e) { flatten(e.session); },
            [](const Editor& e) { return needsDepth(e).empty() ? needsSeveral<3>(e) : needsDepth(e); }}),
        {"transform.flattenToGround", "Flatten to Height 0", "", "Onto the grid.", [](Editor& e) { flattenToGround(e.session); }, needsDepth},
        {"transform.toGrid", "Snap to Grid", "", "Move each to the nearest crossing of the grid.",
            [](Editor& e) { snapToGrid(e.session, snapStep(e.viewport.camera, e.viewport.toolSettings), e.session.document().plane); }, needsMovable},

        nudgeAction<-1, 0, 0>("nudge.left", "Nudge Left", "Left"),
        nudgeAction<1, 0, 0>("nudge.right", "Nudge Right", "Right"),
        nudgeAction<0, 1, 0>("nudge.up", "Nudge Up the Screen", "Up"),
        nudgeAction<0, -1, 0>("nudge.down", "Nudge Down the Screen", "Down"),
        nudgeAction<-10, 0, 0>("nudge.farLeft", "Nudge Left Ten Times", "Shift+Left"),
        nudgeAction<10, 0, 0>("nudge.farRight", "Nudge Right Ten Times", "Shift+Right"),
        nudgeAction<0, 10, 0>("nudge.farUp", "Nudge Up Ten Times", "Shift+Up"),
        nudgeAction<0, -10, 0>("nudge.farDown", "Nudge Down Ten Times", "Shift+Down"),
        nudgeAction<0, 0, 1>("nudge.higher", "Nudge Higher", "PageUp"),
        nudgeAction<0, 0, -1>("nudge.lower", "Nudge Lower", "PageDown"),
    };
}
// clang-format on

} // namespace arcline::editor
