#include "editor/edits/presets.hpp"

#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "document/fields/choices.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/numbers.hpp"
#include "motion/core/scatter.hpp"

namespace arcline::editor {
namespace {

// Round coordinates on the working plane, around the middle of the view.
struct PresetGround {
    double unit;
    Vec3 centre;
    Vec3 across = unitX;
    Vec3 away = unitZ;

    explicit PresetGround(const Camera& camera)
        : unit(roundStep(camera.distance / 28)), centre(camera.pivot) {
        const Vec3 normal = camera.workingNormal();
        const auto hit = camera.onPlane(camera.size / 2.0, Vec3(0), normal);
        if (hit && (camera.flat() || glm::distance(*hit, camera.pivot) < camera.distance)) centre = *hit;
        centre = glm::round((centre - normal * glm::dot(centre, normal)) / unit) * unit;
        if (camera.flat()) {
            across = camera.axes().right;
            away = camera.axes().up;
        }
    }
    Vec3 at(double x, double y) const {
        const Vec3 point = centre + (across * x + away * y) * unit;
        return rounded(point, 6);
    }
};

doc::Path makePath(Preset preset, const PresetGround& context) {
    doc::Path path{.duration = doc::defaultPathDuration};
    if (preset == Preset::Quadratic) {
        path.curve = doc::Curve::Quadratic;
        path.points = {pointAt(context.at(-5, -1)), pointAt(context.at(5, -1))};
        path.points[0].control = context.at(0, 4);
        return path;
    }
    path.points = {pointAt(context.at(-5, -2)), pointAt(context.at(-2, 2)), pointAt(context.at(2, -2)),
                   pointAt(context.at(5, 2))};
    if (preset == Preset::ITween) {
        path.curve = doc::Curve::Uniform;
        path.pace = doc::Pace::Segment;
    } else if (preset == Preset::Cubic) {
        path.curve = doc::Curve::Cubic;
        for (std::size_t i = 0; i < path.points.size(); ++i)
            setHandleMode(path, i, doc::HandleMode::Auto);
    }
    return path;
}

// The view decides how large an arc is, and the document's gravity how long it takes.
doc::Launch makeLaunch(Preset preset, const PresetGround& context, double gravity) {
    doc::Launch launch{.from = {context.at(-5, 0)}, .to = doc::Place{context.at(5, 0)}};
    if (preset == Preset::Parabola) {
        const double seconds =
            gravity > 0 ? std::max(roundTo(std::sqrt(24 * context.unit / gravity), 1), 0.1) : 2;
        launch.duration = seconds;
        launch.upwardVelocity = roundTo(gravity * seconds / 2, 6);
    } else if (gravity > 0) {
        launch.apex = roundTo(3 * context.unit, 6);
    } else {
        launch.speed = roundTo(10 * context.unit, 6);
    }
    return launch;
}

double throwingSpeed(const PresetGround& context, double gravity) {
    const double speed = std::sqrt(2.5 * context.unit * (gravity > 0 ? gravity : doc::earthGravity));
    return roundTo(speed, speed < 2 ? 2 : 0);
}

} // namespace

doc::Track makeTrack(Preset preset, const Camera& camera, double gravity) {
    const PresetGround context(camera);
    if (preset == Preset::Launch || preset == Preset::Parabola)
        return {.name = "launch", .body = makeLaunch(preset, context, gravity)};
    if (preset == Preset::Agent) {
        doc::Agent agent;
        agent.position = context.at(-5, 0);
        agent.heading = toDegrees(std::atan2(context.across.x, context.across.z));
        agent.duration = 10;
        agent.planar = context.away.y == 0;
        agent.behaviours.resize(2);
        agent.behaviours[0].type = Steering::Arrive;
        agent.behaviours[0].target = doc::Place{context.at(5, 2)};
        agent.behaviours[1].type = Steering::Avoid;
        // The defaults suit metres. In pixels it would hardly move.
        const double scale = context.unit < 5 ? 1 : context.unit;
        agent.maxSpeed *= scale;
        agent.maxForce *= scale;
        agent.behaviours[1].seeAhead *= scale;
        agent.behaviours[1].gain *= scale;
        return {
            .name = "agent", .body = agent, .radius = scale > 1 ? std::optional(scale / 2) : std::nullopt};
    }
    if (preset == Preset::Anchor)
        return {.name = "anchor",
                .body = doc::Anchor{{context.at(0, 0)}},
                .radius = roundTo(context.unit / 2, 6)};
    if (preset == Preset::Feed) {
        doc::Feed feed;
        feed.fixes = {
            {0, context.at(-4, -1)}, {1, context.at(-2, 0)}, {2, context.at(0, -1)}, {3, context.at(4, 1)}};
        return {.name = "feed", .body = feed};
    }
    if (preset == Preset::Throw) {
        return {.name = "throw",
                .body = doc::Launch{.from = {context.at(-4, 0) + unitY * (2 * context.unit)},
                                    .gravity = gravity > 0 ? std::nullopt : std::optional(doc::earthGravity),
                                    .velocity = (context.across + unitY) * throwingSpeed(context, gravity),
                                    .floor = context.centre.y}};
    }
    return {.name = preset == Preset::ITween ? "itween path"
                    : preset == Preset::Path ? "path"
                                             : "bezier",
            .body = makePath(preset, context)};
}

doc::Obstacle makeObstacle(doc::Shape shape, const Camera& camera) {
    const PresetGround context(camera);
    doc::Obstacle obstacle{.id = doc::newId(),
                           .name = std::string(doc::choiceOf(shape).key),
                           .shape = shape,
                           .center = context.at(0, 0) + unitY * context.unit};
    if (shape == doc::Shape::Box)
        obstacle.size = Vec3(2 * context.unit);
    else
        obstacle.radius = context.unit;
    if (shape == doc::Shape::Cylinder) obstacle.height = 2 * context.unit;
    return obstacle;
}

doc::Obstacle makeWall(const Camera& camera) {
    const PresetGround context(camera);
    const Vec3 across = glm::abs(context.across);
    doc::Obstacle wall = makeObstacle(doc::Shape::Box, camera);
    wall.name = "wall";
    wall.size = rounded((across * 0.5 + unitY * 2.0 + (Vec3(1, 0, 1) - across) * 8.0) * context.unit, 6);
    return wall;
}

doc::Track makeInstance(const doc::Track& source, const Camera& camera) {
    const PresetGround context(camera);
    return {.name = concat(source.name, " instance"),
            .body = doc::Instance{.of = source.id, .offset = context.away * (2 * context.unit)}};
}

std::vector<Vec3> formationOffsets(Formation formation, int count, double size, const motion::Motion& motion,
                                   std::optional<doc::Plane> plane) {
    const bool upright = plane == doc::Plane::XY;
    const Vec3 facing = motion.pose(motion.clock().start).rotation * (upright ? unitX : unitZ);
    Vec3 ahead = upright ? facing : directionOr(onGround(facing), unitZ);
    Vec3 side = upright ? glm::cross(ahead, unitZ) : curves::uprightRight(ahead);
    if (upright && motion.track->as<doc::Launch>()) { // Targets lie along the ground, not across the shot.
        side = unitX;
        ahead = -unitY;
    }
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    std::vector<Vec3> offsets;
    for (int copy = 0; copy < count; ++copy) {
        const int rank = (copy + 1) / 2; // Left and right in turn, so that the leader stays in the middle.
        const double wing = copy % 2 == 1 ? rank : -rank;
        const double angle = 2 * pi * copy / count;
        const int row = copy / columns;
        Vec2 place(wing, formation == Formation::V ? -rank : 0);
        if (formation == Formation::Ring) place = Vec2(std::sin(angle), std::cos(angle) - 1);
        if (formation == Formation::Grid) place = {copy % columns, -row};
        const Vec3 offset = (side * place.x + ahead * place.y) * size;
        offsets.push_back(rounded(offset, 3));
    }
    return offsets;
}

void widenSpreadForGap(doc::Track& track, std::optional<doc::Plane> plane) {
    if (!track.copies || track.copies->gap == 0 || !track.copies->spread.uniform) return;
    doc::Copies& copies = *track.copies;
    if (track.as<doc::Launch>()) plane = plane.value_or(doc::Plane::XZ);
    if (const auto layout = motion::layOut(copies, plane); layout->spaced() == layout->size()) return;
    // Loose enough for a scatter that looks random.
    const double across = plane ? std::sqrt(copies.count) : std::cbrt(copies.count);
    copies.spread.value =
        Vec3(std::max(copies.spread.value.x, roundTo(0.75 * copies.gap * std::max(across, 2.0), 3)));
}

} // namespace arcline::editor
