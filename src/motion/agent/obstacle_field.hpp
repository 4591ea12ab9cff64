#pragma once

#include "curves/grid.hpp"
#include "curves/solid.hpp"

#include <arcline/steering.hpp>

namespace arcline::motion {

/// What a feeler and a moving body find among obstacles.
class ObstacleField {
public:
    explicit ObstacleField(std::span<const Obstacle> obstacles);

    struct Ball {
        Vec3 position;
        Vec3 velocity;
        double radius;
        bool planar; ///< It is pushed out sideways, not up or down.
    };

    struct Hit {
        double distance;
        const curves::Solid* solid;
        std::size_t index;
    };
    /// The first obstacle on `layers` (none means all) that a ball meets going along a unit vector.
    std::optional<Hit> feel(const Vec3& from, const Vec3& along, double length, double radius,
                            std::span<const std::string> layers) const;

    /// Moves a ball by its velocity. It ends outside every obstacle, less its velocity into those it met.
    void move(Ball& ball, double seconds) const;

private:
    bool pushOut(Ball& ball) const;
    bool isFree(const Vec3& position, double radius) const;
    Vec3 escape(const Ball& ball) const;

    std::vector<curves::Solid> solids_;
    std::vector<std::string> layers_;
    curves::Grid grid_;
};

} // namespace arcline::motion
