#include "view/sprites.hpp"

#include "document/model/stand_in.hpp"

#include <arcline/sprite.hpp>

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

namespace arcline::view {
namespace {

using doc::SpriteFacing;

constexpr std::string_view frameChannel = "frame";

// The pose as a game that is seen from the side would have it, with the view's right as +X.
Pose sideOnTo(const editor::Camera::Axes& view, Pose pose) {
    const Vec3 front = pose.rotation * unitZ;
    const Vec3 seen(glm::dot(front, view.right), glm::dot(front, view.up), glm::dot(front, view.forward));
    pose.rotation = Quat(unitX, seen);
    return pose;
}

// A SpritePose holds its flip while the object faces up or down. The preview has no memory, so that scrubbing
// shows the same as playing: it looks back for the last pose that settled the matter.
template <class PoseAt>
SpritePose spriteAt(SpritePlane plane, const Pose& now, const PoseAt& poseAt, double time, double start,
                    int mostSteps) {
    SpritePose leftwards(plane);
    leftwards.follow({.rotation = Quat(plane == SpritePlane::XY ? unitX : unitZ, -unitX)});
    const auto settles = [&](const Pose& pose) {
        SpritePose one(plane);
        SpritePose other = leftwards;
        one.follow(pose);
        other.follow(pose);
        return one.flipped() == other.flipped();
    };
    SpritePose sprite(plane);
    if (!settles(now) && time > start) {
        const double stride = std::exp2(std::ceil(std::log2(std::max((time - start) / mostSteps, 1.0 / 64))));
        for (int step = static_cast<int>((time - start) / stride); step >= 0; --step) {
            const Pose earlier = poseAt(start + step * stride);
            if (!settles(earlier)) continue;
            sprite.follow(earlier);
            break;
        }
    }
    sprite.follow(now);
    return sprite;
}

editor::Camera::Axes axesOfPlane(const doc::Document& document) {
    if (document.plane == doc::Plane::XY) return {unitX, unitY, unitZ};
    return {unitX, document.handedness == doc::Handedness::Left ? unitZ : -unitZ, unitY};
}

} // namespace

std::optional<SpriteFacing> facingOf(const editor::Level::Costume& costume, std::optional<doc::Plane> plane) {
    const bool isImage = costume.placed && costume.placed->asset()->isImage();
    return doc::facingOf(*costume.standIn, isImage, plane);
}

glm::dmat3 frameOfStandIn(const editor::Level::Costume& costume, const doc::Document& document,
                          const motion::Motion& motion, std::size_t copy, double time, const Pose& pose,
                          const editor::Camera::Axes& view) {
    const std::optional<SpriteFacing> facing = facingOf(costume, document.plane);
    if (!facing) {
        const glm::dmat3 turn = glm::mat3_cast(pose.rotation);
        return {turn[0] * pose.scale.x, turn[1] * pose.scale.y, turn[2] * pose.scale.z};
    }
    const bool above = document.plane == doc::Plane::XZ;
    const editor::Camera::Axes axes = document.plane ? axesOfPlane(document) : view;
    double angle = 0;
    bool mirrored = false;
    if (facing != SpriteFacing::None) {
        const auto flat = [&](const Pose& own) { return document.plane ? own : sideOnTo(view, own); };
        const int mostSteps =
            static_cast<int>(std::clamp<std::size_t>(2048 / motion.timing().copies, 2, 512));
        const SpritePose sprite = spriteAt(
            above ? SpritePlane::XZ : SpritePlane::XY, flat(pose),
            [&](double at) { return flat(motion.pose(at, copy)); }, time, motion.timing().clockOf(copy).start,
            mostSteps);
        mirrored = facing != SpriteFacing::Angle && sprite.flipped();
        if (facing != SpriteFacing::Flip)
            angle = toRadians(facing == SpriteFacing::Angle ? sprite.angle() : sprite.tilt());
        if (above) angle *= axes.up.z; // It is counted towards +Z, which may be down the screen.
    }
    const Vec3 scale = above ? Vec3(pose.scale.z, pose.scale.x, pose.scale.y) : pose.scale;
    const glm::dmat3 frame(
        (axes.right * std::cos(angle) + axes.up * std::sin(angle)) * (mirrored ? -scale.x : scale.x),
        (axes.up * std::cos(angle) - axes.right * std::sin(angle)) * scale.y, axes.forward * scale.z);
    return above ? frame * glm::transpose(glm::dmat3(axes.right, axes.up, axes.forward)) : frame;
}

glm::vec4 cellOf(const doc::SpriteSheet& sheet, const motion::Motion& motion, std::size_t copy, double time) {
    const int cells = std::min(sheet.frames.value_or(sheet.columns * sheet.rows), sheet.columns * sheet.rows);
    const std::optional<glm::dvec4> keyed = motion.channel(frameChannel, time, copy);
    const double played =
        std::floor((keyed ? keyed->x : motion.timing().at(time, copy).elapsed * sheet.fps) + 1e-6);
    const int cell = std::clamp(static_cast<int>(played - cells * std::floor(played / cells)), 0, cells - 1);
    const glm::vec2 size = 1.0F / glm::vec2(sheet.columns, sheet.rows);
    return {glm::vec2(cell % sheet.columns, cell / sheet.columns) * size, size};
}

} // namespace arcline::view
