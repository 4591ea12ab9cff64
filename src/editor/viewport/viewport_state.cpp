// What the viewport derives from the session: handles, the gizmo, and the view that fits.
#include "document/model/level_frame.hpp"
#include "editor/edits/emitter_edits.hpp"
#include "editor/edits/screen.hpp"
#include "editor/viewport/viewport.hpp"
#include "motion/camera/camera.hpp"

namespace arcline::editor {

using Kind = Handle::Kind;

const PlacedHandle* Viewport::selectedHandle() const {
    const auto found = std::ranges::find(handles_, session_.selection().handle, &PlacedHandle::handle);
    return found == handles_.end() ? nullptr : &*found;
}

bool Viewport::isSelected(const Handle& handle) const {
    const Selection& selection = session_.selection();
    return selection.handle == handle ||
           std::ranges::find(selection.others, handle) != selection.others.end();
}

bool Viewport::canInsert() const {
    return hover_.curve && !takesClicks() && hover_.curve->track == session_.selection().primary() &&
           editablePath(session_) && editablePath(session_)->segmentCount() > 0;
}

std::vector<PlacedHandle> Viewport::handles() const {
    std::vector<PlacedHandle> all;
    for (const auto& entry : traces_.all()) {
        const doc::Track& track = *entry->motion->track;
        if (!track.hidden && !track.locked && !shown_.selection.has(track.id))
            all.insert(all.end(), entry->places.begin(), entry->places.end());
    }
    all.insert(all.end(), handles_.begin(), handles_.end());
    return all;
}

// It holds still during a drag, although dragging a step's first point changes its join.
InPlace Viewport::findInPlace() {
    if (gesture_) return shown_.inPlace;
    const InPlace found = InPlace::of(session_.scene(), session_.inPlace);
    if (session_.selection().items == std::vector{found.track} && !takesClicks()) return found;
    session_.inPlace = {};
    return {};
}

void Viewport::refresh() {
    const doc::Document& document = session_.document();
    camera.handedness = document.handedness;
    camera.plane = document.plane;
    if (camera.plane) camera.view = camera.plane == doc::Plane::XY ? View::Front : View::Top;
    if (!tool_->hasWork()) putToolDown();

    const double softRadius = toolSettings.soft ? toolSettings.softRadius : 0;
    const InPlace edited = findInPlace();
    const bool rebuilt = shown_.scene != session_.sharedScene() || shown_.inPlace != edited;
    if (rebuilt) traces_.update(session_.scene(), edited);
    if (rebuilt || shown_.camera != camera || shown_.softRadius != softRadius ||
        shown_.selection != session_.selection()) {
        shown_ = {session_.sharedScene(), session_.selection(), camera, softRadius, edited};
        handles_ = placeHandles(session_.scene(), session_.selection(), camera);
        showInPlace(handles_, edited);
        transformSet_ =
            TransformSet::of(session_.scene(), session_.selection(), handles_, softRadius, edited);
        ++revision_;
    }
    placeGizmo();
}

void Viewport::placeGizmo() {
    gizmo_.clear();
    if (gesture_ && !hover_.gizmo) return;
    if (preview) {
        if (preview->position) gizmo_ = moveGizmo(*preview->position, camera, true);
        return;
    }
    // What is being turned changes its bounds, but not its pivot.
    const Vec3 pivot = guides().pivot.value_or(transformSet_.pivot(toolSettings.pivot));
    gizmo_ = tool_->gizmo(transformSet_, pivot, toolSettings, camera);
}

void Viewport::frame(bool all, std::vector<Vec3> points) {
    refresh();
    const SolvedScene& scene = session_.scene();
    const Selection& selection = session_.selection();
    all = all || selection.items.empty();
    const auto addCorners = [&](const Vec3& centre, const Quat& rotation, const Vec3& half) {
        for (int corner = 0; corner < 8; ++corner)
            points.push_back(centre + rotation * (half * Vec3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1,
                                                              corner & 4 ? 1 : -1)));
    };
    if (!all && transformSet_.selected > 1 && !transformSet_.whole()) {
        camera.frame({transformSet_.bounds.low, transformSet_.bounds.high});
        return;
    }
    for (const PlacedHandle& placed : handles_) {
        if (placed.handle.kind != Kind::Angle) points.push_back(placed.position);
    }
    const std::optional<Vec3> screen = screenCorner(scene.document);
    const bool crowded = traces_.vertexCount() > 50'000;
    for (const auto& entry : traces_.all()) {
        const motion::Motion& motion = *entry->motion;
        if (motion.track->hidden || !(all || selection.has(motion.track->id))) continue;
        // Shots fly on far beyond the screen, which is all that matters of them.
        if (screen && (motion.emitter() || (all && isOnlyAShot(scene.document, *motion.track)))) {
            addCorners(Vec3(0), noRotation, *screen);
            continue;
        }
        // A camera itself stands far off, so it is its picture's edges that are framed.
        if (const auto* rig = motion.track->traits().rig) {
            for (const Trace::Vertex& vertex : entry->trace.vertices) {
                if (const auto seen = motion::cameraAt(motion, vertex.time))
                    addCorners(seen->centre, motion.pose(vertex.time).rotation,
                               Vec3(rig->aspect, 1, 0) * seen->size);
            }
            continue;
        }
        if (crowded) {
            addCorners((entry->bounds.low + entry->bounds.high) / 2.0, noRotation,
                       (entry->bounds.high - entry->bounds.low) / 2.0);
            continue;
        }
        for (const PlacedHandle& placed : entry->places)
            points.push_back(placed.position);
        for (const Trace::Vertex& vertex : entry->trace.vertices)
            points.push_back(vertex.position);
        for (std::size_t copy = 1; copy < std::min<std::size_t>(motion.timing().copies, 256); ++copy)
            points.push_back(motion.position(motion.timing().clockOf(copy).end(), copy));
    }
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        const curves::Solid& solid = scene.solids[i];
        if (!scene.document.obstacles[i].hidden && (all || selection.has(scene.document.obstacles[i].id)))
            addCorners(solid.center, solid.rotation, solid.halfSize);
    }
    if (screen && all) addCorners(Vec3(0), noRotation, *screen);
    if (const auto level = doc::levelFrameOf(scene.document); level && all)
        points.insert(points.end(), level->begin(), level->end());
    camera.frame(points);
}

} // namespace arcline::editor
