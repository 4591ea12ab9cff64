#include "editor/cameras/pilot.hpp"

#include "curves/rotation.hpp"

namespace arcline::editor {
namespace {

Quat levelRotationTo(const Vec3& forward, double yawIfUpright) {
    const double level = std::hypot(forward.x, forward.z);
    return curves::fromEuler({toDegrees(std::atan2(-forward.y, level)),
                              toDegrees(level > 1e-9 ? std::atan2(forward.x, forward.z) : yawIfUpright), 0});
}

// An eye that the navigator can turn. Its own angle of view is fixed, so its pane is sized to match the lens.
Camera steerable(const Sight& sight, const doc::Document& document, const Vec2& size) {
    Camera eye = eyeOf(sight, document.handedness, size);
    eye.plane = document.plane == doc::Plane::XY ? document.plane : std::nullopt;
    if (sight.orthographic) return eye;
    const double focalLength = eye.focalLength();
    const Vec3 forward = sight.rotation * unitZ;
    eye.rig.reset();
    eye.size *= focalLength / eye.focalLength();
    eye.yaw = std::atan2(forward.x, document.handedness == doc::Handedness::Right ? -forward.z : forward.z);
    eye.pitch = std::asin(std::clamp(-forward.y, -1.0, 1.0));
    return eye;
}

} // namespace

Camera eyeOf(const Sight& sight, doc::Handedness handedness, const Vec2& size) {
    return {.handedness = handedness,
            .pivot = sight.centre(),
            .distance = sight.orthographic ? 4 * sight.halfHeight : sight.distance,
            .size = size,
            .rig = Camera::Rig{sight.rotation, sight.halfHeight, sight.orthographic}};
}

Sight sightOf(const Camera& view) {
    const Camera::Axes axes = view.axes();
    const Vec3 ahead = axes.forward.y < 0 ? axes.up : -axes.up; // When it looks straight down, or up.
    return {view.eye(),
            levelRotationTo(axes.forward, std::atan2(ahead.x, ahead.z)),
            view.distance,
            view.size.y / 2 * view.distance / view.focalLength(),
            view.size.x / std::max(view.size.y, 1.0),
            view.flat()};
}

const motion::Motion* subjectOf(const SolvedScene& scene, const motion::Motion& camera) {
    const doc::Facing* facing = camera.track->traits().facing;
    if (!facing || facing->mode != doc::Facing::Mode::LookAt) return nullptr;
    const motion::Motion* target = scene.find(facing->target.track);
    return target && !(target->track->part && target->track->as<doc::Path>()) ? target : nullptr;
}

void Pilot::steer(const motion::Motion& camera, Pointer pointer, const Vec2& size, Navigation style) {
    navigator_.style = style;
    if (!hasFlown(camera)) flown_.reset();
    Sight seen = sight(camera);
    const Camera before = steerable(seen, session_.document(), size);
    Camera eye = before;
    pointer.position += (eye.size - size) / 2.0;
    if (pointer.over && pointer.left && !last_.left) {
        Pointer press = pointer;
        press.shift = press.shift || seen.orthographic;
        navigator_.begin(press);
        last_.position = pointer.position;
    }
    const Pointer last = std::exchange(last_, pointer);
    navigator_.update(eye, pointer, last, true);
    if (eye == before) return;
    playback_.playing = false;
    const double growth = eye.distance / before.distance;
    if (seen.orthographic) {
        seen.eye += eye.pivot - before.pivot;
    } else {
        seen.eye = eye.eye();
        seen.rotation = sightOf(eye).rotation;
        seen.distance = eye.distance;
    }
    seen.halfHeight *= growth;
    if (subjectOf(session_.scene(), camera) && !eye.plane) {
        const Vec3 ahead =
            session_.scene().locate(camera.track->traits().facing->target, playback_.time) - seen.eye;
        const double distance = std::max(glm::length(ahead), 1e-3);
        if (!seen.orthographic) seen.halfHeight *= distance / seen.distance;
        seen.distance = distance;
        seen.rotation = levelRotationTo(ahead, 0);
    }
    flown_ = {camera.track, playback_.time, seen};
}

bool Pilot::hasFlown(const motion::Motion& camera) const {
    return flown_ && flown_->track == camera.track && flown_->time == playback_.time;
}

Sight Pilot::sight(const motion::Motion& camera) const {
    return hasFlown(camera) ? flown_->sight : sightOf(session_.scene(), camera, playback_.time);
}

bool Pilot::cancel() {
    navigator_ = {};
    const motion::Motion* camera = flown_ ? session_.scene().find(flown_->track->id) : nullptr;
    const bool had = camera && hasFlown(*camera);
    flown_.reset();
    return had;
}

} // namespace arcline::editor
