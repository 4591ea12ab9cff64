#include "exchange/axes.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

namespace arcline::exchange {
namespace {

using clip::Channel;
using clip::Vec4;

glm::dmat3 flipping(const Vec3& signs) {
    return {unitX * signs.x, unitY * signs.y, unitZ * signs.z};
}

bool isFlat(const doc::Document& document) {
    return document.plane == doc::Plane::XY;
}

Vec3 modelFrontOf(Engine engine) {
    switch (engine) {
    case Engine::Unity:
    case Engine::Three: return unitZ;
    case Engine::Godot: return -unitZ;
    case Engine::Unreal:
    case Engine::Screen: break;
    }
    return unitX;
}

template <class Convert>
Channel converted(Channel keys, Convert convert) {
    for (clip::Key& key : keys)
        key = {key.time, convert(key.value), convert(key.in), convert(key.out)};
    return keys;
}

} // namespace

Axes::Axes(const doc::Document& document, Engine engine) {
    const bool rightHanded = engine == Engine::Godot || engine == Engine::Three;
    if (rightHanded != (document.handedness == doc::Handedness::Right)) world_ = flipping({1, 1, -1});
    if (rightHanded) cameraFront_ = -unitZ;
    if (engine == Engine::Unreal) {
        world_ = glm::dmat3(unitY, unitZ, unitX) * world_;
        unit_ = 100;
        up_ = unitZ;
        cameraFront_ = unitX;
    } else if (engine == Engine::Screen) {
        world_ = flipping({1, -1, 1});
        up_ = -unitY;
    }
    // A sprite's front is +X in every engine.
    face(isFlat(document) ? unitX : unitZ, isFlat(document) ? unitX : modelFrontOf(engine));
}

Axes Axes::gltf(const doc::Document& document, std::optional<Engine> engine) {
    Axes axes;
    if (document.handedness == doc::Handedness::Left) axes.world_ = flipping({-1, 1, 1});
    axes.cameraFront_ = -unitZ;
    if (isFlat(document))
        axes.face(unitX, unitX);
    else
        axes.face(unitZ, engine == Engine::Godot ? -unitZ : unitZ);
    return axes;
}

Axes Axes::forCamera() const {
    Axes axes = *this;
    axes.face(unitZ, cameraFront_);
    return axes;
}

// The model is mirrored along with the world, across its side axis, so that a rotation stays a rotation.
void Axes::face(const Vec3& documentFront, const Vec3& engineFront) {
    const glm::dmat3 ours(documentFront, unitY, glm::cross(unitY, documentFront) * glm::determinant(world_));
    const glm::dmat3 theirs(engineFront, up_, glm::cross(up_, engineFront));
    model_ = theirs * glm::transpose(ours);
    modelTurn_ = glm::quat_cast(world_ * glm::transpose(model_));
}

Vec3 Axes::scale(const Vec3& value) const {
    return local(value) * local(Vec3(1));
}

Vec4 Axes::rotation(const Vec4& value) const {
    const Vec3 axis = direction(Vec3(value)) * glm::determinant(world_);
    return clip::numbersOf(Quat(value.w, axis.x, axis.y, axis.z) * modelTurn_);
}

Channel Axes::positions(const Channel& keys) const {
    return converted(keys, [this](const Vec4& value) { return Vec4(point(Vec3(value)), 0); });
}

Channel Axes::rotations(const Channel& keys) const {
    return converted(keys, [this](const Vec4& value) { return rotation(value); });
}

Channel Axes::scales(const Channel& keys) const {
    return converted(keys, [this](const Vec4& value) { return Vec4(scale(Vec3(value)), 0); });
}

Channel Axes::lengths(const Channel& keys) const {
    return converted(keys, [this](const Vec4& value) { return value * unit_; });
}

} // namespace arcline::exchange
