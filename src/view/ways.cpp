#include "view/ways.hpp"

#include "editor/scenery/level.hpp"
#include "motion/launch/launch.hpp"
#include "view/layers.hpp"
#include "view/vision.hpp"

namespace arcline::view {
namespace {

constexpr std::size_t mostWays = 48; // More would hide the objects.

bool hasWay(const editor::Editor& editor, const motion::Motion& motion) {
    return isActing(editor, motion) && motion.track->traits().hasObject && !motion.hasLens();
}

// Copies that only start later share the first one's.
std::vector<std::size_t> copiesWithOwnWay(const motion::Motion& motion, std::size_t most) {
    const auto placeOf = [&](std::size_t copy, double share) {
        const motion::Clock clock = motion.timing().clockOf(copy);
        return motion.position(clock.start + share * clock.duration, copy);
    };
    std::vector<std::size_t> copies;
    for (std::size_t copy = 1; copy < std::min(motion.timing().copies, most); ++copy) {
        if (glm::distance(placeOf(copy, 0.3), placeOf(0, 0.3)) > 1e-6) copies.push_back(copy);
    }
    return copies;
}

void drawTarget(Pen& pen, const editor::Editor& editor, const editor::Camera& eye, const Vec3& at,
                Rgba color) {
    const double pixel = eye.lens().unitsPerPixel(at);
    const bool facesEye = eye.flat() || editor.session.document().plane;
    const Vec3 across = facesEye ? eye.axes().right : unitX;
    const Vec3 away = facesEye ? eye.axes().up : unitZ;
    const Vec3 centre = at + (facesEye ? Vec3(0) : unitY * pixel); // Clear of the floor.
    for (const double radius : {7.0, 15.0})
        pen.circle(centre, across * (radius * pixel), away * (radius * pixel), color, 1.5);
}

void addCones(std::vector<Vec3>& points, const editor::Editor& editor, const motion::Motion& motion) {
    const editor::Level::Costume* costume = editor.level->costumeOf(motion.track->id);
    if (!editor.overlays.vision || !costume || !costume->standIn->vision) return;
    constexpr int moments = 64;
    for (int i = 0; i <= moments; ++i) {
        const Pose pose = motion.pose(motion.clock().start + motion.clock().duration * i / moments);
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
            points.push_back(pose.position +
                             sightOfCone(editor.session.document(), pose, *costume->standIn->vision, share));
    }
}

} // namespace

void drawWays(Pen& pen, const editor::Editor& editor, const editor::Camera& eye) {
    const auto& entries = editor.viewport.traces().all();
    const std::size_t each = mostWays / std::max<std::size_t>(entries.size(), 1);
    std::size_t drawn = 0;
    for (const auto& entry : entries) {
        const motion::Motion& motion = *entry->motion;
        if (!hasWay(editor, motion) || motion.emitter()) continue;
        if (++drawn > mostWays) break;
        const Rgba color = colorOf(editor.session.scene(), motion.track->id);
        if (motion.track->traits().still) {
            if (!editor.level->standInOf(motion.track->id))
                drawTarget(pen, editor, eye, motion.position(editor.playback.time), ink::white.faded(0.85));
            continue;
        }
        drawTrace(pen, entry->trace, color.faded(0.5), 1.25);
        std::vector<std::size_t> copies = copiesWithOwnWay(motion, each);
        for (const std::size_t copy : copies)
            drawTrace(pen, editor::Trace::of(motion, copy, true), color.faded(0.3), 1);
        if (!motion.flightPath()) continue;
        pen.dot(motion.flightPath()->flight.from, 3.5, color, color);
        // A track that it is aimed at shows itself.
        const std::optional<doc::Place>& to = motion.track->as<doc::Launch>()->to;
        if (!to || to->linked()) continue;
        copies.push_back(0);
        for (const std::size_t copy : copies)
            drawTarget(pen, editor, eye, motion.flightPath(copy)->target(), ink::white.faded(0.85));
    }
}

void closeInOnWays(editor::Camera& eye, const editor::Editor& editor) {
    const editor::SolvedScene& scene = editor.session.scene();
    const auto& entries = editor.viewport.traces().all();
    std::vector<Vec3> points;
    for (const auto& entry : entries) {
        const motion::Motion& motion = *entry->motion;
        if (!hasWay(editor, motion)) continue;
        double height = 0;
        if (const scenery::Placed* standIn = editor.level->standInOf(motion.track->id)) {
            for (const Vec3& corner : standIn->corners())
                height = std::max(height, corner.y);
        }
        const auto add = [&](const editor::Trace& trace) {
            for (std::size_t i = 0; i < trace.vertices.size(); i += 1 + trace.vertices.size() / 64) {
                const Vec3& at = trace.vertices[i].position;
                points.insert(points.end(), {at, at + unitY * height});
            }
            if (!trace.vertices.empty()) points.push_back(trace.vertices.back().position);
        };
        add(entry->trace);
        addCones(points, editor, motion);
        for (const std::size_t copy : copiesWithOwnWay(motion, 256 / entries.size()))
            add(editor::Trace::of(motion, copy, true));
    }
    editor::Bounds bounds;
    for (const Vec3& point : points)
        bounds.add(point);
    if (bounds.empty() || bounds.low == bounds.high) return;
    // An obstacle belongs in the picture, unless it is so large or so far that the objects would be lost.
    const Vec3 middle = (bounds.low + bounds.high) / 2.0;
    const double reach = glm::distance(bounds.low, bounds.high);
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        const curves::Solid& solid = scene.solids[i];
        if (scene.document.obstacles[i].hidden ||
            glm::distance(solid.center, middle) + glm::length(solid.halfSize) > reach)
            continue;
        for (int corner = 0; corner < 8; ++corner)
            points.push_back(solid.center +
                             solid.rotation * (solid.halfSize * Vec3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1,
                                                                     corner & 4 ? 1 : -1)));
    }
    // The margin that framing leaves for handles is in pixels, so a larger picture has less of it.
    const Vec2 size = std::exchange(eye.size, eye.size * (560 / eye.size.y));
    eye.frame(points);
    eye.size = size;
}

} // namespace arcline::view
