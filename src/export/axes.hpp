#pragma once

#include "clip/channel.hpp"
#include "document/model/model.hpp"

#include <arcline/track.hpp>

#include <glm/mat3x3.hpp>

namespace arcline::exchange {

enum class Engine { Unity, Godot, Three, Unreal, Screen };

/// Whether it is a 2D document with no mesh among its scenery. A change of handedness then negates z, which
/// keeps the picture as drawn. In any other it negates x, as it does for meshes.
bool isPicture(const doc::Document& document);

/// Turns a document's numbers into an engine's. Only points are shifted: all else converts linearly.
class Axes {
public:
    /// Changes nothing.
    Axes() = default;
    Axes(const doc::Document& document, Engine engine);
    /// glTF's own. With an engine, those that its importer turns into that engine's.
    static Axes gltf(const doc::Document& document, std::optional<Engine> engine);
    /// The same, with lengths multiplied by `factor` and counted from the document's point `origin`.
    Axes measured(double factor, const Vec3& origin) const;
    /// The same, for an object that looks along the engine's camera axis.
    Axes forCamera() const;

    Vec3 direction(const Vec3& value) const { return world_ * value; }
    /// The way from one point to another: also a velocity or a handle.
    Vec3 offset(const Vec3& value) const { return direction(value) * unit_; }
    Vec3 point(const Vec3& value) const { return offset(value - origin_); }
    double length(double value) const { return value * unit_; }
    /// A direction in the object's own frame.
    Vec3 local(const Vec3& value) const { return model_ * value; }
    Vec3 scale(const Vec3& value) const;
    /// Turns the engine's model-forward axis to the facing, and its up axis to up.
    clip::Vec4 rotation(const clip::Vec4& value) const;

    /// Keys of points. Their rates are offsets.
    clip::Channel positions(const clip::Channel& keys) const;
    clip::Channel rotations(const clip::Channel& keys) const;
    clip::Channel scales(const clip::Channel& keys) const;
    clip::Channel lengths(const clip::Channel& keys) const;

private:
    void face(const Vec3& documentFront, const Vec3& engineFront);

    glm::dmat3 world_{1};
    glm::dmat3 model_{1};
    double unit_ = 1;
    Vec3 origin_{0};
    Vec3 up_ = unitY;
    Vec3 cameraFront_ = unitZ;
    Quat modelTurn_ = noRotation;
};

} // namespace arcline::exchange
