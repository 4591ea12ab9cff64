#pragma once

#include "curves/vector.hpp"

#include <glm/vec4.hpp>

#include <functional>
#include <span>
#include <vector>

namespace arcline::motion {

/// A rotation over one pass, as cubic keys that blend across its jumps. Elsewhere it is within 1e-4 radians.
class AxesCurve {
public:
    using Rotation = std::function<Quat(double time)>;
    /// `breaks` ascend from 0 to the duration. With `wraps`, the end blends into the beginning.
    AxesCurve(const Rotation& rotation, std::span<const double> breaks, bool wraps);

    struct Turning {
        Quat rotation;
        Vec3 spin; ///< Radians a second, about the world's axes.
    };
    Turning at(double time) const;

    struct Key {
        double time;
        glm::dvec4 value;
        glm::dvec4 rate;
    };

private:
    std::vector<Key> keys_; // At least one. Neighbours have the nearer of a rotation's two spellings.
};

} // namespace arcline::motion
