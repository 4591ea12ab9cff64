#pragma once

#include <arcline/camera.hpp>

#include <glm/ext/quaternion_double.hpp>

#include <span>

namespace arcline {

/// Keeps targets in view, live. A camera track is this class, stepped sixty times a second. Never allocates.
///
///     rig.step(playerPositions, seconds);
///     view.set(rig.position(), rig.rotation(), rig.size());
class CameraRig {
public:
    explicit CameraRig(const CameraSettings& settings = {}) noexcept;

    const CameraSettings& settings() const noexcept { return settings_; }

    /// Cuts to the targets, at rest.
    void reset(std::span<const glm::dvec3> targets) noexcept;
    /// Takes one damping step towards the targets; the first is a cut. A target that is not finite is left
    /// out, and with none the goals stay as they were.
    void step(std::span<const glm::dvec3> targets, double seconds) noexcept;

    glm::dvec3 position() const noexcept;
    /// Turns +Z to the way it looks, and +Y to the top of the picture.
    const glm::dquat& rotation() const noexcept { return rotation_; }
    /// The point that it looks at.
    const glm::dvec3& centre() const noexcept { return centre_; }
    /// Half the height of the view at the centre.
    double size() const noexcept { return size_; }
    const glm::dvec3& goalCentre() const noexcept { return goalCentre_; }
    double goalSize() const noexcept { return goalSize_; }

private:
    bool aim(std::span<const glm::dvec3> targets) noexcept;

    CameraSettings settings_;
    glm::dquat rotation_;
    glm::dvec3 centre_{0};
    glm::dvec3 centreRate_{0};
    glm::dvec3 goalCentre_{0};
    double size_;
    double sizeRate_ = 0;
    double goalSize_;
    bool placed_ = false;
};

} // namespace arcline
