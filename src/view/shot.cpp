#include "view/shot.hpp"

#include "editor/cameras/pilot.hpp"
#include "editor/edits/screen.hpp"
#include "editor/scenery/level.hpp"
#include "view/layers.hpp"
#include "view/scenery.hpp"
#include "view/specks.hpp"
#include "view/trails.hpp"
#include "view/ways.hpp"

namespace arcline::view {
namespace {

constexpr int floorTiles = 14; // From the middle to an edge.

// Where there is no level: something for shadows to fall on, and for a camera's movement to show against.
void drawFloor(Pen& pen, const editor::Editor& editor) {
    editor::Bounds bounds;
    for (const auto& entry : editor.viewport.traces().all()) {
        if (entry->bounds.empty() || entry->motion->track->traits().rig) continue;
        bounds.add(onGround(entry->bounds.low));
        bounds.add(onGround(entry->bounds.high));
    }
    if (bounds.empty()) return;
    const double reach = std::max(1.6 * glm::distance(bounds.low, bounds.high), 8.0);
    const double tile = std::exp2(std::ceil(std::log2(reach / floorTiles)));
    const Vec3 middle = glm::round((bounds.low + bounds.high) / (4 * tile)) * (2 * tile);
    for (int x = -floorTiles; x < floorTiles; ++x) {
        for (int z = -floorTiles; z < floorTiles; ++z) {
            const Rgba color = Rgba::of((x + z) % 2 == 0 ? 0x3D434F : 0x383E49);
            const std::array offsets{Vec3(x, 0, z), Vec3(x + 1, 0, z), Vec3(x + 1, 0, z + 1),
                                     Vec3(x, 0, z + 1)};
            const auto at = [&](std::size_t i) { return middle + offsets[i] * tile; };
            const auto shade = [&](std::size_t i) {
                return color.faded(std::clamp(2 - 2 * glm::length(offsets[i]) / floorTiles, 0.0, 1.0));
            };
            for (const std::size_t third : {1U, 3U})
                pen.face({at(0), at(2), at(third)}, {shade(0), shade(2), shade(third)});
        }
    }
}

void drawSolids(Pen& pen, const editor::SolvedScene& scene) {
    using Shape = curves::Solid::Shape;
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        if (scene.document.obstacles[i].hidden) continue;
        const curves::Solid& solid = scene.solids[i];
        pen.body(solid.shape == Shape::Box      ? render::Mesh::Box
                 : solid.shape == Shape::Sphere ? render::Mesh::Sphere
                                                : render::Mesh::Cylinder,
                 solid.center, solid.halfSize, solid.rotation, Rgba::of(0xB0B8C7));
    }
}

} // namespace

void composeShot(render::Picture& picture, const editor::Editor& editor, const editor::Camera& eye,
                 bool withGrid, bool withWays) {
    const Vec3 origin = aim(picture, eye);
    picture.solid = true;
    composeModels(picture, editor, eye, origin);
    const bool flat = editor.session.document().plane.has_value();
    const bool bare = editor.level->shown().empty();
    Pen ground(picture.layers[render::Picture::Ground], origin);
    if (bare && !flat) drawFloor(ground, editor);
    if (bare && flat && withGrid) {
        editor::Camera faceOn = eye;
        faceOn.view = editor.viewport.camera.view;
        drawGround(ground, faceOn);
    }
    Pen solids(picture.layers[render::Picture::Tracks], origin);
    if (bare || !flat)
        drawSolids(solids, editor.session.scene()); // A backdrop has its own platforms painted on.
    Pen objects(picture.layers[render::Picture::Objects], origin);
    if (withWays) drawWays(objects, editor, eye);
    if (withWays && !editor.overlays.trails) drawTrails(objects, editor);
    Specks specks;
    drawBodies(objects, specks, editor, eye, true);
}

std::optional<double> aspectOfGame(const editor::Editor& editor, const motion::Motion* camera) {
    if (camera) return editor::sightOf(editor.session.scene(), *camera, editor.playback.time).aspect;
    const std::optional<Vec2> screen = editor::screenOf(editor.session.document());
    return screen ? std::optional(screen->x / screen->y) : std::nullopt;
}

editor::Camera eyeOfGame(const editor::Editor& editor, const motion::Motion* camera, double aspect) {
    const Vec2 size = Vec2(aspect, 1) * gamePixelsHigh;
    if (camera)
        return editor::eyeOf(editor::sightOf(editor.session.scene(), *camera, editor.playback.time),
                             editor.session.document().handedness, size);
    editor::Camera eye = editor.viewport.camera;
    const double shown = eye.size.x / std::max(eye.size.y, 1.0);
    eye.size = size;
    if (const std::optional<Vec2> screen = editor::screenOf(editor.session.document())) {
        eye.pivot = Vec3(0);
        eye.distance = eye.focalLength() * screen->y / size.y;
    } else {
        eye.distance *= std::max(shown / aspect, 1.0);
    }
    return eye;
}

glm::ivec2 fitted(double aspect, const glm::ivec2& room) {
    const double height = std::min<double>(room.y, room.x / aspect);
    return glm::clamp(glm::ivec2(glm::round(Vec2(height * aspect, height))), glm::ivec2(1),
                      glm::max(room, 1));
}

} // namespace arcline::view
