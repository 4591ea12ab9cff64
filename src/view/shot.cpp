#include "view/shot.hpp"

#include "motion/camera/camera.hpp"
#include "view/layers.hpp"
#include "view/scenery.hpp"

namespace arcline::view {

void composeShot(render::Picture& picture, const editor::Editor& editor, const motion::Motion& camera,
                 const Vec2& size) {
    const motion::CameraFrame frame =
        motion::cameraAt(camera, editor.playback.time).value_or(motion::CameraFrame{});
    const Pose pose = camera.pose(editor.playback.time);
    const bool orthographic = !camera.track->traits().rig->fov;
    const double halfHeight = std::max(frame.size, 1e-3);
    const editor::Camera eye{.handedness = editor.session.document().handedness,
                             .pivot = frame.centre,
                             .distance = orthographic
                                             ? 4 * halfHeight
                                             : std::max(glm::distance(pose.position, frame.centre), 1e-3),
                             .size = size,
                             .rig = editor::Camera::Rig{pose.rotation, halfHeight, orthographic}};
    const Vec3 origin = aim(picture, eye);
    composeModels(picture, editor, eye, origin);
    Pen ground(picture.layers[render::Picture::Ground], origin);
    drawGround(ground, eye);
    Pen solids(picture.layers[render::Picture::Tracks], origin);
    drawObstacles(solids, editor);
    Pen objects(picture.layers[render::Picture::Objects], origin);
    drawBodies(objects, editor, eye);
}

} // namespace arcline::view
