#include "export/axes.hpp"

#include "document/model/artwork.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

namespace arcline::exchange {
namespace {

using clip::Channel;
using clip::Vec4;

glm::dmat3 flipping(const Vec3& signs) {
    return {unitX * signs.x, unitY * signs.y, unitZ * signs.z};
}

// From the document's numbers to those of its OBJ and glTF scenery.
glm::dmat3 meshAxesOf(const doc::Document& document) {
    return flipping({document.handedness == doc::Handedness::Left ? -1 : 1, 1, 1});
}

// What an engine's importer does to a glTF file, apart from the unit. Each is its own inverse.
glm::dmat3 gltfImportOf(Engine engine) {
    if (engine == Engine::Unreal) return {unitX, unitZ, unitY};
    return flipping({engine == Engine::Unity ? -1 : 1, 1, 1});
}

Vec3 frontOf(const doc::Document& document) {
    return document.plane == doc::Plane::XY ? unitX : unitZ;
}

Vec3 modelFrontOf(const doc::Document& document, Engine engine) {
    if (document.plane == doc::Plane::XY) return unitX; // A sprite's, in every engine.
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

bool isPicture(const doc::Document& document) {
    return document.plane && !doc::hasMeshScenery(document);
}

Axes::Axes(const doc::Document& document, Engine engine) {
    const bool rightHanded = engine == Engine::Godot || engine == Engine::Three;
    if (rightHanded) cameraFront_ = -unitZ;
    if (engine == Engine::Screen) {
        world_ = flipping({1, -1, 1});
        up_ = -unitY;
    } else if (!isPicture(document)) {
        world_ = gltfImportOf(engine) * meshAxesOf(document);
    } else {
        if (rightHanded != (document.handedness == doc::Handedness::Right)) world_ = flipping({1, 1, -1});
        if (engine == Engine::Unreal) world_ = glm::dmat3(unitY, unitZ, unitX) * world_;
    }
    if (engine == Engine::Unreal) {
        unit_ = 100;
        up_ = unitZ;
        cameraFront_ = unitX;
    }
    face(frontOf(document), modelFrontOf(document, engine));
}

Axes Axes::gltf(const doc::Document& document, std::optional<Engine> engine) {
    Axes axes;
    axes.cameraFront_ = -unitZ;
    axes.world_ = engine ? gltfImportOf(*engine) * Axes(document, *engine).world_ : meshAxesOf(document);
    axes.face(frontOf(document),
              engine ? gltfImportOf(*engine) * modelFrontOf(document, *engine) : frontOf(document));
    return axes;
}

Axes Axes::measured(double factor, const Vec3& origin) const {
    Axes axes = *this;
    axes.unit_ *= factor;
    axes.origin_ = origin;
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
    Channel moved = converted(keys, [this](const Vec4& value) { return Vec4(offset(Vec3(value)), 0); });
    for (clip::Key& key : moved)
        key.value -= Vec4(offset(origin_), 0);
    return moved;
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
