#pragma once

#include <arcline/track.hpp>

#include <memory>

namespace arcline {

/// The line that one pass of a track's copy 0 draws, measured by distance, for code that moves things itself.
/// It needs the track only while it is made. Immutable and cheap to copy, and its queries never allocate.
class Route {
public:
    struct Place {
        double distance = 0; ///< Along the route.
        glm::dvec3 position{0};
    };

    explicit Route(const Track& track);

    double length() const noexcept;
    /// The distance is clamped, or wrapped if the track is closed and repeats.
    glm::dvec3 position(double distance) const noexcept;
    /// The nearest place of all. Of places equally near, the one at the least distance.
    Place nearest(const glm::dvec3& point) const noexcept;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

} // namespace arcline
