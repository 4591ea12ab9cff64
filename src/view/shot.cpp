#include "view/shot.hpp"

#include "view/layers.hpp"
#include "view/scenery.hpp"

namespace arcline::view {

void composeShot(render::Picture& picture, const editor::Editor& editor, const motion::Motion& camera,
                 const Vec2& size) {
    const editor::Sight sight = editor::sightOf(editor.session.scene(), camera, editor.playback.time);
    const editor::Camera eye{.handedness = editor.session.document().handedness,
                             .pivot = sight.centre(),
                             .distance = sight.orthographic ? 4 * sight.halfHeight : sight.distance,
                             .size = size,
                             .rig =
                                 editor::Camera::Rig{sight.rotation, sight.halfHeight, sight.orthographic}};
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
