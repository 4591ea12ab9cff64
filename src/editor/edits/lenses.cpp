#include "editor/edits/lenses.hpp"

#include "curves/rotation.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "motion/camera/camera.hpp"

namespace arcline::editor {
namespace {

double distanceSeen(const SolvedScene& scene, const motion::Motion& camera, const Pose& pose, double time) {
    if (const auto frame = motion::cameraAt(camera, time)) return glm::distance(pose.position, frame->centre);
    if (const doc::Facing* facing = camera.track->traits().facing;
        facing && facing->mode == doc::Facing::Mode::LookAt)
        return glm::distance(pose.position, scene.locate(facing->target, time));
    if (pose.size > 0 && pose.fov > 0) return pose.size / std::tan(toRadians(pose.fov) / 2);
    if (scene.document.plane == doc::Plane::XY) return std::abs(pose.position.z);
    // As far as the ground, or towards the horizon.
    return std::max(std::abs(pose.position.y) / std::max(-(pose.rotation * unitZ).y, 0.2), 10.0);
}

} // namespace

Sight sightOf(const SolvedScene& scene, const motion::Motion& camera, double time) {
    const Pose pose = camera.pose(time);
    const double distance = std::max(distanceSeen(scene, camera, pose, time), 1e-3);
    const bool orthographic = pose.fov == 0 && pose.size > 0;
    const double fov = pose.fov > 0 ? pose.fov : doc::defaultFov;
    // A 2D game is never seen from behind, which is where a right-handed lens that looks along +Z stands.
    const bool fromBehind = orthographic && scene.document.plane == doc::Plane::XY &&
                            scene.document.handedness == doc::Handedness::Right &&
                            (pose.rotation * unitZ).z > 0.999;
    return {pose.position,
            fromBehind ? pose.rotation * curves::aboutAxis(unitY, pi) : pose.rotation,
            distance,
            orthographic ? pose.size : distance * std::tan(toRadians(fov) / 2),
            pose.aspect > 0 ? pose.aspect : doc::Lens{}.aspect,
            orthographic};
}

doc::Lens makeLens(const doc::Document& document, const Camera& view) {
    if (document.plane != doc::Plane::XY) return {};
    if (const std::optional<Vec3> corner = screenCorner(document))
        return {.size = corner->y, .aspect = corner->x / corner->y};
    return {.size = roundStep(view.size.y / 4 * view.lens().unitsPerPixel(view.pivot))};
}

doc::Track makeRail(const SolvedScene& scene, const motion::Motion* subject, const Camera& view) {
    const motion::Clock clock = subject ? subject->clock() : motion::Clock{};
    const auto subjectAt = [&](double share) {
        return subject ? subject->position(clock.start + share * clock.duration) : view.pivot;
    };
    Bounds bounds;
    for (int i = 0; i <= 32; ++i)
        bounds.add(subjectAt(i / 32.0));
    const Vec3 centre = (bounds.low + bounds.high) / 2.0;
    const double radius = std::max(0.7 * glm::distance(bounds.low, bounds.high), view.distance / 8);
    const int decimals = decimalsFor(radius / 100);

    doc::Path path{.duration = clock.duration > 0 ? roundTo(clock.duration, 6) : doc::defaultPathDuration};
    if (scene.document.plane == doc::Plane::XY) {
        path.facing.mode = doc::Facing::Mode::Fixed;
        for (const double side : {-1.0, 1.0})
            path.points.push_back(pointAt(rounded(centre + unitX * (side * radius / 2), decimals)));
    } else {
        path.facing = {doc::Facing::Mode::LookAt, subject ? doc::Place{.track = subject->track->id}
                                                          : doc::Place{rounded(centre, decimals)}};
        // On the side from which it is being seen now.
        const Vec3 back = -directionOr(onGround(view.axes().forward), onGround(view.axes().up));
        for (const double degrees : {-60.0, -20.0, 20.0, 60.0})
            path.points.push_back(pointAt(
                rounded(centre + (curves::aboutAxis(unitY, toRadians(degrees)) * back + unitY * 0.4) * radius,
                        decimals)));
    }
    doc::Track rail{.name = "rail", .body = std::move(path), .lens = makeLens(scene.document, view)};
    setAnchor(rail, false, {roundTo(clock.start, 6)});
    return rail;
}

} // namespace arcline::editor
