#include "view/composer.hpp"

#include "editor/playtest/playtest.hpp"
#include "view/scenery.hpp"

#include "document/model/level_frame.hpp"
#include "editor/edits/screen.hpp"

#include <glm/matrix.hpp>

namespace arcline::view {
namespace {

using render::Picture;

// The same mapping as Camera::Lens, so that what is picked is what is seen.
glm::mat4 clipMatrix(const editor::Camera& camera, const Vec3& origin) {
    const auto [right, up, forward] = camera.axes();
    const auto along = [eye = camera.eye() - origin](const Vec3& axis) {
        return glm::dvec4(axis, -glm::dot(axis, eye));
    };
    const Vec2 zoom = 2 * camera.focalLength() / glm::max(camera.size, 1.0);
    const glm::dvec4 one(0, 0, 0, 1);
    const glm::dvec4 depth = along(forward);
    // In perspective the far plane is at infinity.
    const glm::dvec4 z = camera.flat() ? depth / 200.0 : depth - one * (2 * camera.nearPlane());
    const glm::dvec4 w = camera.flat() ? one * camera.distance : depth;
    return glm::transpose(glm::dmat4(along(right) * zoom.x, along(up) * zoom.y, z, w));
}

} // namespace

Vec3 aim(Picture& picture, const editor::Camera& camera) {
    const Vec3 origin = glm::round(camera.pivot / 1024.0) * 1024.0;
    const editor::Camera::Axes axes = camera.axes();
    picture.toClip = clipMatrix(camera, origin);
    picture.nearestW = static_cast<float>(camera.nearPlane());
    picture.light = glm::normalize(axes.up * 0.6 - axes.forward * 0.6 - axes.right * 0.5);
    picture.eye = camera.flat() ? glm::dvec4(-axes.forward, 0) : glm::dvec4(camera.eye() - origin, 1);
    // Over the left shoulder of a new view, whichever way Z points.
    picture.sun = glm::normalize(Vec3(-0.3, 1, camera.handedness == doc::Handedness::Left ? -0.5 : 0.5));
    picture.background = ink::background;
    return origin;
}

void Composer::update(const editor::Editor& editor) {
    const editor::Camera& camera = editor.viewport.camera;
    const Vec3 origin = aim(picture_, camera);

    const GroundInputs ground{camera,
                              editor.viewport.toolSettings.gridStep,
                              editor::screenCorner(editor.session.document()),
                              editor::countsFromTopLeft(editor.session.document())
                                  ? std::optional(-doc::screenUp(editor.session.document()))
                                  : std::nullopt,
                              editor.overlays.grid,
                              doc::levelFrameOf(editor.session.document())};
    if (std::exchange(groundInputs_, ground) != ground) {
        Pen pen(picture_.layers[Picture::Ground], origin);
        if (ground.grid) drawGround(pen, camera, editor.viewport.toolSettings);
        if (ground.screen) drawScreenFrame(pen, *ground.screen);
        if (ground.downFromCorner) drawCornerOrigin(pen, *ground.screen, *ground.downFromCorner);
        if (ground.level) drawLevelFrame(pen, *ground.level);
    }
    composeModels(picture_, editor, camera, origin);
    updateTracks(editor, origin);
    const std::tuple handles{editor.viewport.revision(), editor.overlays, editor.viewport.dragging()};
    if (std::exchange(handleInputs_, handles) != handles) {
        handleLabels_.clear();
        Pen pen(picture_.layers[Picture::Handles], origin);
        drawHandles(pen, handleLabels_, editor);
    }
    labels_.clear();
    Pen objects(picture_.layers[Picture::Objects], origin);
    drawObjects(objects, labels_, specks_, editor);
    labels_.insert(labels_.end(), handleLabels_.begin(), handleLabels_.end());
    labelFrames(labels_, editor.session.document());
    if (!editor.overlays.labels) labels_.clear();
    Pen cursor(picture_.layers[Picture::Cursor], origin);
    drawCursor(cursor, editor);
    drawSceneryGuides(cursor, editor);
}

void Composer::updateTracks(const editor::Editor& editor, const Vec3& origin) {
    const editor::Session& session = editor.session;
    TrackInputs inputs{session.sharedScene(),
                       editor.findings(),
                       session.selection().items,
                       editor.viewport.hover().obstacle,
                       editor.overlays,
                       editor.viewport.camera.flat(),
                       session.busy(),
                       origin,
                       editor.viewport.inPlace(),
                       editor.playtest->running()};
    if (trackInputs_ == inputs) return;
    const bool moved = !trackInputs_ || trackInputs_->origin != origin;
    trackInputs_ = std::move(inputs);

    const editor::SolvedScene& scene = session.scene();
    const auto& entries = editor.viewport.traces().all();
    std::vector<bool> selected(entries.size());
    for (const doc::Id item : session.selection().items) {
        if (const auto index = scene.findIndex(item)) selected[*index] = true;
    }
    // A playtest's shots do not go their previewed ways.
    const auto isLive = [&](std::size_t i) {
        return editor.playtest->standsInFor(entries[i]->motion->track->id);
    };
    // A track that a gesture has changed once will change again, so it stays out until that ends.
    std::vector<std::shared_ptr<const motion::Motion>> resting(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const bool changes = session.busy() && (i >= resting_.size() || resting_[i] != entries[i]->motion);
        if (!selected[i] && !changes && !isLive(i) &&
            entries[i]->motion->track->id != editor.viewport.inPlace().track)
            resting[i] = entries[i]->motion;
    }
    const TrackStyle style = TrackStyle::of(editor);
    if (style.crowded) style_.findings = style.findings; // Only dots show them.
    const bool restyled = std::exchange(style_, style) != style;
    if (moved || restyled || resting != resting_) {
        resting_ = std::move(resting);
        Pen pen(picture_.layers[Picture::Tracks], origin);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (resting_[i] && editor.overlays.paths) drawTrack(pen, scene, *entries[i], style, false);
        }
    }
    Pen pen(picture_.layers[Picture::Chosen], origin);
    drawObstacles(pen, editor);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!resting_[i] && !isLive(i) && (selected[i] || editor.overlays.paths))
            drawTrack(pen, scene, *entries[i], style, selected[i]);
    }
    if (!editor.playtest->running() && editor.overlays.paths) drawFaults(pen, scene, *style.findings);
}

} // namespace arcline::view
