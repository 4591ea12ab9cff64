// The editor's launch solver, for targets that are only known while the game runs.
#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace arcline {

/// Of two flights that fit, the shorter or the longer.
enum class Arc { Low, High };

/// The figures that can fix an arc.
enum class Known { Gravity, Duration, UpwardVelocity, Apex, Angle, Speed, GroundSpeed };

/// What is asked of a launch. Give exactly two of the optional figures: `gravity` with any other, or
/// `duration` with `upwardVelocity` or `apex`. A `gravity` of 0 with a `speed` is a straight shot.
struct Shot {
    glm::dvec3 from{0};
    glm::dvec3 to{0};             ///< Where the target is at the moment of firing.
    glm::dvec3 targetVelocity{0}; ///< The shot leads a target that keeps this velocity.

    std::optional<double> gravity{};        ///< Downwards, in units a second squared; 9.81 on Earth.
    std::optional<double> duration{};       ///< Seconds of flight.
    std::optional<double> upwardVelocity{}; ///< At the start.
    std::optional<double> apex{};           ///< The top's height above the higher end.
    std::optional<double> angle{};          ///< Degrees above the horizontal at the start.
    std::optional<double> speed{};          ///< At the start.
    std::optional<double> groundSpeed{};    ///< Ground distance over flight time.

    Arc arc = Arc::Low;
    glm::dvec3 wind{0};     ///< A constant acceleration; its y is ignored.
    double fallGravity = 1; ///< A factor on gravity after the top.
    double drag = 0; ///< Linear, as in game engines: the acceleration is less by this times the velocity.
};

/// A solved arc. Times are seconds after firing.
struct Flight {
    glm::dvec3 from{0};
    glm::dvec3 to{0};             ///< The point of impact.
    glm::dvec3 launchVelocity{0}; ///< For a physics body, `forPhysics` corrects it.
    double duration = 0;
    double gravity = 0;
    glm::dvec3 wind{0};
    double fallGravity = 1;
    double drag = 0;

    /// Exactly `from` up to time 0, and exactly `to` from `duration` on.
    glm::dvec3 position(double time) const noexcept;
    /// Zero before time 0 and after `duration`.
    glm::dvec3 velocity(double time) const noexcept;
    /// When it is highest: at an end if the flight has no top.
    double apexTime() const noexcept;
    /// Any of the figures, whether it was given or derived.
    double measure(Known figure) const noexcept;
};

/// Why a shot has no solution.
enum class Miss {
    None,
    BadShot,          ///< Not one of the pairs above, or a number that is not finite or not in its range.
    OutOfReach,       ///< No flight with these figures gets to the target.
    NoGroundDistance, ///< `angle` or `groundSpeed` with the target straight above or below.
    NoGravity,        ///< This pair needs gravity above 0, or with `speed` at least 0.
};

/// A change to one figure that gives the shot a solution.
struct Remedy {
    Known figure = Known::Speed;
    double value = 0;
};

/// True as a bool when `flight` is usable.
struct Solution {
    Flight flight{};
    Miss miss = Miss::None;
    std::optional<Remedy> nearest{}; ///< For a miss: the nearest value that works, if any does.

    explicit operator bool() const noexcept { return miss == Miss::None; }
};

/// Never allocates, throws or returns NaN.
[[nodiscard]] Solution solve(const Shot& shot) noexcept;

} // namespace arcline
