#pragma once

#include <arcline/track.hpp>

#include <glm/vec2.hpp>

namespace arcline {

/// The document's `plane`: seen from the side, or from above.
enum class SpritePlane { XY, XZ };
/// The `--axes` that the clip was exported with; `Document` for none, and for a Scene.
enum class SpriteAxes { Document, Unity, Godot, Three, Unreal, Screen };

/// A pose in two dimensions, for a picture that is drawn facing right. Keep one for each sprite.
///
///     sprite.follow(player.pose());
///     draw(sprite.position(), sprite.flipped());
class SpritePose {
public:
    explicit SpritePose(SpritePlane plane = SpritePlane::XY, SpriteAxes axes = SpriteAxes::Document) noexcept;

    void follow(const Pose& pose) noexcept;

    /// x is to the right. y is up or down the screen, as the clip's axes have it.
    const glm::dvec2& position() const noexcept { return position_; }
    /// Degrees from +x towards +y, so clockwise where y is down. It holds while the facing leaves the plane.
    double angle() const noexcept { return angle_; }
    /// Whether to mirror the picture instead of turning it. It holds within 5 degrees of straight up or down.
    bool flipped() const noexcept { return flipped_; }
    /// The angle for a picture that is also flipped, and so never upside down.
    double tilt() const noexcept;

private:
    glm::dvec3 front_{1, 0, 0}; // These three are in the clip's axes.
    glm::dvec3 x_{1, 0, 0};
    glm::dvec3 y_{0, 1, 0};
    glm::dvec2 position_{0};
    double angle_ = 0;
    bool flipped_ = false;
};

} // namespace arcline
