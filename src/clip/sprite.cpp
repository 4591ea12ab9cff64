#include "curves/vector.hpp"

#include <arcline/sprite.hpp>

#include <cmath>

namespace arcline {

SpritePose::SpritePose(SpritePlane plane, SpriteAxes axes) noexcept {
    const bool above = plane == SpritePlane::XZ;
    if (axes == SpriteAxes::Unreal) {
        x_ = unitY;
        y_ = above ? unitX : unitZ;
    } else if (above && axes == SpriteAxes::Screen) {
        y_ = -unitZ;
    } else if (above) {
        y_ = unitZ;
        front_ = axes == SpriteAxes::Godot ? -unitZ : unitZ;
    }
}

void SpritePose::follow(const Pose& pose) noexcept {
    constexpr double margin = 0.087; // The sine of 5 degrees: ten times the error of a clip's rotations.
    const Vec3 facing = pose.rotation * front_;
    const Vec2 flat(glm::dot(facing, x_), glm::dot(facing, y_));
    position_ = {glm::dot(pose.position, x_), glm::dot(pose.position, y_)};
    if (glm::length(flat) > margin) angle_ = toDegrees(std::atan2(flat.y, flat.x));
    if (std::abs(flat.x) > margin) flipped_ = flat.x < 0;
}

double SpritePose::tilt() const noexcept {
    return flipped_ ? angle_ - std::copysign(180.0, angle_) : angle_;
}

} // namespace arcline
