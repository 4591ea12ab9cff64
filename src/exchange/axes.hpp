#pragma once

#include "clip/channel.hpp"
#include "document/model.hpp"

#include <arcline/track.hpp>

#include <glm/mat3x3.hpp>

namespace arcline::exchange {

enum class Engine { Unity, Godot, Three, Unreal, Screen };

/// Turns a document's numbers into an engine's. Every conversion is linear, so it also converts rates.
class Axes {
public:
    /// Changes nothing.
    Axes() = default;
    Axes(const doc::Document& document, Engine engine);
    /// glTF's own, where a change of handedness negates x. Of the engine only the way its models face counts.
    static Axes gltf(const doc::Document& document, std::optional<Engine> engine);
    /// The same, for an object that looks along the engine's camera axis.
    Axes forCamera() const;

    Vec3 direction(const Vec3& value) const { return world_ * value; }
    Vec3 point(const Vec3& value) const { return direction(value) * unit_; }
    double length(double value) const { return value * unit_; }
    /// A direction in the object's own frame.
    Vec3 local(const Vec3& value) const { return model_ * value; }
    Vec3 scale(const Vec3& value) const;
    /// Turns the engine's model-forward axis to the facing, and its up axis to up.
    clip::Vec4 rotation(const clip::Vec4& value) const;

    clip::Channel positions(const clip::Channel& keys) const;
    clip::Channel rotations(const clip::Channel& keys) const;
    clip::Channel scales(const clip::Channel& keys) const;
    clip::Channel lengths(const clip::Channel& keys) const;

private:
    void face(const Vec3& documentFront, const Vec3& engineFront);

    glm::dmat3 world_{1};
    glm::dmat3 model_{1};
    double unit_ = 1;
    Vec3 up_ = unitY;
    Vec3 cameraFront_ = unitZ;
    Quat modelTurn_ = noRotation;
};

} // namespace arcline::exchange
