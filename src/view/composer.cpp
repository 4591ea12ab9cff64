#include "view/composer.hpp"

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
    picture.background = ink::background;
    return origin;
}

void Composer::update(const editor::Editor& editor) {
    const editor::Camera& camera = editor.viewport.camera;
    const Vec3 origin = aim(picture_, camera);

    if (groundInputs_ != camera) {
        groundInputs_ = camera;
        Pen pen(picture_.layers[Picture::Ground], origin);
        drawGround(pen, camera);
    }
    const editor::Viewport::Hover& hover = editor.viewport.hover();
    TrackInputs inputs{editor.session.sharedScene(),
                       editor.findings(),
                       editor.session.selection().items,
                       hover.curve ? hover.curve->track : hover.obstacle,
                       editor.overlays,
                       camera.flat(),
                       origin};
    if (trackInputs_ != inputs) {
        Pen pen(picture_.layers[Picture::Tracks], origin);
        fastest_ = drawTracks(pen, editor, *inputs.findings);
        trackInputs_ = std::move(inputs);
    }
    labels_.clear();
    Pen objects(picture_.layers[Picture::Objects], origin);
    drawObjects(objects, labels_, editor);
    Pen handles(picture_.layers[Picture::Handles], origin);
    drawHandles(handles, labels_, editor);
}

} // namespace arcline::view
