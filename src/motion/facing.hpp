#pragma once

#include "curves/rotation.hpp"
#include "document/model.hpp"
#include "motion/trajectory.hpp"

namespace arcline::motion {

/// Which way an object travels, and where its right side is when it faces that way.
struct Heading {
    Vec3 forward = unitZ;
    Vec3 right = unitX;
};

/// Turns a heading into a rotation by a track's `facing` and `spin`.
struct Facing {
    doc::Facing::Mode mode = doc::Facing::Mode::Along;
    Site target{};
    Vec3 spin{0};
    bool flat = false; ///< In the XY plane: about Z only, with +X as the front.

    /// In three dimensions, facing the way it goes.
    bool followsTravel() const { return mode == doc::Facing::Mode::Along && !flat; }
    /// `roll` is in radians.
    Quat rotation(const Moment& moment, const Vec3& position, Heading heading, double roll) const;
    /// The last step of `rotation`, for a caller that has the facing already.
    Quat rolledAndSpun(Quat turn, const Moment& moment, double roll) const {
        if (roll != 0) turn = turn * curves::aboutAxis(unitZ, roll);
        if (spin != Vec3(0)) turn = turn * curves::fromEuler((flat ? unitZ * spin.z : spin) * moment.elapsed);
        return turn;
    }
};

/// About Z, turning +X towards `forward`.
Quat flatRotation(const Vec3& forward);

} // namespace arcline::motion
