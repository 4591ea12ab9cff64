#pragma once

#include "curves/rotation.hpp"
#include "document/model/model.hpp"
#include "motion/core/trajectory.hpp"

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
    bool flat = false;          ///< In the XY plane: about Z only, with +X as the front.
    bool ignoresTarget = false; ///< It turns as it does when it is on what it looks at.

    /// In three dimensions, facing the way it goes.
    bool followsTravel() const { return mode == doc::Facing::Mode::Along && !flat; }
    bool looksAtTrack() const { return mode == doc::Facing::Mode::LookAt && target.moves(); }
    /// Euler degrees a second, as they act.
    Vec3 activeSpin() const { return flat ? unitZ * spin.z : spin; }
    /// `roll` is in radians.
    Quat rotation(const Moment& moment, const Vec3& position, Heading heading, double roll) const;
    /// The last step of `rotation`, for a caller that has the facing already.
    Quat rolledAndSpun(Quat turn, const Moment& moment, double roll) const {
        if (roll != 0) turn = turn * curves::aboutAxis(unitZ, roll);
        if (spin != Vec3(0)) turn = turn * curves::fromEuler(activeSpin() * moment.elapsed);
        return turn;
    }
};

/// Nearer than this, a target gives no direction. Otherwise rounding would decide how an object is turned
/// when it has reached what it looks at, or is right above it.
inline constexpr double onTarget = 1e-3;

/// Faces along `sight` and stays upright; none if the target is too near to tell.
std::optional<Quat> lookRotation(const Vec3& sight, bool flat);

/// About Z, turning +X towards `forward`.
Quat flatRotation(const Vec3& forward);

} // namespace arcline::motion
