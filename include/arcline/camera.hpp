// A camera rig that keeps its targets in view, for a game to step itself.
#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace arcline {

/// The height of the point that a camera looks at.
struct CameraHeight {
    double value = 0;
    bool follow = false; ///< The targets' mean height instead of `value`.
    bool operator==(const CameraHeight&) const = default;
};

struct CameraSettings {
    glm::dvec3 rotation{40, 60, 0}; ///< Euler degrees.
    double distance = 65;           ///< Back from the centre.
    CameraHeight height{};
    double dampTime = 0.2; ///< Roughly the seconds that it takes to catch up.
    double edgeBuffer = 4; ///< Room left around the targets.
    double minSize = 6.5;  ///< Sizes are half the view's height.
    std::optional<double> maxSize{};
    double aspect = 16.0 / 9;
    std::optional<double> fov{}; ///< Vertical degrees. With it the camera moves back instead of growing.
    bool operator==(const CameraSettings&) const = default;
};

} // namespace arcline
