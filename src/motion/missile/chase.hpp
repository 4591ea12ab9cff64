// A missile track: the live Missile, flown ahead of time.
#pragma once

#include "motion/core/facing.hpp"

#include <arcline/missile.hpp>

namespace arcline::motion {

/// Flies one missile to its end, or for as long as anything is stepped, and calls `afterStep` sixty times a
/// second.
Missile flyMissile(const MissileSettings& settings, const Site& target,
                   const std::function<void(const Missile&)>& afterStep = {});

/// One missile's whole flight, in straight steps.
class Chase {
public:
    Chase(const MissileSettings& settings, const Site& target);

    const MissileSettings& settings() const { return settings_; }
    Missile::State outcome() const { return outcome_; }
    double duration() const { return duration_; }

    /// Of seconds into the flight.
    State state(double time, Side side) const;
    Heading heading(double time, Side side) const;
    double length() const;
    std::vector<double> breaks() const;

private:
    std::size_t stepAt(double time, Side side) const;
    Vec3 velocityIn(std::size_t step) const;

    MissileSettings settings_;
    Missile::State outcome_;
    double duration_;
    std::vector<Vec3> corners_; // Where each step begins, and the last one ends.
    Vec3 lastVelocity_;         // The last step may be too short to tell it.
    Vec3 lastDirection_{0};     // In which it moved.
    Vec3 firstRight_{0};        // Stands in while it flies straight up or down.
};

class MissileTrajectory final : public Trajectory {
public:
    /// `timing` has its start and its copies; their durations and markers follow from the chases.
    MissileTrajectory(const doc::Track& track, Timing timing, std::vector<Chase> copies, Site target);

    const Chase& chase(std::size_t copy = 0) const { return copies_[copy]; }
    const Site& target() const { return target_; }
    /// How a copy would be fired if the track were tuned like this.
    MissileSettings settingsWith(const MissileTuning& tuning, std::size_t copy) const;
    State state(const Moment& moment) const override;
    double length() const override { return chase().length(); }
    std::vector<double> breaks(std::size_t copy) const override { return chase(copy).breaks(); }

private:
    std::vector<Chase> copies_;
    Site target_;
};

/// For a copy that flies the same way `speed` times as fast.
MissileTuning hurriedTuning(MissileTuning tuning, double speed);

std::shared_ptr<const Poser> poseMissile(std::shared_ptr<const MissileTrajectory> trajectory, Facing facing);

/// Of a track whose missiles are more than can be stepped.
Message describeManyChases(std::size_t count);

struct Motion;
/// Null unless it is a solved missile of a document.
const MissileTrajectory* chasesOf(const Motion& motion);

/// The circle that a missile flies when it turns towards a place as hard as it can.
struct TurningCircle {
    Vec3 centre;
    Vec3 inward; ///< A unit vector from the missile to the centre.
    double radius;

    /// None if it does not move or cannot turn.
    static std::optional<TurningCircle> of(const MissileSettings& settings, const State& missile,
                                           const Vec3& target);
    bool holds(const Vec3& place) const { return glm::distance(place, centre) < radius; }
};

} // namespace arcline::motion
