// A homing missile, for a game to fly at a target that only it knows.
#pragma once

#include <glm/vec3.hpp>

#include <concepts>
#include <functional>
#include <optional>

namespace arcline {

/// How a missile flies, wherever it is fired from.
struct MissileTuning {
    double speed = 10;     ///< As it leaves.
    double turnRate = 180; ///< Degrees a second.
    double delay = 0;      ///< Seconds before it begins to turn.
    double acceleration = 0;
    std::optional<double> maxSpeed{};
    bool lead = false; ///< It heads for where they would first meet.
    double hitRadius = 0.5;
    double duration = 10; ///< Seconds after which it has missed.
    bool operator==(const MissileTuning&) const = default;
};

struct MissileSettings : MissileTuning {
    glm::dvec3 from{0};
    glm::dvec3 direction{0};      ///< Zero: at the target.
    glm::dvec3 turnAxis{0, 1, 0}; ///< What it turns about when the target is right behind it.
    double start = 0;             ///< The scene time of its firing, for a target that is a function of time.
    bool operator==(const MissileSettings&) const = default;
};

/// A missile track is this class. It steers sixty times a second, however long the frames are, and never
/// allocates. Assign a new one to fire again.
///
///     Missile missile(*track->missile(), muzzle, player);
///     if (missile.advance(seconds, player) == Missile::State::Hit) explode(missile.position());
class Missile {
public:
    enum class State { Flying, Hit, Missed };
    static constexpr int stepsPerSecond = 60;

    /// Fired as the settings say.
    explicit Missile(const MissileSettings& settings = {}) noexcept;
    /// Fired from another place, at a target that is now there.
    Missile(const MissileSettings& settings, const glm::dvec3& from, const glm::dvec3& target) noexcept;

    /// `target` is where it is at the end of these seconds, having come straight from where it was last. A
    /// step of no time moves it without that. While it is not finite the missile flies straight on.
    State advance(double seconds, const glm::dvec3& target) noexcept;
    /// For a target that is known at any scene time, such as a track's position. The flight is then the same
    /// for frames of any length, however the target curves.
    template <std::invocable<double> Target>
    State advance(double seconds, const Target& target) {
        return fly(seconds, [&](double time) -> glm::dvec3 { return target(settings_.start + time); });
    }

    const MissileSettings& settings() const noexcept { return settings_; }
    State state() const noexcept { return state_; }
    /// Seconds of flight. They stop at the instant of the hit.
    double time() const noexcept { return time_; }
    const glm::dvec3& position() const noexcept { return position_; }
    /// A unit vector; zero until it has seen a target, if it is fired at that.
    const glm::dvec3& direction() const noexcept { return direction_; }
    double speed() const noexcept { return speed_; }

private:
    using Way = std::function<glm::dvec3(double)>; // By the seconds of flight.

    // A std::function holds a reference without allocating.
    template <class Target>
    State fly(double seconds, const Target& target) {
        return flyAt(seconds, std::cref(target));
    }
    State flyAt(double seconds, const Way& target);
    void steer(const Way& target);
    std::optional<double> firstTouch(double until, const Way& target) const;
    glm::dvec3 positionAt(double time) const noexcept;

    MissileSettings settings_;
    State state_ = State::Flying;
    double time_ = 0;
    double steps_ = 0; // Begun so far.
    double speed_;
    glm::dvec3 position_;
    glm::dvec3 direction_;
    glm::dvec3 stepOrigin_;
    std::optional<glm::dvec3> lastTarget_;
};

} // namespace arcline
