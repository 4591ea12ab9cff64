// The axes of a track's rotation, without its modifiers, its spin and a ping-pong's turn.
#pragma once

#include "motion/core/facing.hpp"
#include "motion/finish/axes_curve.hpp"

namespace arcline::motion {

/// They are the rotation of `frame`, which holds all that depends on other tracks, times a curve over the
/// pass.
class OwnAxes {
public:
    /// `target` replaces what the track looks at. `flat` is for the XY plane.
    OwnAxes(const Site& unmodified, const std::optional<Site>& target, bool flat);

    /// It does not move unless the track is carried or looks at a place.
    const Site& frame() const { return frame_; }
    /// Within the frame.
    AxesCurve::Turning at(const Moment& moment) const;

    /// Whether the track faces along its way.
    bool canSteer() const { return canSteer_; }
    /// Within the frame: the turn from the unmodified travel to that with these velocities added, the first
    /// of which is in the frame and the second in the world. None if together they stand still.
    std::optional<Quat> steering(Moment moment, const Vec3& own, const Vec3& world) const;

private:
    Site frame_;
    std::shared_ptr<const Trajectory> travel_; // Without modifiers and carriers.
    Quat intoFrame_ = noRotation;
    std::vector<AxesCurve> curves_; // One for all copies, or one each; none if it looks at a place.
    bool canSteer_ = false;
    bool flat_;
};

} // namespace arcline::motion
