// The two things that every type of track provides. Both are immutable once built.
#pragma once

#include "curves/spline.hpp"
#include "motion/core/clock.hpp"

#include <arcline/track.hpp>

#include <memory>
#include <optional>

namespace arcline::motion {

struct Facing;

struct State {
    Vec3 position{0};
    Vec3 velocity{0};
};

/// Position over time.
class Trajectory {
public:
    explicit Trajectory(Timing timing) : timing_(std::move(timing)) {}
    Trajectory(const Trajectory&) = delete;
    Trajectory& operator=(const Trajectory&) = delete;
    virtual ~Trajectory() = default;

    const Timing& timing() const { return timing_; }

    virtual State state(const Moment& moment) const = 0;
    virtual Vec3 place(const Moment& moment) const { return state(moment).position; }
    /// Of copy 0 at a scene time.
    Vec3 position(double sceneTime) const noexcept {
        const double distance = (sceneTime - timing_.clock.start) * steady_.speed;
        if (distance > 0 && distance < steady_.until) [[likely]]
            return steady_.spline->positionInside(distance);
        return positionByClock(sceneTime);
    }

    /// The distance that copy 0 covers in its first pass.
    virtual double length() const = 0;
    /// Times into the pass, ascending from 0 to its duration, between which the motion is one smooth piece.
    /// A carried instance lists only its source's, not its carrier's.
    virtual std::vector<double> breaks(std::size_t copy) const = 0;
    /// Those of the breaks at which it is meant to be somewhere else at once, as at a camera's cut.
    virtual std::vector<double> jumps() const { return {}; }
    /// How far a copy is from copy 0 at the same share of its pass, if all copies differ by only that.
    virtual std::optional<Vec3> offsetOfCopy(std::size_t /*copy*/) const { return std::nullopt; }
    /// What its modifiers are added to; null if it has none.
    virtual const std::shared_ptr<const Trajectory>* beneath() const { return nullptr; }

protected:
    /// A pass along a spline at one speed: the commonest motion, which needs no schedule and no virtual call.
    struct Steady {
        const curves::Spline* spline = nullptr;
        double speed = 0; ///< Zero for any other motion.
        double until = 0; ///< The distance up to which this holds.
    };
    Steady steady_;

private:
    Vec3 positionByClock(double sceneTime) const noexcept;

    Timing timing_;
};

/// Without its own modifiers; an instance keeps its source's. Null stays null.
inline const std::shared_ptr<const Trajectory>&
unmodified(const std::shared_ptr<const Trajectory>& trajectory) {
    const auto* base = trajectory ? trajectory->beneath() : nullptr;
    return base ? *base : trajectory;
}

/// Adds rotation and scale to a trajectory. Apart from it, because two tracks may look at each other.
class Poser {
public:
    Poser() = default;
    Poser(const Poser&) = delete;
    Poser& operator=(const Poser&) = delete;
    virtual ~Poser() = default;

    virtual Pose pose(const Moment& moment) const = 0;

    /// True if it is known to leave all of a pose but position, velocity and rotation as it is.
    virtual bool onlyMovesAndTurns() const { return false; }
    /// The poser that an instance replays, or that modifiers are added to; else null.
    virtual std::shared_ptr<const Poser> source() const { return nullptr; }
    /// Null unless it has a `facing` and a `spin`.
    virtual const Facing* facing() const { return nullptr; }
    /// The same poser with another facing; null where `facing` is.
    virtual std::shared_ptr<const Poser> refaced(const Facing& /*facing*/) const { return nullptr; }
};

/// A doc::Place whose track is solved.
struct Site {
    Vec3 offset{0};
    std::shared_ptr<const Trajectory> trajectory{}; ///< Null for a fixed place.
    std::shared_ptr<const Poser> poser{};           ///< Set when the track's rotation is needed.

    bool moves() const { return trajectory != nullptr; }
    Vec3 position(double sceneTime) const;
    /// Of the track itself.
    Vec3 velocity(double sceneTime) const;
    /// Needs `poser`.
    Pose pose(double sceneTime, bool needsVelocity) const;
};

/// Stands in for a track that cannot be solved.
std::shared_ptr<const Trajectory> standStill(const Vec3& position, double start);
std::shared_ptr<const Trajectory> standStill(const Vec3& position, Timing timing);
std::shared_ptr<const Poser> neverTurn(std::shared_ptr<const Trajectory> trajectory);

} // namespace arcline::motion
