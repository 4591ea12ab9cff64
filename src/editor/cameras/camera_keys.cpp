#include "editor/cameras/camera_keys.hpp"

#include "curves/rotation.hpp"
#include "editor/cameras/pilot.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/track_edits.hpp"
#include "motion/path/path.hpp"

namespace arcline::editor {
namespace {

constexpr int keyedDecimals = 3;

// Pins every point to the time at which it is reached now, so that a new one retimes no other.
void pinArrivals(doc::Path& path, const motion::Motion& motion) {
    for (std::size_t i = 1; i < path.points.size(); ++i)
        path.points[i].arrive = roundTo(motion.course()->arrivalAt(i), 6);
    path.speed.reset();
    path.duration = path.closed || motion.clock().duration >
                                       path.points.back().arrive.value_or(0) + path.points.back().wait + 1e-5
                        ? std::optional(roundTo(motion.clock().duration, 6))
                        : std::nullopt;
}

// A path that has one point only marks a place, so it has no pass to keep.
void prepareForKeys(doc::Track& track, const motion::Motion& motion) {
    auto& path = std::get<doc::Path>(track.body);
    if (path.points.size() > 1) return pinArrivals(path, motion);
    path.speed.reset();
    path.duration.reset();
}

void shiftPlaced(doc::Track& track, std::size_t inserted, double seconds) {
    forEachPlaced(track, [&](auto& placed) {
        if (placed.point && *placed.point >= static_cast<double>(inserted)) *placed.point += 1;
        if (placed.time) *placed.time = roundTo(*placed.time + seconds, 6);
    });
}

// `start` is the scene time at which the pass begins, and `slack` how near a point counts as the same one.
void keyPath(doc::Track& track, double start, double time, double slack, const Vec3& place) {
    auto& path = std::get<doc::Path>(track.body);
    std::vector<doc::Point>& points = path.points;
    double local = roundTo(time - start, 6);
    if (path.closed && path.duration && local > *path.duration - slack)
        local = 0; // The lap's end is its start.
    const auto at = std::ranges::find_if(points, [&](const doc::Point& point) {
        return local <= point.arrive.value_or(0) + point.wait + slack;
    });
    const auto index = static_cast<std::size_t>(at - points.begin());
    if (at != points.end() && local >= at->arrive.value_or(0) - slack) return movePoint(path, index, place);
    doc::Point added = pointAt(place);
    if (path.curve == doc::Curve::Cubic) added.handles = doc::HandleMode::Auto;
    if (index > 0) {
        added.arrive = local;
        points[index - 1].control.reset();
    }
    for (std::size_t i = 0; index == 0 && i < points.size(); ++i)
        points[i].arrive = roundTo(points[i].arrive.value_or(0) - local, 6);
    points.insert(at, added);
    shiftPlaced(track, index, index == 0 ? -local : 0);
    if (index == 0) {
        if (path.duration) path.duration = roundTo(*path.duration - local, 6);
        if (!track.end) setAnchor(track, false, {roundTo(time, 6)});
    } else if (local > path.duration.value_or(0) && index + 1 == points.size()) {
        path.duration.reset();
        if (track.end) setAnchor(track, false, {roundTo(start, 6)});
    }
    refreshAutoHandles(path);
}

// In a later lap, the same instant of the first.
double timeInFirstPass(const motion::Motion& motion, double time) {
    const motion::Clock& clock = motion.clock();
    return clock.loops() && time > clock.start ? clock.start + passTime(motion, time) : time;
}

// It has a point for each of the camera's, at what the camera looks at then.
doc::Track makeAim(const SolvedScene& scene, const motion::Motion& camera, const doc::Track& pinned) {
    const auto& rail = std::get<doc::Path>(pinned.body);
    doc::Path aim{.closed = rail.closed, .duration = rail.duration, .loop = rail.loop};
    for (const doc::Point& point : rail.points) {
        const double time = camera.clock().start + point.arrive.value_or(0);
        aim.points.push_back(pointAt(rounded(sightOf(scene, camera, time).centre(), keyedDecimals)));
        aim.points.back().arrive = point.arrive;
        aim.points.back().wait = point.wait;
        aim.points.back().ease = point.ease;
    }
    aim.ease = rail.ease;
    return {.name = pinned.name + " aim", .body = std::move(aim), .part = true, .group = pinned.group};
}

// An aim that starts with its camera is linked to that start, so that the two move together on the timeline.
void keyAim(doc::Document& document, const SolvedScene& scene, const motion::Motion& camera,
            const Vec3& place, double time) {
    const Id id = camera.track->id;
    const doc::Facing& facing = camera.track->as<doc::Path>()->facing;
    const motion::Motion* aim =
        facing.mode == doc::Facing::Mode::LookAt ? scene.find(facing.target.track) : nullptr;
    const Id aimId = aim ? aim->track->id : addTrack(document, makeAim(scene, camera, *document.find(id)));
    if (!aim) document.edit(id).as<doc::Path>()->facing = {doc::Facing::Mode::LookAt, {.track = aimId}};
    doc::Track& track = document.edit(aimId);
    if (aim) prepareForKeys(track, *aim);
    const motion::Motion& timed = aim ? *aim : camera;
    const doc::Time withCamera{.track = id};
    const bool linked = !aim || aim->track->start == withCamera;
    keyPath(track, timed.clock().start, timeInFirstPass(timed, time), 0.5 / document.fps,
            aim ? place - facing.target.offset : place);
    if (linked) setAnchor(track, false, withCamera);
}

// An orthographic lens zooms by its size, which needs a key at the start if it is to stay as it was there.
void keySize(doc::Track& track, const motion::Motion& camera, double start, double time, double slack,
             double size) {
    doc::Channel& channel = channelNamed(track, doc::sizeChannel);
    const auto put = [&](double local, double value) {
        const auto at = std::ranges::find_if(
            channel.keys, [&](const doc::ChannelKey& key) { return key.time >= local - slack; });
        const bool same = at != channel.keys.end() && at->time <= local + slack;
        doc::ChannelKey& key = same ? *at : *channel.keys.emplace(at);
        key.time = roundTo(local, 6);
        key.value = {{roundTo(value, keyedDecimals), 0, 0, 0}};
    };
    if (channel.keys.empty()) put(camera.clock().start - start, camera.pose(time).size);
    put(time - start, size);
}

Vec3 rigRotationFor(const Quat& rotation) {
    const Vec3 forward = rotation * unitZ;
    const Vec3 right = rotation * unitX;
    return rounded({toDegrees(std::asin(std::clamp(-forward.y, -1.0, 1.0))),
                    toDegrees(std::atan2(-right.z, right.x)), 0},
                   2);
}

} // namespace

std::string_view whyNotKeyable(const SolvedScene& scene, const motion::Motion& camera) {
    if (camera.track->locked) return "The camera is locked";
    if (camera.track->as<doc::Camera>())
        return scene.document.plane == doc::Plane::XY
                   ? "A follow camera in the XY plane has only one direction"
                   : "";
    const doc::Path* path = camera.track->as<doc::Path>();
    if (!path) return "Only a path or a follow camera can be put by hand. Select one";
    const motion::Motion* aim = subjectOf(scene, camera) || path->facing.mode != doc::Facing::Mode::LookAt
                                    ? nullptr
                                    : scene.find(path->facing.target.track);
    if (aim && (aim->track->locked || !aim->course() || aim->course()->path().variesSpeed()))
        return "The path that the camera faces cannot take a timed point";
    return path->variesSpeed() ? "The camera is timed by its speeds, so a point cannot be given a time" : "";
}

void keyCamera(doc::Document& document, const SolvedScene& scene, const motion::Motion& camera,
               const Sight& sight, double time) {
    const Id id = camera.track->id;
    if (camera.track->as<doc::Camera>()) {
        document.edit(id).as<doc::Camera>()->rotation = rigRotationFor(sight.rotation);
        return;
    }
    const bool sideOn = document.plane == doc::Plane::XY;
    const Sight was = sightOf(scene, camera, time);
    const double slack = 0.5 / document.fps;
    prepareForKeys(document.edit(id), camera);
    if (!sideOn && !subjectOf(scene, camera))
        keyAim(document, scene, camera, rounded(sight.centre(), keyedDecimals), time);
    doc::Track& track = document.edit(id);
    const double first = timeInFirstPass(camera, time);
    const Vec3 eye = sideOn && was.orthographic ? Vec3(sight.eye.x, sight.eye.y, was.eye.z) : sight.eye;
    keyPath(track, camera.clock().start, first, slack, rounded(eye, keyedDecimals));
    const bool zooms = std::abs(sight.halfHeight / was.halfHeight - 1) > 1e-3 ||
                       findChannel(track, doc::sizeChannel) < track.channels.size();
    if (was.orthographic && zooms)
        keySize(track, camera, first < camera.clock().start - slack ? first : camera.clock().start, first,
                slack, sight.halfHeight);
}

Id addCameraAt(doc::Document& document, const Sight& sight, double time) {
    const bool sideOn = document.plane == doc::Plane::XY;
    doc::Lens lens;
    if (const std::optional<Vec2> screen = screenOf(document)) lens.aspect = screen->x / screen->y;
    if (sight.orthographic)
        lens.size = roundTo(sight.halfHeight, keyedDecimals);
    else
        lens.fov = roundTo(2 * toDegrees(std::atan(sight.halfHeight / sight.distance)), 2);
    doc::Path path{
        .points = {pointAt(rounded(sideOn ? Vec3(sight.eye.x, sight.eye.y, 0) : sight.eye, keyedDecimals))}};
    path.facing = sideOn ? doc::Facing{doc::Facing::Mode::Fixed}
                         : doc::Facing{doc::Facing::Mode::LookAt, {rounded(sight.centre(), keyedDecimals)}};
    doc::Track track{.name = "camera", .body = std::move(path), .lens = lens};
    setAnchor(track, false, {roundTo(time, 6)});
    return addTrack(document, std::move(track));
}

} // namespace arcline::editor
